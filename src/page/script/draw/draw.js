// The view for drawing: showing the figure with its value, and what each of its controls does.

import { pickOut, showScene } from "../board/board.js";
import { control, create, element, setActions, setContent } from "../dom.js";
import { ask, valuationOf } from "../engine/values.js";
import {
  countedEdges,
  faintCount,
  isPlayable,
  orderedEdges,
  withTitle,
} from "../figure/drawing.js";
import { shortValue } from "../figure/fractions.js";
import { withEdges } from "../figure/edits.js";
import { PLAYERS } from "../figure/rules.js";
import { graphOf } from "../figure/text.js";
import { say } from "../frame/status.js";
import { knownValue, showOnNumberLine, showProgress, worthBlock } from "../frame/worth.js";
import {
  changeDrawing,
  shownDrawing,
  shownList,
  showsValues,
  stepThroughChanges,
} from "../lesson/workspace.js";
import { forgetCursor, showCursor } from "./keyboard.js";
import { chooseTool, TOOLS } from "./tools.js";

/** @import {Work} from "../lesson/work.js" */
/** @import {Cut, Player} from "../types.js" */

const FIRST_STEP = "Drag up from the ground to draw an edge, and then on from any dot.";

/** Of each player's best cuts, so many are named. */
const MOST_NAMED_CUTS = 4;

/** @param {boolean} isAnotherFigure */
export function showEditor(isAnotherFigure) {
  const drawing = shownDrawing();
  const isValued = showsValues() && isPlayable(drawing);
  const question = isValued ? { graph: graphOf(drawing), cuts: [] } : undefined;
  ask(question);
  const valuation = question && valuationOf(question);
  const known = valuation && knownValue(valuation);
  const best = valuation?.analysis?.cuts.filter((cut) => cut.best) ?? [];
  const bestOfEach = PLAYERS.map((player) => best.filter((cut) => cut.player === player[0]));

  const error = valuation?.error;
  const idle = isPlayable(drawing) ? "Values are hidden." : FIRST_STEP;
  say(
    known ? worthBlock(known) : isValued ? "" : idle,
    error ? ` ${error.message} You can go on drawing.` : "",
  );
  element("faint").textContent = faintMessage(faintCount(drawing));
  element("retry").hidden = !error?.canRetry;
  element("number-line").classList.toggle("unknown", !known);
  if (known) showOnNumberLine(known);
  setContent(element("best"), ...PLAYERS.flatMap((one, index) => bestRow(one, bestOfEach[index])));
  element("details").hidden = !isValued;
  showProgress(valuation);

  if (isAnotherFigure) forgetCursor();
  showScene(
    {
      edges: orderedEdges(drawing),
      counted: countedEdges(drawing).length,
      // A best cut that loses is not marked, so that it does not seem to be recommended.
      marked: best.filter(({ wins }) => wins).map(({ edge }) => edge - 1),
      named: bestOfEach
        .flatMap((cuts) => cuts.slice(0, MOST_NAMED_CUTS))
        .map(({ edge }) => edge - 1),
      pieces: valuation?.analysis?.pieces,
    },
    isAnotherFigure,
  );
  showCursor();

  // What is being typed may end in a space, which the title itself does not keep.
  if (withTitle(drawing, control("name").value).title !== drawing.title) {
    control("name").value = drawing.title;
  }
  control("undo-change").disabled = shownList.done.length === 0;
  control("redo-change").disabled = shownList.undone.length === 0;
  control("clear").disabled = drawing.edges.length === 0;
  element("why").hidden = !isValued;
}

/** @param {number} count */
function faintMessage(count) {
  if (count === 0) return "";
  const edges = count === 1 ? "A faint edge does" : `${count} faint edges do`;
  return `${edges} not reach the ground, or count. Edges join only at dots.`;
}

/**
 * Each number is a button that shows its edge.
 * @type {(player: Player, cuts: Cut[]) => Node[]}
 */
function bestRow(player, cuts) {
  if (cuts.length === 0) return [];
  /** @type {(string | Node)[]} */
  const items = cuts.slice(0, MOST_NAMED_CUTS).map(({ edge }) => {
    const attributes = { type: "button", value: edge, "aria-label": `Show edge ${edge}` };
    return create("button", attributes, `${edge}`);
  });
  if (cuts.length > items.length) items.push(`${cuts.length - items.length} more`);
  const before = (/** @type {number} */ index) => (index < items.length - 1 ? ", " : " or ");
  const lead = items.length === 1 ? "best cut " : "best ";
  const list = items.flatMap((item, index) => [index === 0 ? lead : before(index), item]);
  return [
    create("b", { class: player }, player),
    create("span", {}, " ", ...list, " "),
    create("span", { class: "soft" }, `leaves ${shortValue(cuts[0].value)} `),
  ];
}

/** The work as the latest key press in the title left it. @type {Work | undefined} */
let retitled;

/** All that is typed in one go is one change. */
function retitle() {
  if (shownList.work === retitled) shownList.undo();
  changeDrawing(withTitle(shownDrawing(), control("name").value));
  retitled = shownList.work;
}

export function watchDrawing() {
  chooseTool("Blue");
  for (const one of TOOLS) setActions({ [`tool-${one}`]: () => chooseTool(one) });
  setActions({
    "undo-change": () => stepThroughChanges("undo"),
    "redo-change": () => stepThroughChanges("redo"),
    clear: () => changeDrawing(withEdges(shownDrawing(), [])),
  });
  element("name").addEventListener("input", retitle);
  element("best").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) pickOut(Number(target.value) - 1);
  });
}
