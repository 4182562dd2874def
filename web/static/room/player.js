import { h } from "../core/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "./player-strings.js";

/** @import { Player } from "../core/types.js" */
/** @typedef {{ hostId?: string, meId?: string }} Roles */

// A flag is two code points, and other emoji take a skin tone, tags or joined parts.
const FIRST_CHARACTER = /\p{Regional_Indicator}{2}|\P{Cf}(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d.)*/u;

/**
 * A hue of a nickname's own, the same on every screen.
 * @param {string} nickname
 */
export function hueOf(nickname) {
  return [...nickname].reduce((hue, letter) => (hue * 7 + (letter.codePointAt(0) ?? 0) * 137) % 359, 20);
}

/** @param {{ nickname: string, computer?: boolean }} who */
export function avatar({ nickname, computer }) {
  const face = computer ? icon("robot") : FIRST_CHARACTER.exec(nickname)?.[0].toUpperCase();
  return h("span.avatar", { "aria-hidden": true, style: { "--hue": hueOf(nickname) } }, face);
}

/**
 * A name for running text, which says when its owner is a computer.
 * @param {{ nickname: string, computer?: boolean }} who
 */
export function nameOf({ nickname, computer }) {
  return computer && !nickname.includes("🤖") ? `🤖 ${nickname}` : nickname;
}

/**
 * All that sets a player apart, each in words as well as by its icon.
 * @param {Player} player
 * @param {Roles} roles
 */
export function playerTags(player, { hostId, meId }) {
  return h(
    "span.tags",
    null,
    player.id === meId && h("span.tag.good.me", null, t("me")),
    player.id === hostId && tag("warm", "crown", t("host")),
    player.skill && tag("computer", "robot", `${t("computer")} · ${t(player.skill)}`),
    player.timePercent > 100 && tag("good.extra", "clock", t("extraTime", { n: player.timePercent / 100 })),
    player.latecomer && tag("late", "eye", t("latecomer")),
    absenceTag(player),
  );
}

/** @param {Player} player */
export function absenceTag({ removed, wentHome, away, online, computer }) {
  if (removed) return tag("absent", "leave", t("removed"));
  if (wentHome) return tag("absent", "leave", t("wentHome"));
  if (away) return tag("absent", "moon", t("away"));
  return !online && !computer && tag("absent", "unplugged", t("offline"));
}

/**
 * @param {string} kind
 * @param {import("../ui/icons.js").IconName} name
 * @param {string} text
 */
function tag(kind, name, text) {
  return h(`span.tag.${kind}`, { title: text }, icon(name), h("span", null, text));
}

/**
 * Who plays after `playerId`, or undefined when nobody else can.
 * @param {Player[]} players In turn order.
 * @param {string} playerId
 * @param {boolean} strays Whether the board has strays, which a player with no hand still plays.
 */
export function nextPlayer(players, playerId, strays) {
  const index = players.findIndex((player) => player.id === playerId);
  const after = [...players.slice(index + 1), ...players.slice(0, index)];
  return after.find((player) => !player.away && (strays || player.handCount > 0));
}
