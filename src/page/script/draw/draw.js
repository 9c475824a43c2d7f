// The mode for drawing, and what each of its controls does.

import { joinFragment, linkTo, setFragment } from "../address.js";
import { board } from "../board.js";
import { copyLink, showDialog } from "../dialog.js";
import { control, element } from "../dom.js";
import { allowMoreTime } from "../engine.js";
import { isTyping } from "../gestures.js";
import { enterMode, listen, setActions } from "../mode.js";
import { canvas, paint, wholeView } from "./canvas.js";
import { BLANK, textOf } from "./drawing.js";
import {
  adoptOtherTabsWork,
  changeDrawing,
  undoHistory,
  changeWork,
  chooseDrawing,
  currentDrawing,
  retitle,
  showAddressOfDrawing,
  showsValues,
  showValues,
  showWithoutStoring,
  storeAndShow,
  stepThroughChanges,
} from "./editor.js";
import { HELP } from "./help.js";
import { listenToKeyboard } from "./keyboard.js";
import { openChosenFile, openPaste } from "./opening.js";
import { listenToPointer } from "./pointer.js";
import { explainDrawing, printAll, reportDone, saveFigure, savePage, saveText } from "./saving.js";
import { chooseTool, tool, TOOLS } from "./tools.js";
import { zoomed } from "./view.js";
import { withAdded, withCurrentAt, withoutCurrent } from "./work.js";

const ZOOM_FACTOR = Math.SQRT2;

export function openEditor() {
  if (document.body.dataset.mode === "draw") return;
  enterMode("draw");
  board.classList.remove("enlarged");
  element("levels").hidden = false;
  element("puzzle").hidden = false;
  chooseTool(tool);
  listenToPointer();
  listenToKeyboard();
  listenToEditorControls();
  listenToWindow();
  adoptOtherTabsWork();
  storeAndShow("whole");
}

function listenToEditorControls() {
  listen(element("name"), "input", () => retitle(control("name").value));
  for (const one of TOOLS) setActions({ [`tool-${one}`]: () => chooseTool(one) });
  setActions({
    smaller: () => paint({ view: zoomed(canvas.view, 1 / ZOOM_FACTOR) }),
    larger: () => paint({ view: zoomed(canvas.view, ZOOM_FACTOR) }),
    "undo-change": () => stepThroughChanges("undo"),
    "redo-change": () => stepThroughChanges("redo"),
    clear: () => changeDrawing({ ...currentDrawing(), edges: [] }),
    why: explainDrawing,
    play() {
      // After a try that failed, the address is still the game's, and setting it would do nothing.
      showAddressOfDrawing();
      location.hash = joinFragment(textOf(currentDrawing()), "#level=1");
    },
    values: () => showValues(control("values").checked),
    help: () => showDialog("Drawing", { text: HELP }),
    retry() {
      allowMoreTime();
      storeAndShow("same");
    },

    level: () => chooseDrawing(Number(control("level").value)),
    add: () => changeWork(withAdded(undoHistory.work, [BLANK])),
    remove: () => changeWork(withoutCurrent(undoHistory.work)),
    earlier: () => changeWork(withCurrentAt(undoHistory.work, undoHistory.work.current - 1)),
    later: () => changeWork(withCurrentAt(undoHistory.work, undoHistory.work.current + 1)),

    open: () => element("file").click(),
    file: openChosenFile,
    paste: () => showDialog("Paste trees, edges or a table", { field: "", accept: openPaste }),
    save: saveText,
    svg: () => saveFigure("svg"),
    png: () => saveFigure("png"),
    tikz: () => saveFigure("tex"),
    "print-sheet": () => printAll("worksheet"),
    "print-key": () => printAll("key"),
    "save-page": savePage,
    async copy() {
      const drawing = currentDrawing();
      // Whoever is sent a puzzle must not see it open with its answer.
      const [game, what] = showsValues ? ["", "this figure"] : ["#level=1", "play this figure"];
      const isCopied = await copyLink(linkTo(joinFragment(textOf(drawing), game)), what);
      if (isCopied) reportDone(`Copied a link to ${what}.`, [drawing]);
    },
  });
}

function listenToWindow() {
  /** @param {Event} event */
  const isForEditor = (event) => !isTyping(event) && !element("dialog").hasAttribute("open");
  listen(window, "keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    if (!isForEditor(event)) return;
    event.preventDefault();
    stepThroughChanges(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  listen(window, "paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && isForEditor(event)) openPaste(text);
  });
  // A tab that was asleep hears of no storage, so it looks again when it wakes.
  for (const type of /** @type {const} */ (["storage", "focus", "pageshow"])) {
    listen(window, type, () => adoptOtherTabsWork() && showWithoutStoring("whole"));
  }
  listen(window, "resize", () => paint({ view: wholeView(canvas.drawing) }));
  // A browser may print the address in the footer, and this one is long.
  listen(window, "beforeprint", () => setFragment(""));
  listen(window, "afterprint", showAddressOfDrawing);
}
