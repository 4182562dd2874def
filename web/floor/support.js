// The oldest browsers that the client supports, and what MDN's compatibility data says that they lack.

import { createRequire } from "node:module";

/** @import { CompatData, Identifier, BrowserName, SimpleSupportStatement } from "@mdn/browser-compat-data" */

/** @type {CompatData} */
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @type {[BrowserName, string][]} */
const FLOOR = [
  ["safari_ios", "15"],
  ["chrome", "85"],
  ["chrome_android", "85"],
  ["samsunginternet_android", "14"],
  ["firefox", "91"],
];

/**
 * A use of a feature in a file.
 * @typedef {object} Use
 * @property {string} feature Its path in MDN's data: "css.properties.inset".
 * @property {number} line
 * @property {string} [prefix] A vendor's prefix that it is also written with.
 */

/**
 * @param {string} feature
 * @returns {Identifier | undefined}
 */
export function lookUp(feature) {
  return feature.split(".").reduce((node, key) => node?.[key], /** @type {any} */ (data));
}

/**
 * The floor's browsers that lack a feature, by name and version. Partial support counts as support.
 * @param {string} feature
 * @param {string} [prefix]
 */
export function lackedBy(feature, prefix) {
  const support = lookUp(feature)?.__compat?.support;
  if (!support) return [];
  const lacking = FLOOR.filter(([browser, version]) => {
    const statements = [support[browser] ?? []].flat();
    return !statements.some((each) => covers(each, version) && [undefined, prefix].includes(each.prefix));
  });
  return lacking.map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}

/**
 * @param {SimpleSupportStatement} statement
 * @param {string} version
 */
function covers({ version_added: added, version_removed: removed, flags, alternative_name: otherName }, version) {
  const hasCome = (/** @type {string} */ release) =>
    /^≤?\d/.test(release) && release.replace(/^≤|\.0$/g, "").localeCompare(version, "en", { numeric: true }) <= 0;
  return Boolean(added && hasCome(added)) && !(removed && hasCome(removed)) && !flags && !otherName;
}
