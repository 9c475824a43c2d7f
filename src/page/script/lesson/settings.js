// Under which key the browser keeps this page's lesson, and the little else that it keeps beside
// it.

import { pageData, SAVED_NOW } from "../data.js";
import { hashOf, readStored, store } from "../storage.js";

/**
 * @typedef {object} Settings
 * @property {boolean} [showsValues] It holds for both views, once it has been chosen.
 * @property {string} [fragment] The address's fragment for the lesson's position that was last
 * shown.
 * @property {number} [openedHash] The hash of the lesson as it was last opened from a file.
 * @property {number} [downloadedHash] The same, as it was last given to the browser to save.
 */

/** @param {string} savedWhen As `SAVED_NOW`. */
const inheritanceKey = (savedWhen) => `hackenbush-saved-${hashOf(location.pathname + savedWhen)}`;

/** Two files on disk are two documents. A site may serve one document at changing addresses. */
const FILE_PATH = location.protocol === "file:" ? location.pathname : "";

const IDENTITY = [FILE_PATH, pageData.view, pageData.you, pageData.first, pageData.source];

/** @type {string} */
export const LESSON_KEY =
  readStored(inheritanceKey(pageData.source.split(" ", 2).join(" "))) ??
  `hackenbush-lesson-${hashOf(IDENTITY.join())}`;

const SETTINGS_KEY = `${LESSON_KEY}-settings`;

/** @type {Settings} */
export let settings = { ...readStored(SETTINGS_KEY) };

/** @param {Settings} changes */
export function changeSettings(changes) {
  settings = { ...settings, ...changes };
  store(SETTINGS_KEY, { ...readStored(SETTINGS_KEY), ...changes });
}

/** Learns of another tab's saving. What each tab shows stays its own affair. */
export function refreshSavedHashes() {
  const { openedHash, downloadedHash } = { ...settings, ...readStored(SETTINGS_KEY) };
  settings = { ...settings, openedHash, downloadedHash };
}

/**
 * If a copy from this visit is saved over this file, it inherits this page's key. Otherwise
 * whatever is drawn after saving would be lost at the next reload.
 */
export const shareKeyWithCopies = () => store(inheritanceKey(SAVED_NOW), LESSON_KEY);
