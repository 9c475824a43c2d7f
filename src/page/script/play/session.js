// The game that is being played. Every control but Hint asks for a new address or changes the
// progress, and `show` draws the whole page from those. What needs values is drawn again when they
// come.

import { joinFragment, readFragment, setFragment, writeFragment } from "../address.js";
import { edgeElements } from "../board.js";
import { control, element, fillChooser } from "../dom.js";
import { EngineError, valuer } from "../engine.js";
import { later } from "../mode.js";
import { say } from "../status.js";
import {
  centreOn,
  drawGame,
  fitBoard,
  keepFocus,
  moveFocus,
  setUpLevel,
  showFall,
} from "./figures.js";
import { isPerson, isPersonsTurn, lastTurnOfPerson, losingTurn, replay, unvalued } from "./game.js";
import { hintMessage, progressMessage, reviewMessage } from "./messages.js";
import { afterCut, analyse, analysisOf, bestCut, cutsOf } from "./position.js";
import { NO_PROGRESS, openProgress, progress, remember } from "./progress.js";
import { drawValues, highlight, point } from "./values.js";

/** @import {Address} from "../address.js" */
/** @import {Lesson} from "../types.js" */
/** @import {Game} from "./game.js" */
/** @import {Progress} from "./progress.js" */

/** In milliseconds: how long the computer waits to show its choice, and then to cut. */
const SHOW_DELAY = 250;
const CUT_DELAY = 500;

/** @type {Game} */
export let game;
/** The text of the figure, if it came in the address and is not of the page's own lesson.
 * @type {string | undefined} */
export let linkedText;
/** It settles when the engine has valued the game, or has failed to. */
let valuing = Promise.resolve();
let timer = 0;
/** The game that was last thrown away, which Undo brings back. @type {Address | undefined} */
let abandoned;
/** What "Clear progress" forgot, until another game is begun. @type {Progress | undefined} */
let forgotten;

/**
 * @param {Lesson} lesson
 * @param {string} fragment That of the game. If it is empty, the last game goes on.
 * @param {string | undefined} text As `linkedText`.
 */
export function beginLesson(lesson, fragment, text) {
  linkedText = text;
  abandoned = forgotten = undefined;
  openProgress(text === undefined ? lesson : undefined);
  const address = readFragment(fragment || progress.lastFragment, lesson.levels.length);
  show(replay(lesson, address), true);
}

/** @param {string} fragment */
export function showEditedAddress(fragment) {
  const address = readFragment(fragment, game.lesson.levels.length);
  // Someone who edits only the level does not mean the old level's cuts to be made in the new one.
  const hasOldCuts = `${address.cuts}` === `${game.address.cuts}`;
  if (hasOldCuts && address.level !== game.address.level) address.cuts = [];
  show(replay(game.lesson, address));
}

/** @type {(next: Game, isBoardNew?: boolean) => void} */
function show(next, isBoardNew = next.position.level !== game.position.level) {
  game = next;
  if (isBoardNew) setUpLevel(game.position.level);
  remember({ lastFragment: writeFragment(game.address) });
  showAddress();
  drawGame(game);
  drawWithValues();
  fitBoard();
  if (isBoardNew) centreOnMover();
  if (unvalued(game).length > 0) valuing = valueGame(game);
  else valuer.stop();
}

/** @param {Game} asked */
async function valueGame(asked) {
  try {
    for (const position of unvalued(asked)) if (asked === game) await analyse(position);
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    if (asked !== game) return;
    say(`${error.message} Your game is kept.`);
    element("retry").hidden = !error.canRetry;
    return;
  }
  if (asked !== game) return;
  drawWithValues();
  if (document.activeElement === element("status")) keepFocus(game, null);
}

/** Draws all that depends on values, as far as they are known, and lets the computer reply. */
function drawWithValues() {
  drawControls();
  drawValues(game);
  say(progressMessage(game));
  const canReply = !game.isOver && !isPersonsTurn(game) && analysisOf(game.position);
  window.clearTimeout(timer);
  if (canReply) timer = later(reply, SHOW_DELAY);
}

export function drawControls() {
  const { levels } = game.lesson;
  const { won } = progress;
  element("title").textContent = game.position.level.title;
  const names = levels.map(({ name }, level) => (won.includes(level) ? "\u2713 " : "") + name);
  fillChooser("Level", names, game.address.level);
  const isFinished = won.length === levels.length;
  element("won").textContent = isFinished ? "All won!" : `${won.length} of ${levels.length} won`;
  element("forget").textContent = forgotten ? "Restore progress" : "Clear progress";
  element("retry").hidden = true;
  control("you").value = game.you;
  control("first").value = game.first;
  control("values").checked = progress.showsValues;
  control("hint").disabled = !isPersonsTurn(game);
  control("undo").disabled = lastTurnOfPerson(game) < 0 && !abandoned;
  control("review").disabled = !losingTurn(game);
  // A figure that came in the address has no next level, so that button goes on to a puzzle.
  const isLinked = linkedText !== undefined;
  element("forget").hidden = isLinked;
  element("puzzle").hidden = isLinked;
  element("edit").textContent = isLinked ? "Edit this figure" : "Edit a copy";
  element("next").textContent = isLinked ? "New puzzle" : "Next level";
  control("next").disabled = !isLinked && (!game.isOver || nextLevel() === undefined);
}

export const showAddress = () => setFragment(joinFragment(linkedText, writeFragment(game.address)));

export const centreOnMover = () =>
  centreOn(cutsOf(game.position, game.mover)[0] ?? game.position.standing[0]);

/** @param {Partial<Address>} changes */
export function change(changes) {
  const focused = document.activeElement;
  show(replay(game.lesson, { ...game.address, ...changes }));
  keepFocus(game, focused);
}

/**
 * Begins a game with no cuts. If that throws away one that was under way, Undo brings it back.
 * @param {Partial<Address>} changes
 */
export function startAfresh(changes) {
  const isDoneWith = game.isOver && "level" in changes;
  if (lastTurnOfPerson(game) >= 0) abandoned = isDoneWith ? undefined : game.address;
  change({ ...changes, cuts: [] });
}

/** The one after this. After the last, it is the first other level that is still to be won. */
export function nextLevel() {
  const { level } = game.address;
  const { levels } = game.lesson;
  if (level + 1 < levels.length) return level + 1;
  if (game.you === "both") return undefined;
  return [...levels.keys()].find((other) => other !== level && !progress.won.includes(other));
}

/** @param {number | undefined} level */
export function openLevel(level) {
  // A game against a friend stays one. Otherwise the level chooses the sides.
  const you = game.address.you === "both" ? "both" : undefined;
  startAfresh({ level, you, first: undefined });
}

/** @param {number} edge */
function cut(edge) {
  const after = afterCut(game.position, edge);
  const left = new Set(after.standing);
  game.position.standing.filter((other) => !left.has(other)).forEach(showFall);
  change({ cuts: after.cuts });
}

function reply() {
  const edge = bestCut(game.position, game.mover);
  highlight(edge);
  timer = later(() => cut(edge), CUT_DELAY);
}

/**
 * Makes the person's cut, if it is legal. Returns whether it was.
 * @param {number | undefined} edge
 */
export function choose(edge) {
  if (edge === undefined || !isPersonsTurn(game)) return false;
  const { owner } = game.position.level.edges[edge];
  if (!game.position.standing.includes(edge)) {
    say(`Edge ${edge + 1} has gone. It is ${game.mover}'s turn.`);
    return false;
  }
  if (owner !== game.mover) {
    say(`Edge ${edge + 1} is ${owner}'s, and it is ${game.mover}'s turn.`);
    return false;
  }
  abandoned = forgotten = undefined;
  cut(edge);
  // Only a cut that is made here earns a tick, and never one that came in a link.
  if (game.isOver && !isPerson(game.you, game.mover)) {
    remember({ won: [...new Set([...progress.won, game.address.level])] });
    change({});
  }
  return true;
}

export function undoTurn() {
  const turn = game.turns[lastTurnOfPerson(game)];
  const earlier = turn ? { cuts: turn.before.cuts } : abandoned;
  abandoned = undefined;
  change(earlier ?? {});
}

export async function hint() {
  const asked = game;
  if (!analysisOf(game.position)) await valuing;
  if (asked !== game || !analysisOf(game.position)) return;
  highlight(bestCut(game.position, game.mover));
  say(hintMessage(game));
}

export function review() {
  const slip = losingTurn(game);
  if (!slip) return;
  change({ cuts: slip.before.cuts });
  const best = bestCut(game.position, game.mover);
  moveFocus(edgeElements[best]);
  point(game.position, slip.edge);
  highlight(best);
  say(reviewMessage(game, slip));
}

export function forgetOrRestore() {
  const wanted = forgotten ?? NO_PROGRESS;
  forgotten = forgotten ? undefined : progress;
  remember(wanted);
  show(replay(game.lesson, readFragment(wanted.lastFragment, game.lesson.levels.length)));
}

/** @param {Partial<Progress>} changes */
export function changeSettings(changes) {
  remember(changes);
  change({});
}
