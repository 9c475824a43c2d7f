// What the browser remembers of one lesson. What it cannot store lasts until the page is closed.

import { hashOf, readStored, store } from "../storage.js";

/** @import {Lesson} from "../types.js" */

/**
 * @typedef {object} Progress
 * @property {number[]} won The levels in which the person has beaten the computer.
 * @property {boolean} showsValues
 * @property {boolean} isEnlarged
 * @property {string} lastFragment That of the latest game.
 */

/** @type {Progress} */
export const NO_PROGRESS = { won: [], showsValues: false, isEnlarged: false, lastFragment: "" };

export let progress = NO_PROGRESS;

/** Nothing is stored for a figure that came in the address, and then this is empty. */
let progressKey = "";
/** The changes that could not be stored, for each key. @type {Record<string, Partial<Progress>>} */
const unstored = {};

/**
 * The key depends only on the positions, so that a page made by a later release finds the same
 * entry.
 * @param {Lesson | undefined} lesson
 */
export function openProgress(lesson) {
  const graphs = lesson?.levels.map(({ edges }) =>
    edges.map(({ from, to, owner }) => `${from} ${to} ${owner}`),
  );
  progressKey = graphs ? `hackenbush-${hashOf(graphs.join(";"))}` : "";
  remember(graphs ? {} : { won: [] });
}

/**
 * Reads the progress afresh first, since another tab may have won a level.
 * @param {Partial<Progress>} changes
 */
export function remember(changes) {
  const pending = { ...unstored[progressKey], ...changes };
  progress = { ...NO_PROGRESS, ...(progressKey && readStored(progressKey)), ...pending };
  unstored[progressKey] = progressKey && store(progressKey, progress) ? {} : pending;
}

export const hasUnstoredWins = () => Boolean(progressKey && unstored[progressKey].won);
