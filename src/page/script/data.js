// The page's data, and making a page with other data.

import { element } from "./dom.js";

/** @import {PageData} from "./types.js" */

/** @type {PageData} */
export const pageData = JSON.parse(element("data").textContent ?? "");

/** This is copied before the script has changed anything. */
const original = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** @param {string} json As the engine wrote it, which is safe within a script element. */
export function pageWithData(json) {
  /** @type {Element} */ (original.querySelector("#data")).textContent = json;
  return `<!DOCTYPE html>\n${original.outerHTML}\n`;
}
