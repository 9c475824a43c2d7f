// The list of drawings, and the history of its changes. Nothing here needs a browser.

import { BLANK, textOf } from "./drawing.js";

/** @import {Drawing} from "../types.js" */

/**
 * @typedef {object} Work
 * @property {Drawing[]} drawings There is always at least one.
 * @property {number} current The index of the one on the board.
 */

/** @type {(work: Work, drawing: Drawing) => Work} */
export const withCurrent = ({ drawings, current }, drawing) => ({
  drawings: drawings.map((one, index) => (index === current ? drawing : one)),
  current,
});

/** @type {(work: Work, added: Drawing[]) => Work} */
export const withAdded = ({ drawings }, added) => ({
  drawings: [...drawings, ...added],
  current: drawings.length,
});

/**
 * Adds drawings that came from elsewhere. If the only drawing is blank, they take its place.
 * @type {(work: Work, opened: Drawing[]) => Work}
 */
export function withOpened(work, opened) {
  const [first, ...others] = work.drawings;
  const isBlank = others.length === 0 && first.edges.length === 0 && !first.title;
  return isBlank ? { drawings: opened, current: 0 } : withAdded(work, opened);
}

/**
 * The same work with the drawing that has this text on the board, if it has one.
 * @type {(work: Work, text: string) => Work | undefined}
 */
export function findByText({ drawings, current }, text) {
  const found = [current, ...drawings.keys()].find((index) => textOf(drawings[index]) === text);
  return found === undefined ? undefined : { drawings, current: found };
}

/** @type {(work: Work) => Work} */
export function withoutCurrent({ drawings, current }) {
  const rest = drawings.filter((_, index) => index !== current);
  if (rest.length === 0) return { drawings: [BLANK], current: 0 };
  return { drawings: rest, current: Math.min(current, rest.length - 1) };
}

/**
 * Moves the current drawing to another index of the list.
 * @type {(work: Work, index: number) => Work}
 */
export function withCurrentAt({ drawings, current }, index) {
  const reordered = drawings.filter((_, other) => other !== current);
  reordered.splice(index, 0, drawings[current]);
  return { drawings: reordered, current: index };
}

/** Each change is kept with the work before and after it, so undoing it also shows where it was. */
export class UndoHistory {
  /** @type {{before: Work, after: Work}[]} */
  done = [];
  /** @type {{before: Work, after: Work}[]} */
  undone = [];

  /** @param {Work} work */
  constructor(work) {
    this.work = work;
  }

  /**
   * Forgets all changes.
   * @param {Work} work
   */
  startFrom(work) {
    this.done = [];
    this.undone = [];
    this.work = work;
  }

  /** @param {Work} after */
  make(after) {
    this.done.push({ before: this.work, after });
    this.undone = [];
    this.work = after;
  }

  undo() {
    const change = this.done.pop();
    if (!change) return;
    this.undone.push(change);
    this.work = change.before;
  }

  redo() {
    const change = this.undone.pop();
    if (!change) return;
    this.done.push(change);
    this.work = change.after;
  }
}
