// Keeping the lesson in the browser between visits, sharing it between tabs, and saying where it is.
//
// A tab stores its lesson only over what it last saw there. It takes on another tab's lesson only if
// all its own work has been stored, and then as a change that can be undone. So neither loses any.

import { dataWithLesson, setDataOfCopies } from "../data.js";
import { element } from "../dom.js";
import { memoized } from "../figure/drawing.js";
import { announce } from "../frame/status.js";
import { hashOf, readStored, store } from "../storage.js";
import { update } from "../updates.js";
import { checkedLesson } from "./checking.js";
import { changeSettings, LESSON_KEY, settings } from "./settings.js";
import { isBlank, lessonOf } from "./work.js";
import { changeLesson, goTo, isGuestShown, lessonList, ORIGINAL } from "./workspace.js";

/** @import {Drawing, Lesson} from "../types.js" */

const TROUBLES = {
  refused: "This browser cannot keep your work.",
  conflict: "Another tab has changed this lesson too, so this browser cannot keep your work.",
};

/**
 * The last lesson that had unsaved work when another took its place. Unlike Undo, this outlasts a
 * reload.
 * @type {Lesson | undefined}
 */
export let setAside;

/** The entry as this tab last read or wrote it, as JSON. @type {string | undefined} */
let lastSeen;
/** The drawings that need no storing. @type {Drawing[] | undefined} */
let keptDrawings = ORIGINAL.drawings;
/** @type {keyof typeof TROUBLES | undefined} */
let trouble;

const hashOfDrawing = memoized((/** @type {Drawing} */ one) => hashOf(JSON.stringify(one)));

/** @param {Lesson} lesson */
const hashOfLesson = ({ drawings, you, first }) =>
  hashOf(`${drawings.map(hashOfDrawing)} ${you} ${first}`);

export const isOriginal = () => hashOfLesson(lessonList.work) === hashOfLesson(ORIGINAL);
const isSaved = () => isOriginal() || hashOfLesson(lessonList.work) === settings.savedHash;
const isAtRisk = () => trouble !== undefined && !isSaved();

export function noteSaved() {
  changeSettings({ savedHash: hashOfLesson(lessonList.work) });
  update();
}

/** @param {Lesson} lesson */
export function replaceLesson(lesson) {
  const unsaved = isSaved() || isBlank(lessonList.work) ? undefined : lessonOf(lessonList.work);
  setAside = unsaved ?? (lesson === setAside ? undefined : setAside);
  changeLesson({ ...lesson, current: 0 });
}

/**
 * Takes on what is stored, if that is new to this tab.
 * @returns {Lesson | undefined}
 */
function readNewEntry() {
  const entry = readStored(LESSON_KEY);
  if (entry === undefined || JSON.stringify(entry) === lastSeen) return undefined;
  lastSeen = JSON.stringify(entry);
  try {
    const lesson = checkedLesson(entry.lesson);
    keptDrawings = lesson.drawings;
    setDataOfCopies(dataWithLesson(lesson));
    setAside = entry.setAside && checkedLesson(entry.setAside);
    return lesson;
  } catch {
    // No release writes a damaged entry, so there is no work in it to keep.
    return undefined;
  }
}

/** Returns whether the browser had a lesson for this page. */
export function loadLesson() {
  const lesson = readNewEntry();
  if (lesson) lessonList.work = { ...lesson, current: 0 };
  return lesson !== undefined;
}

function followOtherTabs() {
  const lesson = trouble ? undefined : readNewEntry();
  if (lesson) {
    const current = Math.min(lessonList.work.current, lesson.drawings.length - 1);
    lessonList.make({ ...lesson, current });
    if (!isGuestShown()) goTo(lessonList, current);
    announce("Another tab has changed the lesson. In Draw, Undo takes that back.");
  }
  // The browser may have cleared its storage, and then the work has to be stored again.
  if (lastSeen && readStored(LESSON_KEY) === undefined) keptDrawings = undefined;
  update();
}

/** Stores the lesson if it has changed, and warns if that fails. */
export function keepLesson() {
  const lesson = lessonOf(lessonList.work);
  if (lesson.drawings !== keptDrawings || trouble) {
    setDataOfCopies(dataWithLesson(lesson));
    const [stored, entry] = [readStored(LESSON_KEY), { lesson, setAside }];
    if (stored !== undefined && JSON.stringify(stored) !== lastSeen) trouble = "conflict";
    else trouble = store(LESSON_KEY, entry) ? undefined : "refused";
    if (!trouble) lastSeen = JSON.stringify(entry);
    keptDrawings = lesson.drawings;
  }
  element("warning").hidden = !isAtRisk();
  element("warning-text").textContent = trouble ? TROUBLES[trouble] : "";
}

export function whereTheWorkIs() {
  if (isOriginal()) return isBlank(ORIGINAL) ? "Nothing to save yet" : "As saved in this file";
  // The page cannot tell whether a download was cancelled.
  if (isSaved()) return "Saved, if you kept the download";
  return trouble ? "Not kept, and not yet saved" : "Kept in this browser only; not yet saved";
}

export function watchStorage() {
  // A tab that was asleep hears of no storage, so it looks again when it wakes.
  for (const type of ["storage", "focus", "pageshow"]) {
    window.addEventListener(type, followOtherTabs);
  }
  window.addEventListener("beforeunload", (event) => {
    if (!isAtRisk()) return;
    event.preventDefault();
    // Older browsers ask only if this is set.
    event.returnValue = "unsaved";
  });
}
