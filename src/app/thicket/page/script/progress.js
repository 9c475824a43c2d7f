// What the browser remembers of one lesson. With no storage, it lasts until the page is closed.

import { lesson } from "./lesson.js";

/**
 * @typedef {object} Progress
 * @property {number[]} won The levels in which the person has beaten the computer.
 * @property {boolean} showsValues
 * @property {boolean} isEnlarged
 * @property {string} lastFragment That of the latest game.
 */

/** @type {Progress} */
export const NO_PROGRESS = { won: [], showsValues: false, isEnlarged: false, lastFragment: "" };

const STORAGE_KEY = `hackenbush-${hashOfLesson()}`;

export let progress = NO_PROGRESS;

/** It depends only on the positions, so that a page made by a later release finds the same entry. */
function hashOfLesson() {
  const graphs = lesson.levels.map(({ edges }) =>
    edges.map(({ from, to, owner }) => `${from} ${to} ${owner}`),
  );
  let hash = 0;
  for (const character of graphs.join(";")) hash = (hash * 131 + character.charCodeAt(0)) % 2 ** 45;
  return hash;
}

/** Reads it afresh, since another tab may have won a level. */
export function recall() {
  try {
    progress = { ...progress, ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}") };
  } catch {
    // There is no storage.
  }
  return progress;
}

/** @param {Partial<Progress>} changes */
export function remember(changes) {
  progress = { ...recall(), ...changes };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(progress));
  } catch {
    // There is no storage, or it is full.
  }
}
