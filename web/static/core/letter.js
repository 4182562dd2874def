/**
 * The signs that Dvorak, Colemak, AZERTY and BÉPO have where QWERTY has a letter. They have that letter elsewhere.
 * @type {Record<string, string | undefined>}
 */
const LATIN_LAYOUTS_SIGNS = {
  KeyQ: `'"`,
  KeyW: ",<",
  KeyE: ".>",
  KeyZ: ";:",
  KeyP: ";:",
  KeyM: ",?",
  KeyG: ",;",
  KeyV: ".:",
  KeyN: "'?",
};

/**
 * The Latin letter, in upper case, that a key press stands for as a shortcut. On a Latin layout that is the letter on
 * the key, so AZERTY's A is A. Any other layout reports its own script, a sign (Greek's Q is ";") or no character
 * at all, and then the key's position decides.
 * @param {KeyboardEvent} event
 */
export function letterOf(event) {
  const { key, code } = event;
  const capital = key.toUpperCase();
  if (/^[A-Z]$/.test(capital)) return capital;
  const latin = /^\p{Script=Latin}$/u.test(key) || key === "Dead" || LATIN_LAYOUTS_SIGNS[code]?.includes(key);
  return latin || event.getModifierState("AltGraph") ? undefined : /^Key([A-Z])$/.exec(code)?.[1];
}
