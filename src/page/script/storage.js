// The browser's storage, which may be missing or full.

/**
 * Stored entries are found by this, so it must never change.
 * @param {string} text
 */
export function hashOf(text) {
  let hash = 0;
  for (const character of text) hash = (hash * 131 + character.charCodeAt(0)) % 2 ** 45;
  return hash;
}

/**
 * @param {string} key
 * @returns {any} Undefined if nothing can be read.
 */
export function readStored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Returns whether it was stored.
 * @type {(key: string, value: unknown) => boolean}
 */
export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
