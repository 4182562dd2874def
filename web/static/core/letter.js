/**
 * The Latin letter, in upper case, that a key press stands for as a shortcut. That is the letter on
 * the key, so AZERTY's A is A. A Korean layout reports another script, or no letter at all, and then
 * the key's position decides.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  const latinLayout = /^[ -~]$/.test(key);
  return (latinLayout ? /^([A-Z])$/.exec(key.toUpperCase()) : /^Key([A-Z])$/.exec(code))?.[1];
}
