import { apiEvents } from "./core/api.js";
import { submitOnComposingEnter } from "./core/ime.js";
import { refresh, startRouter } from "./core/router.js";
import { session } from "./core/session.js";
import { showFailure } from "./ui/page.js";
import { mountToasts } from "./ui/toast.js";

mountToasts();
submitOnComposingEnter();

apiEvents.addEventListener("signedout", () => {
  if (!session.viewer) return;
  session.viewer = null;
  refresh();
});

// web.go lists the same pages.
startRouter(
  {
    "": () => import("./home/screen.js"),
    join: () => import("./entry/join.js"),
    signin: () => import("./entry/signin.js"),
    invitation: () => import("./entry/invitation.js"),
    room: () => import("./room/screen.js"),
    keepsake: () => import("./keepsake/screen.js"),
    solo: () => import("./solo/screen.js"),
    watch: () => import("./watch/screen.js"),
  },
  showFailure,
);
