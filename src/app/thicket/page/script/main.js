// Every control but Hint asks for a new address or changes the progress, and `show` draws the whole
// page from those.

import { readFragment, setFragment, writeFragment } from "./address.js";
import { board, drawBoard, edgeElements, edgeNear, fitBoard, setUpBoard } from "./board.js";
import { showFall, targetEdge } from "./board.js";
import { control, element } from "./dom.js";
import { isPerson, isPersonsTurn, lastTurnOfPerson, losingTurn, replay } from "./game.js";
import { isActivation, keepFocus, moveFocus, onTap } from "./gestures.js";
import { usesKeyboard, watchGestures } from "./gestures.js";
import { lesson } from "./lesson.js";
import { hintMessage, progressMessage, reviewMessage } from "./messages.js";
import { afterCut, bestCut, startingPosition } from "./position.js";
import { NO_PROGRESS, progress, recall, remember } from "./progress.js";
import { drawValues, highlight, point, revealRow, targetRow } from "./values.js";

/** @import {Address, Side} from "./address.js" */
/** @import {Game} from "./game.js" */
/** @import {Player, Position} from "./position.js" */
/** @import {Progress} from "./progress.js" */

/** In milliseconds: how long the computer waits to show its choice, and then to cut. */
const SHOW_DELAY = 250;
const CUT_DELAY = 500;

/** The level that is on the board. @type {{level: number, start: Position} | undefined} */
let opened;
/** @type {Game} */
let game;
let timer = 0;

/** @param {Address} address */
function show(address) {
  window.clearTimeout(timer);
  const { level } = address;
  if (opened?.level !== level) {
    opened = { level, start: startingPosition(lesson.levels[level]) };
    setUpBoard(lesson.levels[level]);
    element("list").scrollTo(0, 0);
  }
  game = replay(address, opened.start);
  remember({ lastFragment: writeFragment(game.address) });
  setFragment(progress.lastFragment);
  drawControls();
  drawBoard(game);
  drawValues(game);
  fitBoard();
  say(progressMessage(game));
  if (!game.isOver && !isPersonsTurn(game)) timer = window.setTimeout(reply, SHOW_DELAY);
}

function showEditedAddress() {
  const address = readFragment(location.hash, lesson.levels.length);
  // Someone who edits only the level does not mean the old level's cuts to be made in the new one.
  const hasOldCuts = `${address.cuts}` === `${game.address.cuts}`;
  show(hasOldCuts && address.level !== game.address.level ? { ...address, cuts: [] } : address);
}

/** @param {Partial<Address>} changes */
function change(changes) {
  const focused = document.activeElement;
  show({ ...game.address, ...changes });
  keepFocus(focused);
}

/** @param {Partial<Progress>} changes */
function changeSettings(changes) {
  remember(changes);
  change({});
  // On a small screen the settings are below what they change.
  window.scrollTo(0, 0);
}

function drawControls() {
  const { levels } = lesson;
  const { won } = progress;
  element("title").textContent = levels[game.address.level].title;
  levels.forEach(({ name }, level) => {
    const tick = won.includes(level) ? "\u2713 " : "";
    element("level").children[level].textContent = tick + name;
  });
  const isFinished = won.length === levels.length;
  element("won").textContent = isFinished ? "All won!" : `${won.length} of ${levels.length} won`;
  control("level").value = `${game.address.level}`;
  control("you").value = game.you;
  control("first").value = game.first;
  control("values").checked = progress.showsValues;
  control("enlarge").checked = progress.isEnlarged;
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
  const { level } = game.address;
  if (level + 1 < lesson.levels.length) return level + 1;
  if (game.you === "both") return undefined;
  return [...lesson.levels.keys()].find(
    (other) => other !== level && !progress.won.includes(other),
  );
}

/** @param {number | undefined} level */
function openLevel(level) {
  // A game against a friend stays one. Otherwise the level chooses the sides.
  const you = game.address.you === "both" ? "both" : undefined;
  change({ level, you, first: undefined, cuts: [] });
}

/** @param {number} edge */
function cut(edge) {
  const left = new Set(afterCut(game.position, edge).standing);
  game.position.standing.filter((other) => !left.has(other)).forEach(showFall);
  change({ cuts: [...game.address.cuts, edge] });
}

function reply() {
  const { edge } = bestCut(game.position, game.mover);
  highlight(edge);
  timer = window.setTimeout(() => cut(edge), CUT_DELAY);
}

/**
 * Makes the person's cut, if it is legal. Returns whether it was.
 * @param {number | undefined} edge
 */
function choose(edge) {
  if (edge === undefined || !isPersonsTurn(game)) return false;
  const { owner } = game.position.level.edges[edge];
  if (owner !== game.mover) {
    say(`Edge ${edge + 1} is ${owner}'s, and it is ${game.mover}'s turn.`);
    return false;
  }
  cut(edge);
  // Only a cut that is made here earns a tick, and never one that came in a link.
  if (game.isOver && !isPerson(game.you, game.mover)) {
    remember({ won: [...new Set([...progress.won, game.address.level])] });
    change({});
  }
  return true;
}

/** @param {number} turn */
const goBackTo = (turn) => change({ cuts: game.address.cuts.slice(0, turn) });

function hint() {
  const best = bestCut(game.position, game.mover);
  highlight(best.edge);
  say(hintMessage(game, best));
}

function review() {
  const slip = game.turns[losingTurn(game)];
  goBackTo(losingTurn(game));
  const best = bestCut(game.position, game.mover);
  moveFocus(edgeElements[best.edge]);
  point(game.position, slip.edge);
  highlight(best.edge);
  say(reviewMessage(game, slip, best));
}

/** @param {number | undefined} edge */
function pointOnBoard(edge) {
  point(game.position, edge);
  revealRow(edge);
}

onTap(board, (click, pointer) =>
  choose(pointer ? edgeNear(pointer, game.position.standing) : targetEdge(click)),
);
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
onTap(element("undo"), () => {
  goBackTo(lastTurnOfPerson(game));
  return true;
});
element("restart").onclick = () => goBackTo(0);
element("review").onclick = review;
element("next").onclick = () => openLevel(nextLevel());
element("level").onchange = () => openLevel(Number(control("level").value));
element("you").onchange = () =>
  change({ you: /** @type {Side} */ (control("you").value), first: undefined, cuts: [] });
element("first").onchange = () =>
  change({ first: /** @type {Player} */ (control("first").value), cuts: [] });
element("values").onchange = () => changeSettings({ showsValues: control("values").checked });
element("enlarge").onchange = () => changeSettings({ isEnlarged: control("enlarge").checked });
element("zoom").onclick = () => changeSettings({ isEnlarged: !progress.isEnlarged });
element("more").onclick = () => element("settings").scrollIntoView({ block: "nearest" });
element("forget").onclick = () => {
  remember(NO_PROGRESS);
  show({ level: 0, cuts: [] });
};

// A browser may print the address in the footer, where its side or its cuts would give a win away.
window.addEventListener("beforeprint", () => setFragment(""));
window.addEventListener("afterprint", () => setFragment(writeFragment(game.address)));
window.addEventListener("resize", fitBoard);
window.addEventListener("hashchange", showEditedAddress);
// After Back, a browser may put old choices into the controls.
window.addEventListener("pageshow", drawControls);

watchGestures();
element("level").append(...lesson.levels.map((_, level) => new Option("", `${level}`)));
element("levels").hidden = lesson.levels.length === 1;
show(readFragment(location.hash || recall().lastFragment, lesson.levels.length));
