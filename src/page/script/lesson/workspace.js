// What is open: the lesson, any guest, and the position and the view that are shown. A *guest*
// comes from a link or from *New puzzle*. It is a list of its own, so that it never changes the
// lesson.

import { pageData } from "../data.js";
import { element } from "../dom.js";
import { refusal } from "../engine/failure.js";
import { announce } from "../frame/status.js";
import { update } from "../updates.js";
import { checkedLesson } from "./checking.js";
import { changeSettings, settings } from "./settings.js";
import { excessOf, UndoHistory, withBroughtIn, withCurrent } from "./work.js";

/** @import {Drawing, Lesson, ViewName} from "../types.js" */
/** @import {Work} from "./work.js" */

/** The lesson that the file came with. */
export const ORIGINAL = checkedLesson(pageData);

export const lessonList = new UndoHistory({ ...ORIGINAL, current: 0 });
/** @type {UndoHistory | undefined} */
export let guestList;
/** One of those two. */
export let shownList = lessonList;
/** @type {ViewName} */
export let shownView = pageData.view;
/** It goes up whenever another position comes onto the board, and not when one is edited. */
export let switchCount = 0;

export const shownDrawing = () => shownList.work.drawings[shownList.work.current];
export const isGuestShown = () => shownList !== lessonList;

/** Until the person chooses, values are shown for drawing and hidden for playing. */
export const showsValues = () => settings.showsValues ?? shownView === "draw";

/** @param {boolean} isShown */
export function setShowsValues(isShown) {
  changeSettings({ showsValues: isShown });
  update();
}

/** @param {ViewName} name */
export function setShownView(name) {
  shownView = name;
  element("root").dataset.view = name;
}

/**
 * Puts a position on the board. That is no change to undo. An index past the end means the last.
 * @type {(list: UndoHistory, index: number) => void}
 */
export function goTo(list, index) {
  list.work = { ...list.work, current: Math.min(index, list.work.drawings.length - 1) };
  shownList = list;
  switchCount++;
}

/** @type {(drawings: Drawing[], index: number) => void} */
export function goToNewGuest(drawings, index) {
  guestList = new UndoHistory({ drawings, current: 0 });
  goTo(guestList, index);
}

/**
 * Fails with a `PageError` if a page cannot hold it.
 * @param {Lesson} lesson
 */
export function checkRoomFor({ drawings }) {
  const excess = excessOf(drawings, pageData.limits);
  if (excess) throw refusal(excess);
}

/**
 * Makes a change to the lesson's list that can be undone, and shows it. It may fail with a
 * `PageError`.
 * @param {Work} work
 */
export function changeLesson(work) {
  checkRoomFor(work);
  lessonList.make(work);
  goTo(lessonList, work.current);
  update();
}

export function addGuestToLesson() {
  const work = withBroughtIn(lessonList.work, shownList.work.drawings);
  changeLesson({ ...work, current: work.current + shownList.work.current });
  guestList = undefined;
  update();
}

/** @param {Drawing} drawing */
export function changeDrawing(drawing) {
  const excess = excessOf([drawing], pageData.limits);
  if (excess) announce(`That cannot be done: ${excess}.`);
  else shownList.make(withCurrent(shownList.work, drawing), true);
  update();
}

/** @param {"undo" | "redo"} way */
export function stepThroughChanges(way) {
  const { current } = shownList.work;
  const change = shownList[way]();
  if (change && (!change.isEdit || shownList.work.current !== current)) switchCount++;
  update();
}
