// The page's data, and making a page with other data.

import { element } from "./dom.js";

/** @import {Lesson, PageData} from "./types.js" */

/** @type {PageData} */
export const pageData = JSON.parse(element("data").textContent ?? "");

const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("");

/** The `source` of every copy that is saved during this visit starts with these two words. */
export const SAVED_NOW = `saved ${randomId()}`;

/**
 * The data of a page that opens for playing this lesson. Its `source` is new, so that no browser
 * has other work stored for it.
 * @param {Lesson} lesson
 * @returns {PageData}
 */
export function dataWithLesson({ drawings, you, first }) {
  const source = `${SAVED_NOW} ${randomId()}`;
  return { ...pageData, view: "play", you, first, source, drawings };
}

/**
 * It is in ASCII, and safe within a script element.
 * @param {PageData} data
 */
const dataAsText = (data) =>
  JSON.stringify(data).replace(
    /[^ -;=-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/**
 * Sets what a copy will hold, if the browser's own Save Page makes it.
 * @param {PageData} data
 */
export function setDataOfCopies(data) {
  element("data").textContent = dataAsText(data);
}

/** @param {PageData} data */
export function pageWithData(data) {
  const page = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  page.querySelectorAll("#root, #worksheet").forEach((part) => part.replaceChildren());
  page.querySelector("#data")?.replaceChildren(dataAsText(data));
  return `<!DOCTYPE html>\n${page.outerHTML}\n`;
}
