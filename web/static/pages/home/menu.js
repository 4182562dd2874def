import { h } from "../../core/dom.js";
import { action } from "../../ui/action.js";
import { openDialog } from "../../ui/dialog.js";
import { otherDeviceButton } from "../../ui/handover.js";
import { icon } from "../../ui/icons.js";
import { languageButton } from "../../ui/page.js";
import { canPush, openNotifications } from "../../ui/push/settings.js";
import { loginButton } from "../../ui/signin.js";
import { joinByCode } from "./code.js";
import { openHiddenRooms } from "./hidden.js";
import { openProfile } from "./profile.js";
import { t } from "./strings.js";
import { openTidying } from "./tidy.js";

/** @param {import("./belongings.js").Belongings} mine */
export function openMenu(mine) {
  openDialog(t("menu"), ({ close }) => {
    /**
     * @param {import("../../ui/icons.js").IconName} picture
     * @param {string} label
     * @param {() => unknown} open Opens a dialog, which takes this one's place.
     */
    const item = (picture, label, open) => {
      const onclick = action(() => {
        close();
        return open();
      });
      return h("button", { onclick }, icon(picture), label);
    };
    return [
      h(
        "div.home-menu",
        null,
        h("a.button", { href: "/albums" }, icon("album"), t("albums")),
        canPush() && item("bell", t("notifications"), openNotifications),
        otherDeviceButton(),
        mine.rooms.length > 0 && item("trash", t("tidy"), () => openTidying(mine)),
        item("hide", t("hiddenRooms"), () => openHiddenRooms(() => mine.read())),
        item("person", t("profile"), openProfile),
      ),
      joinByCode("section.stack"),
      h("div.buttons", null, loginButton(), languageButton()),
    ];
  });
}
