// The engines that are tested besides Chromium. .ci/install puts both in place.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const firefoxHome = process.env.JOGAK_FIREFOX ?? join(homedir(), ".cache/jogak/firefox-91");
const [geckodriver, firefox] = ["bin/geckodriver", "bin/FirefoxApp/firefox"].map((path) => join(firefoxHome, path));

/** Turns off all that Firefox would fetch or send of its own accord. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.safebrowsing.blockedURIs.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "browser.search.update": false,
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "toolkit.telemetry.server": "",
  // A release build keeps its address for remote settings. These confine it to the test's proxy, and to loopback.
  "network.dns.forceResolve": "127.0.0.1",
  "network.proxy.failover_direct": false,
};

const onDisplay = (...command) => ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", ...command];

/** `needs` are the files without which an engine can't be tested. */
const engines = [
  {
    name: "WebKit",
    needs: ["/usr/bin/WebKitWebDriver", "/usr/bin/xvfb-run"],
    command: (port) => onDisplay("WebKitWebDriver", `--port=${port}`),
    // There is no graphics card, and no desktop to talk to.
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1", GSETTINGS_BACKEND: "memory" },
    capabilities: {},
  },
  {
    name: "Firefox 91",
    needs: [geckodriver, firefox],
    command: (port) => [geckodriver, "--port", port, "--websocket-port", "0"],
    env: { MOZ_CRASHREPORTER_DISABLE: "1" },
    capabilities: { "moz:firefoxOptions": { binary: firefox, args: ["-headless"], prefs: QUIET_FIREFOX } },
  },
];

export const ENGINES = engines.map((engine) => ({
  ...engine,
  missing: engine.needs.find((file) => !existsSync(file)),
}));
