// A list of drawings, and the history of its changes. Nothing here needs a browser.

import { BLANK } from "../figure/drawing.js";

/** @import {Drawing, Lesson, Limits} from "../types.js" */

/**
 * @typedef {Lesson & {current: number}} Work It has at least one drawing, and `current` is the
 * index of the one on the board.
 *
 * @typedef {object} Change
 * @property {Work} before
 * @property {Work} after
 * @property {boolean} isEdit Whether it changed only the drawing on the board.
 */

/** @type {(work: Work) => Lesson} */
export const lessonOf = ({ drawings, you, first }) => ({ drawings, you, first });

/** @type {(work: Work, drawing: Drawing) => Work} */
export const withCurrent = (work, drawing) => ({
  ...work,
  drawings: work.drawings.map((one, index) => (index === work.current ? drawing : one)),
});

/** @type {(work: Work, added: Drawing[]) => Work} */
export const withAdded = (work, added) => ({
  ...work,
  drawings: [...work.drawings, ...added],
  current: work.drawings.length,
});

/** @param {Lesson} lesson */
export const isBlank = ({ drawings: [first, ...others] }) =>
  others.length === 0 && first.edges.length === 0 && !first.title;

/**
 * Adds drawings that came from elsewhere. If the only drawing is blank, they take its place.
 * @type {(work: Work, drawings: Drawing[]) => Work}
 */
export const withBroughtIn = (work, drawings) =>
  isBlank(work) ? { ...work, drawings, current: 0 } : withAdded(work, drawings);

/** @type {(work: Work) => Work} */
export function withoutCurrent(work) {
  const rest = work.drawings.filter((_, index) => index !== work.current);
  const drawings = rest.length > 0 ? rest : [BLANK];
  return { ...work, drawings, current: Math.min(work.current, drawings.length - 1) };
}

/**
 * Moves a drawing to another index of the list, and puts it on the board.
 * @type {(work: Work, from: number, to: number) => Work}
 */
export function withMoved(work, from, to) {
  const drawings = work.drawings.filter((_, index) => index !== from);
  drawings.splice(to, 0, work.drawings[from]);
  return { ...work, drawings, current: to };
}

/**
 * Says why a page cannot hold these drawings, if it cannot.
 * @type {(drawings: Drawing[], limits: Limits) => string | undefined}
 */
export function excessOf(drawings, { positions, edges, coordinate }) {
  if (drawings.length > positions) return `a page holds at most ${positions} positions`;
  if (drawings.some((drawing) => drawing.edges.length > edges)) {
    return `a position may have at most ${edges} edges`;
  }
  const places = drawings.flatMap((drawing) =>
    drawing.edges.flatMap(({ from, to, via }) => [from, to, via ?? to]),
  );
  const isTooFar = places.some(({ x, y }) => Math.abs(x) > coordinate || y > coordinate);
  return isTooFar ? `a place may be at most ${coordinate} units across or up` : undefined;
}

/** Each change is kept with the work before and after it, so undoing it also shows where it was. */
export class UndoHistory {
  /** @type {Change[]} */
  done = [];
  /** @type {Change[]} */
  undone = [];

  /** @param {Work} work */
  constructor(work) {
    this.work = work;
  }

  /** @type {(after: Work, isEdit?: boolean) => void} */
  make = (after, isEdit = false) => {
    this.done.push({ before: this.work, after, isEdit });
    this.undone = [];
    this.work = after;
  };

  /** Returns the change, if there was one. */
  undo() {
    const change = this.done.pop();
    if (change) this.undone.push(change);
    this.work = change?.before ?? this.work;
    return change;
  }

  redo() {
    const change = this.undone.pop();
    if (change) this.done.push(change);
    this.work = change?.after ?? this.work;
    return change;
  }
}
