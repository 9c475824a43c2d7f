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

/**
 * Fills the list at the top of the page. Options that it has are kept, since it may be open.
 * @param {string} label
 * @param {string[]} names
 * @param {number} chosen
 */
export function fillChooser(label, names, chosen) {
  const chooser = /** @type {HTMLSelectElement} */ (element("level"));
  chooser.labels[0].textContent = label;
  chooser.length = names.length;
  names.forEach((text, index) => Object.assign(chooser[index], { text, value: index }));
  chooser.selectedIndex = chosen;
}

/**
 * Sets what printing gives. With no worksheet it gives the screen.
 * @param {string} html What `thicket` wrote, in which the author's text is already escaped.
 */
export function setWorksheet(html) {
  const sheet = new DOMParser().parseFromString(html, "text/html").querySelector(".sheet");
  // Only what is on the board is to be found by these.
  for (const name of ["data-edge", "data-ground"]) {
    sheet?.querySelectorAll(`[${name}]`).forEach((found) => found.removeAttribute(name));
  }
  element("worksheet").replaceChildren(sheet ?? "");
  document.body.classList.toggle("has-worksheet", sheet !== null);
}
