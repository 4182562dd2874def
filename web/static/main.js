import { apiEvents } from "./core/api.js";
import { retryFailedImages } from "./core/images.js";
import { submitOnComposingEnter } from "./core/ime.js";
import { refresh, startRouter } from "./core/router.js";
import { loadSession, session } from "./core/session.js";
import { complain } from "./ui/action.js";
import { showFailure } from "./ui/page.js";
import { mountToasts } from "./ui/toast.js";

mountToasts();
submitOnComposingEnter();
retryFailedImages();

apiEvents.addEventListener("signedout", () => {
  if (!session.viewer) return;
  session.viewer = null;
  refresh();
});

apiEvents.addEventListener("recovered", () => {
  import("./recovery/others.js").then(({ askToSignOutOthers }) => askToSignOutOthers()).catch(complain);
});

// Another tab may have signed in or out. If this fails, the next request that matters says why.
document.addEventListener("visibilitychange", async () => {
  if (!document.hidden && (await loadSession().catch(() => false))) refresh();
});

// web.go lists the same pages.
startRouter(
  {
    "": () => import("./home/screen.js"),
    join: () => import("./entry/join.js"),
    signin: () => import("./entry/signin.js"),
    recover: () => import("./entry/recover.js"),
    seat: () => import("./entry/seat.js"),
    tv: () => import("./tv/screen.js"),
    invitation: () => import("./entry/invitation.js"),
    room: () => import("./party/screen.js"),
    jigsaw: () => import("./jigsaw/screen.js"),
    "new-jigsaw": () => import("./jigsaw/setup/screen.js"),
    keepsake: () => import("./keepsake/screen.js"),
    solo: () => import("./solo/screen.js"),
    watch: () => import("./watch/screen.js"),
  },
  showFailure,
);
