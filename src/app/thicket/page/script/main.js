// Every control but Hint asks for a new state, and `show` draws the whole page from it.

import { board, drawBoard, edgeNear, fitBoard, setUpBoard, showFall, targetEdge } from "./board.js";
import { control, element } from "./dom.js";
import { isPersonsTurn, lastTurnOfPerson, losingTurn, replay } from "./game.js";
import { isActivation, keepFocus, repeatsTap, usesKeyboard, watchGestures } from "./gestures.js";
import { hintMessage, progressMessage, reviewMessage } from "./messages.js";
import { afterCut, bestCut, startingPosition } from "./position.js";
import { readFragment, writeFragment } from "./state.js";
import { drawValues, highlight, point, revealRow, targetRow } from "./values.js";

/** @import {Game} from "./game.js" */
/** @import {Player, Position} from "./position.js" */
/** @import {Lesson, Request, Side} from "./state.js" */

/** In milliseconds: how long the computer waits to show its choice, and then to cut. */
const SHOW_DELAY = 250;
const CUT_DELAY = 500;

/** @type {Lesson} */
const lesson = JSON.parse(element("data").textContent ?? "");

/** The level that is on the board. @type {{level: number, start: Position} | undefined} */
let opened;
/** @type {Game} */
let game;
let timer = 0;

/** @param {Request} request */
function show(request) {
  window.clearTimeout(timer);
  if (opened?.level !== request.level) {
    opened = { level: request.level, start: startingPosition(lesson.levels[request.level]) };
    setUpBoard(lesson.levels[request.level]);
  }
  game = replay(lesson, request, opened.start);
  drawControls();
  drawBoard(game);
  drawValues(game);
  fitBoard(game.state.isEnlarged);
  say(progressMessage(game, lesson.levels.length));
  if (!game.isOver && !isPersonsTurn(game)) timer = window.setTimeout(reply, SHOW_DELAY);
  try {
    history.replaceState(null, "", writeFragment(game.state));
  } catch {
    // Safari refuses after 100 changes in 30 seconds. A later change will bring it up to date.
  }
}

function showAddress() {
  const request = readFragment(location.hash, lesson.levels.length);
  // A link to a level takes no wins away.
  show({ ...request, won: [...request.won, ...(game?.state.won ?? [])] });
}

/** @param {Partial<Request>} changes */
function change(changes) {
  const focused = document.activeElement;
  show({ ...game.state, ...changes });
  keepFocus(focused);
}

function drawControls() {
  const { state } = game;
  const { levels } = lesson;
  element("title").textContent = levels[state.level].title;
  levels.forEach(({ name }, level) => {
    const tick = state.won.includes(level) ? "\u2713 " : "";
    element("level").children[level].textContent = tick + name;
  });
  const isFinished = state.won.length === levels.length;
  element("won").textContent = isFinished
    ? "All won!"
    : `${state.won.length} of ${levels.length} won`;
  control("level").value = `${state.level}`;
  control("you").value = state.you;
  control("first").value = state.first;
  control("values").checked = state.showsValues;
  control("enlarge").checked = state.isEnlarged;
  control("hint").disabled = !isPersonsTurn(game);
  control("undo").disabled = lastTurnOfPerson(game) < 0;
  control("review").disabled = losingTurn(game) < 0;
  control("next").disabled = !game.isOver || nextLevel() === undefined;
}

/** @param {string} text */
function say(text) {
  element("status").textContent = text;
}

/** The one after this. After the last, it is the first other level that is still to be won. */
function nextLevel() {
  const { level, you, won } = game.state;
  if (level + 1 < lesson.levels.length) return level + 1;
  if (you === "both") return undefined;
  return [...lesson.levels.keys()].find((other) => other !== level && !won.includes(other));
}

/** @param {number | undefined} level */
function openLevel(level) {
  // A game against a friend stays one. Otherwise the level chooses the sides.
  const you = game.state.you === "both" ? "both" : undefined;
  change({ level, you, first: undefined, cuts: [] });
}

/** @param {number} edge */
function cut(edge) {
  const left = new Set(afterCut(game.position, edge).standing);
  game.position.standing.filter((other) => !left.has(other)).forEach(showFall);
  change({ cuts: [...game.state.cuts, edge] });
}

function reply() {
  const { edge } = bestCut(game.position, game.mover);
  highlight(edge);
  timer = window.setTimeout(() => cut(edge), CUT_DELAY);
}

/** @param {number | undefined} edge */
function choose(edge) {
  if (edge === undefined || !isPersonsTurn(game)) return;
  const { owner } = game.position.level.edges[edge];
  if (owner === game.mover) cut(edge);
  else say(`Edge ${edge + 1} is ${owner}'s, and it is ${game.mover}'s turn.`);
}

/** @param {number} turn */
const goBackTo = (turn) => change({ cuts: game.state.cuts.slice(0, turn) });

function hint() {
  const best = bestCut(game.position, game.mover);
  highlight(best.edge);
  say(hintMessage(game, best));
}

function review() {
  const slip = game.turns[losingTurn(game)];
  goBackTo(losingTurn(game));
  const best = bestCut(game.position, game.mover);
  point(game.position, slip.edge);
  highlight(best.edge);
  say(reviewMessage(game, slip, best));
}

/** @param {number | undefined} edge */
function pointOnBoard(edge) {
  point(game.position, edge);
  revealRow(edge);
}

board.addEventListener("click", (event) => {
  if (repeatsTap(event)) return;
  // A click that a screen reader makes goes to the edge's element, and may have no coordinates.
  const clicked = event.detail === 0 ? targetEdge(event) : undefined;
  choose(clicked ?? edgeNear(event, game.position.standing));
});
board.addEventListener("keydown", (event) => {
  if (!isActivation(event)) return;
  event.preventDefault();
  choose(targetEdge(event));
});
// A finger does not hover, so what it lit would stay lit.
board.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "touch") pointOnBoard(edgeNear(event, game.position.standing));
});
board.addEventListener("pointerleave", () => pointOnBoard(undefined));
board.addEventListener("focusin", (event) => usesKeyboard() && pointOnBoard(targetEdge(event)));
board.addEventListener("focusout", () => pointOnBoard(undefined));
element("rows").addEventListener("mouseover", (event) => point(game.position, targetRow(event)));
element("rows").addEventListener("mouseleave", ({ relatedTarget }) => {
  // In Firefox this event comes after the board has lit the edge that the mouse went to.
  if (!board.contains(/** @type {Node | null} */ (relatedTarget))) point(game.position, undefined);
});

element("hint").onclick = hint;
element("undo").onclick = () => goBackTo(lastTurnOfPerson(game));
element("restart").onclick = () => goBackTo(0);
element("review").onclick = review;
element("next").onclick = () => openLevel(nextLevel());
element("level").onchange = () => openLevel(Number(control("level").value));
element("you").onchange = () =>
  change({ you: /** @type {Side} */ (control("you").value), cuts: [] });
element("first").onchange = () =>
  change({ first: /** @type {Player} */ (control("first").value), cuts: [] });
element("values").onchange = () => change({ showsValues: control("values").checked });
element("enlarge").onchange = () => change({ isEnlarged: control("enlarge").checked });

window.addEventListener("resize", () => fitBoard(game.state.isEnlarged));
window.addEventListener("hashchange", showAddress);
// After Back, a browser may put old choices into the controls.
window.addEventListener("pageshow", drawControls);

watchGestures();
element("level").append(...lesson.levels.map((_, level) => new Option("", `${level}`)));
element("levels").hidden = lesson.levels.length === 1;
showAddress();
