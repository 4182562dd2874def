import { h } from "../../core/dom.js";
import { t as skillName } from "../../room/player-strings.js";
import { action } from "../../ui/action.js";
import { choice } from "../../ui/choice.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { explain } from "../../ui/errors.js";
import { icon } from "../../ui/icons.js";
import { withName } from "../../ui/long-name.js";
import { toast } from "../../ui/toast.js";
import { ADD_COMPUTER_PLAYER, RELEASE_PLAYER, SET_EXTRA_TIME } from "./operations.js";
import { t } from "./strings.js";

/** @import { Player, Skill } from "../../core/types.js" */
/** @import { PartyStore } from "./store.js" */

/**
 * @param {PartyStore} store
 * @returns {import("../../room/players.js").GameOptions}
 */
export function playerOptions(store) {
  return (player, done) => {
    const { phase, me, pause } = store.room;
    const otherPerson = player.id !== me.id && !player.computer && !player.latecomer && !store.me.latecomer;
    return [
      store.hosting && extraTime(store, player, t("extraTime")),
      otherPerson &&
        (phase === "PLAYING" || phase === "FINISHED") &&
        !player.away &&
        !pause &&
        releaseButton(store, player, done),
    ];
  };
}

/**
 * @param {PartyStore} store
 * @param {Player} player
 * @param {() => void} [done]
 */
export function releaseButton(store, player, done) {
  const self = player.id === store.room.me.id;
  const title = self ? t("releaseSelf") : t("releaseNamed", { name: player.nickname });
  const release = async () => {
    if (
      !(await confirmDialog({
        title,
        text: t(self ? "sitOutText" : "releaseText"),
        confirm: self ? title : t("release"),
      }))
    )
      return;
    await store.send(RELEASE_PLAYER, { playerId: player.id, forRound: self });
    done?.();
  };
  const onclick = action(release);
  return self
    ? h("button", { onclick }, icon("moon"), title)
    : withName("button", (values) => t("releaseNamed", values), player.nickname, { onclick });
}

/**
 * @param {PartyStore} store
 * @param {Player} player
 * @param {string} label
 */
export function extraTime(store, player, label) {
  return choice({
    label,
    values: [100, 150, 200, 300],
    value: player.timePercent,
    text: (percent) => (percent === 100 ? t("noExtra") : t("times", { n: percent / 100 })),
    hint: t("extraTimeHelp", { n: player.clockMs / 1000 }),
    choose: (timePercent) =>
      store.send(SET_EXTRA_TIME, { playerId: player.id, timePercent }).catch((error) => {
        toast(explain(error), "error");
        store.changed();
      }),
  });
}

/** @param {PartyStore} store */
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
      const add = () => store.send(ADD_COMPUTER_PLAYER, { skill, nickname: freeName() }).then(close);
      return [
        choice({ label: t("skill"), values, value: skill, text: skillName, choose, hint: t("computerHelp") }),
        h("button.primary", { onclick: action(add) }, t("add")),
      ];
    });
  return h("button", { onclick: open }, icon("robot"), t("addComputer"));
}
