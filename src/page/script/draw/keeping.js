// The work, as the browser keeps it between visits and shares it between tabs.

import { pageData } from "../data.js";
import { hashOf, readStored, store } from "../storage.js";
import { BLANK } from "./drawing.js";

/** @import {Work} from "./work.js" */

/** @typedef {Work & {showsValues: boolean}} Kept */

/** Each page that was made from positions has its own work. All other pages share one. */
const WORK_KEY = `hackenbush-drawings-${hashOf(pageData.source ?? "")}`;

/** The drawings that this tab last read or wrote, as JSON. */
let lastSeen = "";

/** @returns {Kept} */
export function keptWork() {
  const drawings = pageData.drawings?.length ? pageData.drawings : [BLANK];
  const stored = readStored(WORK_KEY);
  lastSeen = JSON.stringify(stored.drawings);
  return { drawings, current: 0, showsValues: true, ...stored };
}

/** Whether another tab has changed the drawings since this one last read or wrote them. */
export function hasChangedElsewhere() {
  const { drawings } = readStored(WORK_KEY);
  return drawings !== undefined && JSON.stringify(drawings) !== lastSeen;
}

/**
 * Returns whether the browser has stored it.
 * @param {Kept} kept
 */
export function keepWork(kept) {
  const isStored = store(WORK_KEY, kept);
  if (isStored) lastSeen = JSON.stringify(kept.drawings);
  return isStored;
}
