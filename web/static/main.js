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
  import("./pages/recovery/others.js").then(({ askToSignOutOthers }) => askToSignOutOthers()).catch(complain);
});

// Another tab may have signed in or out. If this fails, the next request that matters says why.
document.addEventListener("visibilitychange", async () => {
  if (!document.hidden && (await loadSession().catch(() => false))) refresh();
});

// web.go lists the same pages.
startRouter(
  {
    "": () => import("./pages/home/screen.js"),
    join: () => import("./pages/entry/join.js"),
    signin: () => import("./pages/entry/signin.js"),
    recover: () => import("./pages/entry/recover.js"),
    seat: () => import("./pages/entry/seat.js"),
    tv: () => import("./pages/tv/screen.js"),
    invitation: () => import("./pages/entry/invitation.js"),
    room: () => import("./games/party/screen.js"),
    jigsaw: () => import("./games/jigsaw/screen.js"),
    "new-jigsaw": () => import("./games/jigsaw/setup/screen.js"),
    keepsake: () => import("./pages/keepsake/screen.js"),
    solo: () => import("./games/solo/screen.js"),
    watch: () => import("./pages/watch/screen.js"),
  },
  showFailure,
);
