// Keeping the lesson in the browser between visits, sharing it between tabs, and saying where it
// is.
//
// A tab stores its lesson only over what it last saw there. It takes on another tab's lesson only
// if all its own work has been stored, and then as a change that can be undone. So neither tab
// overwrites the other's work.

import { dataWithLesson, setDataOfCopies } from "../data.js";
import { element } from "../dom.js";
import { memoized } from "../figure/drawing.js";
import { announce } from "../frame/status.js";
import { hashOf, readStored, store } from "../storage.js";
import { update } from "../updates.js";
import { checkedLesson } from "./checking.js";
import {
  changeSettings,
  LESSON_KEY,
  refreshSavedHashes,
  settings,
  shareKeyWithCopies,
} from "./settings.js";
import { isBlank, lessonOf } from "./work.js";
import {
  changeLesson,
  checkRoomFor,
  goTo,
  isGuestShown,
  lessonList,
  ORIGINAL,
} from "./workspace.js";

/** @import {Drawing, Lesson} from "../types.js" */

const TROUBLES = {
  refused: "This browser cannot keep your work.",
  conflict: "Another tab has changed this lesson too, so this browser cannot keep your work.",
};

const MOST_SET_ASIDE = 10;

/**
 * The lessons that others have taken the place of, the latest first. Unlike Undo, these outlast a
 * reload.
 * @type {Lesson[]}
 */
export let setAside = [];

/** The entry as this tab last read or wrote it, as JSON. @type {string | undefined} */
let lastSeen;
/**
 * The drawings that were last loaded, or last given to the storage.
 * @type {Drawing[] | undefined}
 */
let keptDrawings = ORIGINAL.drawings;
/** @type {keyof typeof TROUBLES | undefined} */
let trouble;

const hashOfDrawing = memoized((/** @type {Drawing} */ one) => hashOf(JSON.stringify(one)));

/** @param {Lesson} lesson */
const hashOfLesson = ({ drawings, you, first }) =>
  hashOf(`${drawings.map(hashOfDrawing)} ${you} ${first}`);

export const isOriginal = () => hashOfLesson(lessonList.work) === hashOfLesson(ORIGINAL);
const isAsOpened = () => isOriginal() || hashOfLesson(lessonList.work) === settings.openedHash;
const isDownloaded = () => hashOfLesson(lessonList.work) === settings.downloadedHash;
const isAtRisk = () => trouble !== undefined && !isAsOpened() && !isDownloaded();

export function noteDownload() {
  shareKeyWithCopies();
  changeSettings({ downloadedHash: hashOfLesson(lessonList.work) });
  update();
}

/**
 * The lesson that was here is set aside, unless a file is known to hold it. A download is not known
 * to, since it may have been cancelled.
 * @param {Lesson} lesson
 * @param {"file" | "page"} origin
 */
export function replaceLesson(lesson, origin) {
  const isWorthKeeping = !isAsOpened() && !isBlank(lessonList.work);
  const replaced = isWorthKeeping ? [lessonOf(lessonList.work)] : [];
  const others = setAside.filter((one) => one !== lesson);
  // When one is brought back, the replaced one goes last, so that each of them comes in turn.
  const all = setAside.includes(lesson) ? [...others, ...replaced] : [...replaced, ...others];
  checkRoomFor(lesson);
  setAside = all.slice(0, MOST_SET_ASIDE);
  if (origin === "file") changeSettings({ openedHash: hashOfLesson(lesson) });
  changeLesson({ ...lesson, current: 0 });
}

/**
 * The browser's own Save Page gives no warning, so the document is always ready for it.
 * @param {Lesson} lesson
 */
function prepareCopies(lesson) {
  setDataOfCopies(dataWithLesson(lesson));
  shareKeyWithCopies();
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
    prepareCopies(lesson);
    setAside = entry.setAside.map(checkedLesson);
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
    const { drawings, current: before } = lessonList.work;
    const isSame = (/** @type {Drawing} */ one) =>
      one !== undefined && hashOfDrawing(one) === hashOfDrawing(drawings[before]);
    // This tab stays with its figure, wherever in the list that now is.
    const moved = isSame(lesson.drawings[before]) ? before : lesson.drawings.findIndex(isSame);
    const current = moved >= 0 ? moved : Math.min(before, lesson.drawings.length - 1);
    lessonList.make({ ...lesson, current });
    if (!isGuestShown()) {
      if (moved < 0) goTo(lessonList, current);
      announce("Another tab has changed the lesson. In Draw, Undo takes that back.");
    }
  }
  refreshSavedHashes();
  // The browser may have cleared its storage, and then the work has to be stored again.
  if (lastSeen && readStored(LESSON_KEY) === undefined) keptDrawings = undefined;
  update();
}

/** Stores the lesson if it has changed, and warns if that fails. */
export function keepLesson() {
  const lesson = lessonOf(lessonList.work);
  if (lesson.drawings !== keptDrawings || trouble) {
    prepareCopies(lesson);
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
  if (isBlank(lessonList.work)) return "Nothing to save yet";
  if (isAsOpened()) return "As saved in the file you opened";
  // The page cannot tell whether a download was cancelled.
  if (isDownloaded()) return "Saved, if you kept the download";
  return trouble ? "Not kept, and not yet saved" : "Kept in this browser only; not yet saved";
}

export function watchStorage() {
  // A tab that was asleep hears of no storage, so it looks again when it wakes.
  for (const type of ["storage", "focus", "pageshow"]) {
    window.addEventListener(type, followOtherTabs);
  }
  window.addEventListener("beforeunload", (event) => {
    if (!isAtRisk() && !(trouble && setAside.length > 0)) return;
    event.preventDefault();
    // Older browsers ask only if this is set.
    event.returnValue = "unsaved";
  });
}
