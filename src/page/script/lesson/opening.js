// Bringing positions in: a whole lesson from a file, and more positions from *Add* or a paste.

import { followLink } from "../address.js";
import { control, element, setActions } from "../dom.js";
import { BLANK } from "../figure/drawing.js";
import { attempt, closeDialogs, dialogElement, showDialog } from "../frame/dialog.js";
import { isForPage } from "../frame/gestures.js";
import { announce } from "../frame/status.js";
import { replaceLesson, setAside } from "./keeping.js";
import { pastedFragment } from "./links.js";
import { migratedLesson, STORED_WORK } from "./migration.js";
import { MOST_TEXT_BYTES, randomPuzzles, readFile, readText } from "./reading.js";
import { withAdded, withBroughtIn } from "./work.js";
import { addGuestToLesson, changeLesson, lessonList, ORIGINAL, shownView } from "./workspace.js";

/** @import {Lesson} from "../types.js" */
/** @import {Reading} from "./reading.js" */

const NOT_ADDED = "This cannot be added";

/** @type {(lesson: Lesson, news: string, origin?: "file" | "page") => void} */
function replaceAndTell(lesson, news, origin = "page") {
  replaceLesson(lesson, origin);
  const undo = shownView === "draw" ? "Undo" : "In Draw, Undo";
  announce(`${news} ${undo} brings back the lesson that was here.`);
}

/** @param {string} notes */
function showNotes(notes) {
  closeDialogs();
  if (notes) showDialog("Opened, with a note", { text: notes });
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  await attempt("This cannot be opened", async () => {
    const { lesson, notes } = await readFile(file);
    replaceAndTell(lesson, `Opened ${file.name}.`, "file");
    showNotes(notes);
  });
}

/** @param {Reading} reading */
function addToLesson({ lesson, notes }) {
  changeLesson(withBroughtIn(lessonList.work, lesson.drawings));
  showNotes(notes);
}

/** @param {string} text */
async function addPasted(text) {
  const fragment = pastedFragment(text);
  if (fragment) {
    closeDialogs();
    return followLink(fragment);
  }
  // A text that is refused is given back, to be mended.
  const field = text.length <= MOST_TEXT_BYTES ? text : undefined;
  const again = field === undefined ? {} : { field, action: { name: "Add", run: addPasted } };
  await attempt(NOT_ADDED, async () => addToLesson(await readText(text)), again);
}

async function addExercises() {
  if (!["count", "size"].every((id) => control(id).reportValidity())) return;
  const words = [
    `--positions=${control("count").valueAsNumber}`,
    `--edges=${control("size").valueAsNumber}`,
    ...["kind", "shape"].map((id) => control(id).value).filter(Boolean),
  ];
  closeDialogs();
  await attempt(NOT_ADDED, async () => addToLesson(await readText(await randomPuzzles(words))));
}

/** @param {DragEvent} event */
const hasFiles = (event) => event.dataTransfer?.types.includes("Files");

export function watchOpening() {
  element("add-stored").hidden = !STORED_WORK;
  setActions({
    "new-lesson": () => replaceAndTell({ drawings: [BLANK] }, "This is a new lesson."),
    restore: () => replaceAndTell(ORIGINAL, "This is the lesson that the file came with."),
    "bring-back": () => replaceAndTell(setAside[0], "This is an earlier lesson of yours."),
    open: () => element("file").click(),
    file() {
      openFile(control("file").files?.[0]);
      // Otherwise choosing the same file again would be no change.
      control("file").value = "";
    },
    "add-empty": () =>
      attempt(NOT_ADDED, async () => changeLesson(withAdded(lessonList.work, [BLANK]))),
    "add-text": () =>
      showDialog("Paste trees, edges, a table or a link", {
        field: "",
        action: { name: "Add", run: addPasted },
      }),
    "add-random": () => dialogElement("exercises").showModal(),
    "add-exercises": addExercises,
    "add-stored": () =>
      attempt(NOT_ADDED, async () => {
        addToLesson({ lesson: await migratedLesson(STORED_WORK), notes: "" });
        element("add-stored").hidden = true;
      }),
    "add-guest": () => attempt(NOT_ADDED, async () => addGuestToLesson()),
  });
  // A form would do this by itself, but a frame may forbid forms.
  element("exercises").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    addExercises();
  });
  window.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    const isWanted = text && (shownView === "draw" || pastedFragment(text));
    if (isWanted && isForPage(event)) addPasted(text);
  });
  // A browser would otherwise leave the page, to show the file.
  window.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  window.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    const files = event.dataTransfer?.files ?? [];
    if (files.length === 1) openFile(files[0]);
    else announce("Drop one file at a time.");
  });
}
