// The work in hand. Every change comes here, and `storeAndShow` then stores it, puts it in the
// address, draws it and asks for its value.

import { joinFragment, setFragment } from "../address.js";
import { pageData } from "../data.js";
import { control, create, element, fillChooser, setWorksheet } from "../dom.js";
import { EngineError, showProgress, valuer } from "../engine.js";
import { say } from "../status.js";
import { paint, wholeView } from "./canvas.js";
import { countedEdges, excessOf, faintCount, graphOf, textOf, withTitle } from "./drawing.js";
import { hasChangedElsewhere, keepWork, keptWork } from "./keeping.js";
import { faintMessage, FIRST_STEP, verdictOf, WINNERS } from "./verdict.js";
import { UndoHistory, findByText, withCurrent } from "./work.js";

/** @import {Analysis, Drawing, Progress} from "../types.js" */
/** @import {Work} from "./work.js" */

const keptAtStart = keptWork();
export const undoHistory = new UndoHistory({
  drawings: keptAtStart.drawings,
  current: keptAtStart.current,
});
export let showsValues = keptAtStart.showsValues;

/** False if the browser has refused to store the work. */
let isKept = true;

export const currentDrawing = () => undoHistory.work.drawings[undoHistory.work.current];

/**
 * Makes a change that can be undone, unless the page has no room for it.
 * @param {Work} work
 * @param {"whole" | "same"} view As for `storeAndShow`.
 */
export function changeWork(work, view = "whole") {
  const excess = excessOf(work.drawings, pageData.limits);
  if (excess) return announce(`That cannot be done: ${excess}.`);
  undoHistory.make(work);
  storeAndShow(view);
}

/** @param {Drawing} drawing */
export const changeDrawing = (drawing) =>
  changeWork(withCurrent(undoHistory.work, drawing), "same");

/** The work as the latest key press in the title left it. @type {Work | undefined} */
let retitled;

/**
 * All that is typed in one go is one change.
 * @param {string} title
 */
export function retitle(title) {
  if (undoHistory.work === retitled) undoHistory.undo();
  changeDrawing(withTitle(currentDrawing(), title));
  retitled = undoHistory.work;
}

/** @param {"undo" | "redo"} way */
export function stepThroughChanges(way) {
  const before = undoHistory.work;
  undoHistory[way]();
  const { drawings, current } = undoHistory.work;
  const isSameOne = current === before.current && drawings.length === before.drawings.length;
  storeAndShow(isSameOne ? "same" : "whole");
}

/**
 * Puts another drawing of the list on the board. That is no change to undo.
 * @param {number} current
 */
export function chooseDrawing(current) {
  undoHistory.work = { ...undoHistory.work, current };
  storeAndShow("whole");
}

/** @param {boolean} isShown */
export function showValues(isShown) {
  showsValues = isShown;
  storeAndShow("same");
}

/**
 * Takes on what another tab has stored, which this tab would otherwise overwrite. Returns whether
 * there was anything.
 */
export function adoptOtherTabsWork() {
  if (!hasChangedElsewhere()) return false;
  const { drawings } = keptWork();
  const work = { drawings, current: Math.min(undoHistory.work.current, drawings.length - 1) };
  // Undoing an earlier change would bring back the whole list as it was, without that work.
  undoHistory.startFrom(findByText(work, textOf(currentDrawing())) ?? work);
  return true;
}

/**
 * @param {"whole" | "same"} view Whether to bring the whole drawing into view, or keep the view.
 */
export function storeAndShow(view) {
  isKept = keepWork({ ...undoHistory.work, showsValues });
  showWithoutStoring(view);
}

/**
 * This is for work that came from another tab. Storing that again could overwrite a later change.
 * @param {"whole" | "same"} view
 */
export function showWithoutStoring(view) {
  const drawing = currentDrawing();
  showAddressOfDrawing();
  setWorksheet("");
  drawEditorControls();
  const fitted = view === "whole" ? { view: wholeView(drawing) } : {};
  paint({ drawing, analysis: undefined, preview: undefined, ...fitted });
  const isEmpty = countedEdges(drawing).length === 0;
  if (showsValues && !isEmpty) {
    sayOfDrawing();
    valueDrawing(drawing);
  } else {
    valuer.stop();
    sayOfDrawing(isEmpty ? FIRST_STEP : "Values are hidden.");
  }
}

export const showAddressOfDrawing = () => setFragment(joinFragment(textOf(currentDrawing())));

function drawEditorControls() {
  const { drawings, current } = undoHistory.work;
  const drawing = drawings[current];
  const isEmpty = countedEdges(drawing).length === 0;
  const names = drawings.map(({ title }, index) => `${index + 1}. ${title || "Untitled"}`);
  fillChooser("Position", names, current);
  element("retry").hidden = true;
  // What is being typed may end in a space, which the title itself does not keep.
  if (withTitle(drawing, control("name").value).title !== drawing.title) {
    control("name").value = drawing.title;
  }
  control("values").checked = showsValues;
  control("undo-change").disabled = undoHistory.done.length === 0;
  control("redo-change").disabled = undoHistory.undone.length === 0;
  control("clear").disabled = drawing.edges.length === 0;
  control("why").disabled = isEmpty || !showsValues;
  control("play").disabled = isEmpty;
  control("earlier").disabled = current === 0;
  control("later").disabled = current === drawings.length - 1;
}

/**
 * A later call replaces this one's command, which then never answers. So the answer that does come
 * is always for the drawing on the board.
 * @param {Drawing} drawing
 */
async function valueDrawing(drawing) {
  try {
    const { output } = await valuer.run(["explain", "--json"], graphOf(drawing), {
      onProgress: sayProgress,
    });
    /** @type {Analysis} */
    const analysis = JSON.parse(output);
    sayValue(analysis.value, verdictOf(analysis));
    paint({ analysis });
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    sayOfDrawing(`${error.message} You can go on drawing.`);
    element("retry").hidden = !error.canRetry;
  }
}

/**
 * The value may be known long before every cut is.
 * @param {Progress} progress
 */
function sayProgress(progress) {
  showProgress(progress);
  if (progress.value && progress.outcome) sayValue(progress.value, WINNERS[progress.outcome]);
}

/** @type {(value: string, verdict: string) => void} */
function sayValue(value, verdict) {
  sayOfDrawing("Worth ", Object.assign(create("b", value), { id: "value" }), `. ${verdict}`);
}

/** What the status line says of the drawing itself. @type {(string | Node)[]} */
let description = [];

/**
 * Adds what must be said of the drawing, whatever else is.
 * @param {...(string | Node)} parts
 */
function sayOfDrawing(...parts) {
  const warning = isKept ? "" : "This browser cannot keep your work, so save it as text. ";
  description = [warning, ...parts, ` ${faintMessage(faintCount(currentDrawing()))}`.trimEnd()];
  say(...description);
}

/**
 * Says something until the next change, without taking the value away.
 * @param {string} news
 */
export function announce(news) {
  say(`${news} `, ...(document.body.dataset.mode === "draw" ? description : []));
}
