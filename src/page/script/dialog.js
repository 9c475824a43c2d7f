// The one dialog, for long text and for text that the person gives or takes, and the settings
// panel.

import { control, create, element } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (element("dialog"));

let shown = new AbortController();

/**
 * Returns a signal that is given when this content is no longer shown.
 * @param {string} title
 * @param {object} content
 * @param {string} [content.text] To read.
 * @param {string} [content.field] To edit or copy.
 * @param {(field: string) => void} [content.accept] What the button Add does.
 */
export function showDialog(title, { text, field, accept }) {
  shown.abort();
  shown = new AbortController();
  element("dialog-title").textContent = title;
  element("dialog-text").textContent = text ?? "";
  element("dialog-text").hidden = text === undefined;
  control("dialog-field").value = field ?? "";
  control("dialog-field").hidden = field === undefined;
  element("dialog-accept").hidden = !accept;
  element("dialog-accept").onclick = () => accept?.(control("dialog-field").value);
  if (!dialog.open) dialog.showModal();
  element("dialog-text").scrollTo(0, 0);
  return shown.signal;
}

export const closeDialog = () => dialog.close();

/** How many characters fit in a line of the dialog's text. The dialog must be open. */
export function dialogColumns() {
  const sample = create("span", "0".repeat(10));
  element("dialog-text").append(sample);
  const character = sample.getBoundingClientRect().width / 10;
  sample.remove();
  // Three are left for a scroll bar.
  return Math.floor(element("dialog-text").clientWidth / character) - 3;
}

/**
 * Returns whether the browser allowed it. If not, the link is shown, to be copied by hand.
 * @type {(link: string, what: string) => Promise<boolean>}
 */
export async function copyLink(link, what) {
  try {
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    showDialog(`A link to ${what}`, { field: link });
    control("dialog-field").select();
    return false;
  }
}

/**
 * On a large screen the settings are always shown, and this makes no difference.
 * @param {boolean} isOpen
 */
export function showSettings(isOpen) {
  element("settings").classList.toggle("open", isOpen);
  element("more").setAttribute("aria-expanded", `${isOpen}`);
}

export function watchDialogs() {
  dialog.onclose = () => dialog.open || shown.abort();
  element("dialog-close").onclick = closeDialog;
  element("more").onclick = () => showSettings(!element("settings").classList.contains("open"));
  for (const id of ["tools", "buttons"]) {
    element(id).addEventListener("click", ({ target }) => {
      if (!element("more").contains(/** @type {Node} */ (target))) showSettings(false);
    });
  }
  element("settings").addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    showSettings(false);
    element("more").focus();
  });
}
