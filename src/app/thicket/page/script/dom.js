// Finding and making elements.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (element(id));

/**
 * @param {string} tag
 * @param {...(string | Node)} children A string is text, and never markup.
 */
export function create(tag, ...children) {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}
