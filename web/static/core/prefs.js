// Choices that belong to this browser. Touching localStorage throws where site data is blocked,
// and the choice then lasts until the page closes.

/** @type {Map<string, string>} */
const chosen = new Map();

/** @param {string} name */
export function pref(name) {
  try {
    return chosen.get(name) ?? localStorage.getItem(`jogak.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function setPref(name, value) {
  chosen.set(name, value);
  try {
    localStorage.setItem(`jogak.${name}`, value);
  } catch {
    // `chosen` has it.
  }
}
