// Work that this browser keeps for the signed-in member until the server has it. Each item has a key of its own,
// so two tabs never write over each other. Where site data is blocked or full, nothing is kept.

const PREFIX = "jogak.kept.";
const LONGEST_KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/** @param {string} prefix */
function keysWith(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/**
 * Undefined, and removed, if it is too old or can't be read.
 * @param {string} key
 */
function read(key) {
  try {
    const { keptAt, item } = JSON.parse(localStorage.getItem(key) ?? "");
    if (Date.now() - keptAt < LONGEST_KEPT_MS) return item;
  } catch {
    // It is removed below.
  }
  localStorage.removeItem(key);
}

/**
 * A member's items on one subject.
 * @template Item
 */
export class Kept {
  #prefix;
  /** @type {Set<string>} The names of the items that this page has seen in the storage, and has not removed. */
  #stored = new Set();

  /**
   * @param {string} memberId
   * @param {string} subject
   */
  constructor(memberId, subject) {
    this.#prefix = `${PREFIX}${memberId}.${subject}.`;
  }

  /** @returns {Item[]} In no order. */
  all() {
    const keys = keysWith(this.#prefix);
    for (const key of keys) this.#stored.add(key.slice(this.#prefix.length));
    return keys.map(read).filter(Boolean);
  }

  /**
   * @param {string} name
   * @param {Item} item
   */
  put(name, item) {
    try {
      localStorage.setItem(this.#prefix + name, JSON.stringify({ keptAt: Date.now(), item }));
      this.#stored.add(name);
    } catch {
      // It then lasts only as long as the page.
    }
  }

  /** @param {string} name */
  remove(name) {
    if (this.#stored.delete(name)) localStorage.removeItem(this.#prefix + name);
  }

  /**
   * Whether another tab has removed an item.
   * @param {string} name
   */
  wasRemoved(name) {
    return this.#stored.has(name) && localStorage.getItem(this.#prefix + name) === null;
  }
}

/**
 * Removes all that is kept for anybody else, and whatever is too old.
 * @param {string} [memberId] Left out when nobody is signed in.
 */
export function keepOnlyFor(memberId) {
  for (const key of keysWith(PREFIX)) {
    if (memberId && key.startsWith(`${PREFIX}${memberId}.`)) read(key);
    else localStorage.removeItem(key);
  }
}
