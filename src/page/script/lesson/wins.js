// The figures on which the person has beaten the computer. A win belongs to a figure, in whatever
// lesson that is, and however it is placed or titled. Each has an entry of its own in the storage,
// so that two tabs cannot overwrite each other's.

import { memoized } from "../figure/drawing.js";
import { graphOf } from "../figure/text.js";
import { hashOf, readStored, store } from "../storage.js";

/** @import {Drawing} from "../types.js" */

/** What could not be stored. It lasts until the page is closed. @type {Map<string, boolean>} */
const unstoredWins = new Map();

const winKey = memoized(
  (/** @type {Drawing} */ drawing) => `hackenbush-won-${hashOf(graphOf(drawing))}`,
);

/**
 * It is false if a win has been cleared, and undefined if there has never been one.
 * @type {(drawing: Drawing) => boolean | undefined}
 */
export const isWon = (drawing) => unstoredWins.get(winKey(drawing)) ?? readStored(winKey(drawing));

/** @type {(drawing: Drawing, hasWon: boolean) => void} */
export function setWon(drawing, hasWon) {
  if (store(winKey(drawing), hasWon)) unstoredWins.delete(winKey(drawing));
  else unstoredWins.set(winKey(drawing), hasWon);
}

/** @param {Drawing} drawing */
export const isWinUnstored = (drawing) => unstoredWins.has(winKey(drawing));
