import { h } from "../core/dom.js";
import { avatar, playerTags } from "../game/player.js";
import { t as game } from "../game/strings.js";
import { action } from "../ui/action.js";
import { choice } from "../ui/choice.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { explain } from "../ui/errors.js";
import { icon, iconButton } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { t } from "./strings.js";

/** @import { Player, Skill } from "../core/types.js" */
/** @import { RoomStore } from "./store.js" */

/**
 * Who is here. Each row opens what the viewer can do about that player.
 * @param {RoomStore} store
 */
export function playerList(store) {
  const row = (/** @type {Player} */ player) =>
    h(
      "li",
      { key: player.id },
      avatar(player),
      h("div.grow", null, h("h3.clip", null, player.nickname), playerTags(player, store.roles)),
      options(store, player, () => {}).some(Boolean) &&
        iconButton("more", t("manage", { name: player.nickname }), () => openOptions(store, player)),
    );
  return h("ul.list.players", null, store.room.players.map(row));
}

/**
 * @param {RoomStore} store
 * @param {Player} player
 */
function openOptions(store, { id, nickname }) {
  store.dialog(nickname, ({ close }) => {
    const player = store.player(id);
    return player && [playerTags(player, store.roles), options(store, player, close)];
  });
}

/**
 * @param {RoomStore} store
 * @param {Player} player
 * @param {() => void} done
 */
function options(store, player, done) {
  const { phase, host, me } = store.room;
  const playerId = player.id;
  const other = playerId !== me.id;
  const makeHost = async () => {
    const question = {
      title: t("makeHostAsk", { name: player.nickname }),
      text: t("makeHostText"),
      confirm: t("makeHost"),
    };
    if (await confirmDialog(question)) await store.send("transferHost", { playerId }).then(done);
  };
  const claim = action(() => store.send("claimHost").then(done), { NOT_ALLOWED: t("claimEarly") });
  const remove = action(() => store.send("removePlayer", { playerId }).then(done));
  const heir = store.hosting && other && !player.computer && !player.away;
  return [
    store.hosting && phase !== "PLAYING" && extraTime(store, player),
    heir && h("button", { onclick: action(makeHost) }, icon("crown"), t("makeHost")),
    other && playerId === host.id && h("button", { onclick: claim }, icon("crown"), t("claimHost")),
    (phase === "PLAYING" || phase === "FINISHED") && !player.away && releaseButton(store, player, done),
    store.hosting && other && phase === "LOBBY" && h("button.danger", { onclick: remove }, t("remove")),
  ];
}

/**
 * @param {RoomStore} store
 * @param {Player} player
 * @param {() => void} [done]
 */
export function releaseButton(store, player, done) {
  const self = player.id === store.room.me.id;
  const title = self ? t("releaseSelf") : t("releaseNamed", { name: player.nickname });
  const release = async () => {
    if (!(await confirmDialog({ title, text: t("releaseText"), confirm: self ? title : t("release") }))) return;
    await store.send("releasePlayer", { playerId: player.id });
    done?.();
  };
  return h(
    "button",
    { onclick: action(release, { NOT_ALLOWED: t(self ? "releaseLast" : "releaseEarly") }) },
    icon("moon"),
    title,
  );
}

/**
 * @param {RoomStore} store
 * @param {Player} player
 */
function extraTime(store, player) {
  return choice({
    label: t("extraTime"),
    values: [100, 150, 200, 300],
    value: player.timePercent,
    text: (percent) => (percent === 100 ? t("noExtra") : t("times", { n: percent / 100 })),
    hint: t("extraTimeHelp", { n: player.clockMs / 1000 }),
    choose: (timePercent) =>
      store.send("setExtraTime", { playerId: player.id, timePercent }).catch((error) => {
        toast(explain(error), "error");
        store.changed();
      }),
  });
}

/** @param {RoomStore} store */
export function addComputerButton(store) {
  /** @type {Skill[]} */
  const values = ["BEGINNER", "AVERAGE", "EXPERT"];
  /** @type {Skill} */
  let skill = "AVERAGE";
  const freeName = () => {
    for (let n = 1; ; n++) {
      const name = t("computerName", { n });
      if (!store.room.players.some(({ nickname }) => nickname.toLowerCase() === name.toLowerCase())) return name;
    }
  };
  const open = () =>
    openDialog(t("addComputer"), ({ close }) => {
      const choose = (/** @type {Skill} */ value) => {
        skill = value;
      };
      const add = () => store.send("addComputerPlayer", { skill, nickname: freeName() }).then(close);
      return [
        choice({ label: t("skill"), values, value: skill, text: game, choose, hint: t("computerHelp") }),
        h("button.primary", { onclick: action(add) }, t("add")),
      ];
    });
  return h("button", { onclick: open }, icon("robot"), t("addComputer"));
}
