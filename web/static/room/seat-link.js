import { gql, REFUSAL } from "../core/api.js";
import { h } from "../core/dom.js";
import { action } from "../ui/action.js";
import { icon } from "../ui/icons.js";
import { linkField, localOnlyNote, qrCode, spacedCode } from "../ui/link.js";
import { t } from "./strings.js";

const CREATE_SEAT_LINK = gql`mutation($roomId: ID!, $playerId: ID!) {
  createSeatLink(roomId: $roomId, playerId: $playerId) { link { url qr code } ${REFUSAL} }
}`;

/**
 * For the host, about a person who is offline: makes the link that gives their seat to another phone.
 * @param {import("./store.js").RoomStore} store
 * @param {import("../core/types.js").Player} player
 * @param {() => void} done
 */
export function seatLinkButton(store, { id, nickname: name, online, computer, claimedAt }, done) {
  if (!store.hosting || id === store.room.me.id || id === store.ownerId || online || computer) return null;
  const open = async () => {
    const { url, qr, code } = (await store.send(CREATE_SEAT_LINK, { playerId: id })).link;
    done();
    const dialog = store.dialog(
      t("passSeat"),
      () => [
        h("p", null, t("passSeatHelp", { name })),
        h("div.stack.centred", null, qrCode(qr), spacedCode(code)),
        linkField(t("seatLink"), url, store.room.title),
        h("p.muted", null, t("passSeatTerms")),
        localOnlyNote(),
      ],
      "plain.steady",
    );
    store.until(() => store.player(id)?.claimedAt !== claimedAt, dialog.signal).then(dialog.close);
  };
  return h("button", { onclick: action(open) }, icon("phone"), t("passSeat"));
}
