// Under which key the browser keeps this page's lesson, and the little else that it keeps beside it.

import { pageData } from "../data.js";
import { hashOf, readStored, store } from "../storage.js";

/** @import {PageData} from "../types.js" */

/**
 * @typedef {object} Settings
 * @property {boolean} [showsValues] It holds for both views, once it has been chosen.
 * @property {string} [fragment] That of the last place in the lesson.
 * @property {number} [savedHash] That of the lesson as it was last saved.
 */

/** @param {PageData} data */
const successorKey = ({ source }) => `hackenbush-saved-${hashOf(location.pathname + source)}`;

/** @type {string} */
export const LESSON_KEY =
  readStored(successorKey(pageData)) ??
  `hackenbush-lesson-${hashOf(pageData.view + pageData.source)}`;

const SETTINGS_KEY = `${LESSON_KEY}-settings`;

/** @type {Settings} */
export let settings = { ...readStored(SETTINGS_KEY) };

/** @param {Settings} changes */
export function changeSettings(changes) {
  settings = { ...settings, ...changes };
  store(SETTINGS_KEY, { ...readStored(SETTINGS_KEY), ...changes });
}

/**
 * If a page with this data is saved over this file, it goes on with this page's stored work.
 * Otherwise whatever is drawn after saving would be lost at the next reload.
 * @param {PageData} data
 */
export const handOnTo = (data) => store(successorKey(data), LESSON_KEY);
