// Dialogs, and reporting in one why something could not be done.

import { control, element } from "../dom.js";
import { PageError } from "../engine/failure.js";
import { showWait } from "./status.js";

/** @typedef {{name: string, run: (field: string) => void}} Action A button beside Close. */

/** @param {string} id */
export const dialogElement = (id) => /** @type {HTMLDialogElement} */ (element(id));

/**
 * @param {string} title
 * @param {object} content
 * @param {string} [content.text] To read.
 * @param {string} [content.field] To edit or copy.
 * @param {Action} [content.action]
 */
export function showDialog(title, { text, field, action }) {
  element("dialog-title").textContent = title;
  element("dialog-text").textContent = text ?? "";
  control("dialog-field").value = field ?? "";
  control("dialog-field").hidden = field === undefined;
  element("dialog-action").hidden = !action;
  element("dialog-action").textContent = action?.name ?? "";
  element("dialog-action").onclick = () => action?.run(control("dialog-field").value);
  if (!dialogElement("dialog").open) dialogElement("dialog").showModal();
  element(field === undefined ? "dialog-close" : "dialog-field").focus();
}

export function closeDialogs() {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
}

/** @type {(title: string, text: string, field: string, action?: Action) => void} */
export function offerToCopy(title, text, field, action) {
  showDialog(title, { text, field, action });
  control("dialog-field").select();
}

/**
 * Shows a wait while the work goes on, and a dialog if it is refused.
 * @param {string} title Of that dialog.
 * @param {() => Promise<unknown>} work
 * @param {Parameters<typeof showDialog>[1]} [content] More for that dialog.
 */
export async function attempt(title, work, content) {
  showWait(work, true);
  try {
    await work();
  } catch (error) {
    if (error instanceof PageError) showDialog(title, { text: error.fullText, ...content });
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  } finally {
    showWait(work, false);
  }
}

export function watchDialogs() {
  for (const button of document.querySelectorAll("dialog .close")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
}
