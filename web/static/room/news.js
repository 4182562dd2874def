import { toast } from "../ui/toast.js";
import { t as player } from "./player-strings.js";
import { t } from "./strings.js";

/**
 * Says who has joined or gone home, whose seat has been claimed, and who has become the host.
 * @param {import("./store.js").RoomStore} store
 */
export function tellArrivals(store) {
  let before = store.room;
  let seated = store.seats;
  store.addEventListener("change", () => {
    const { host } = store.room;
    if (store.room === before) return;
    for (const { id, claimedAt, removed, wentHome } of store.seats) {
      const was = seated.find((seat) => seat.id === id);
      if (!was || (was.removed && !removed)) toast(t("joined", { name: store.name(id) }));
      else if (was.claimedAt !== claimedAt) toast(t("claimed", { name: store.name(id) }));
      else if (wentHome && !was.wentHome && id !== store.me.id)
        toast(player("wentHomeNamed", { name: store.name(id) }));
    }
    if (host.id !== before.host.id) toast(t("newHost", { name: store.name(host.id) }));
    before = store.room;
    seated = store.seats;
  });
}
