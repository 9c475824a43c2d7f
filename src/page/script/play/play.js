// The view for playing: showing the game, and what each of its controls does.

import { playNewPuzzle } from "../address.js";
import { board, pickOut, revealEdge, scene, showScene, targetEdge } from "../board/board.js";
import { edgeElements } from "../board/picture.js";
import { control, create, element, setActions, setContent } from "../dom.js";
import { ask, valuationOf } from "../engine/values.js";
import { isPlayable } from "../figure/drawing.js";
import { shortValue } from "../figure/fractions.js";
import { closeDialogs, showDialog } from "../frame/dialog.js";
import { isActivation, usesKeyboard } from "../frame/gestures.js";
import { say } from "../frame/status.js";
import { knownValue, showProgress, worthBlock } from "../frame/worth.js";
import { isWon, setWon } from "../lesson/wins.js";
import {
  goTo,
  isGuestShown,
  lessonList,
  shownDrawing,
  shownList,
  shownView,
  showsValues,
} from "../lesson/workspace.js";
import { update } from "../updates.js";
import { isPerson, isPersonsTurn, lastTurnOfPerson, losingTurn, unvalued } from "./game.js";
import { hintMessage, progressMessage, refusalMessage, reviewMessage } from "./messages.js";
import { analysisOf, bestCut, cutsOf, fallingWith, startOf } from "./position.js";
import {
  abandonedGame,
  chooseCut,
  forgetGames,
  game,
  makeRemark,
  nextLevel,
  remark,
  reviewLoss,
  settleGame,
  startAfresh,
  undoTurn,
} from "./session.js";

/** @import {BoardUse} from "../board/pointer.js" */
/** @import {Valuation} from "../engine/values.js" */
/** @import {Cut, Player, Side} from "../types.js" */
/** @import {Game} from "./game.js" */
/** @import {Remark} from "./session.js" */

/** The remark whose edge has been brought into view. @type {Remark | undefined} */
let revealedRemark;

/** @param {boolean} isAnotherFigure */
export function showGame(isAnotherFigure) {
  settleGame();
  const position = game?.position ?? startOf(shownDrawing());
  const question = game ? unvalued(game)[0] : isPlayable(shownDrawing()) ? position : undefined;
  ask(question);
  const error = question && valuationOf(question).error;
  const valuation = game && showsValues() ? valuationOf(position) : undefined;
  const isAdvised = remark && remark.kind !== "refusal" && analysisOf(position);
  const advised = game && isAdvised ? [bestCut(position, game.mover)] : [];

  const message = error ? failureMessage(error.fullText) : game ? gameMessage(game) : idleMessage();
  const numbers = [...message.matchAll(/edge (\d+)/gi)].map(([, number]) => Number(number) - 1);
  say(...withEmphasis(message, game?.mover));
  showScene(
    {
      edges: position.edges,
      counted: position.edges.length,
      standing: new Set(position.standing),
      usable: new Set(game && !game.isOver ? cutsOf(position, nextPerson(game)) : []),
      scar: game?.turns.at(-1)?.edge,
      marked: advised,
      named: [...advised, ...numbers],
      pointed: remark?.edge,
      pieces: valuation?.analysis?.pieces,
    },
    isAnotherFigure,
  );
  if (advised.length > 0 && remark !== revealedRemark) {
    // The person chooses the zoom, and only a hint, which they have asked for, may change it.
    revealEdge(advised[0], remark?.kind === "reply" ? "pan" : "zoom");
    revealedRemark = remark;
  }
  showProgress(valuation);
  showCuts(valuation, advised);
  showPlayControls();
  element("retry").hidden = !error?.canRetry;
}

/**
 * While the computer chooses, the person's edges can keep the focus.
 * @param {Game} game
 */
const nextPerson = ({ you, mover }) => (isPerson(you, mover) ? mover : /** @type {Player} */ (you));

/** @param {string} cause */
const failureMessage = (cause) =>
  `${cause.replace(/^Position 1\.\s+/, "")} ` +
  (game ? "Your game is kept." : "In the settings you can choose to play against a friend.");

const idleMessage = () =>
  isPlayable(shownDrawing()) ? "" : "There is nothing to play here yet. Draw a figure first.";

/** @param {Game} game */
function gameMessage(game) {
  const edge = remark?.edge ?? 0;
  if (remark?.kind === "refusal") return refusalMessage(game, edge);
  if (remark?.kind === "review") return reviewMessage(game, edge);
  if (remark?.kind === "hint" && analysisOf(game.position)) return hintMessage(game);
  return progressMessage(game);
}

/**
 * Sets in bold the sentence that says whose turn it is, or who has won.
 * @type {(message: string, mover?: Player) => (string | Node)[]}
 */
function withEmphasis(message, mover) {
  const parts = message.split(
    /((?:Your|Blue's|Red's) turn\.(?= Cut)|You win!|(?:Blue|Red) wins\.)/,
  );
  return parts.map((part, index) =>
    index % 2 === 0 ? part : create("b", { class: part.endsWith("turn.") ? `${mover}` : "" }, part),
  );
}

/**
 * Shows the value, and what each cut leaves.
 * @type {(valuation: Valuation | undefined, advised: number[]) => void}
 */
function showCuts(valuation, advised) {
  const known = valuation && knownValue(valuation);
  element("cuts").hidden = !valuation;
  setContent(element("cuts-worth"), known ? worthBlock(known) : "");
  // A small list shows only its first rows, so the mover's cuts come first, and the best of them
  // first.
  /** @param {Cut} cut */
  const rank = ({ player, best }) => (player === game?.mover[0] ? 0 : 2) + (best ? 0 : 1);
  const cuts = [...(valuation?.analysis?.cuts ?? [])].sort((a, b) => rank(a) - rank(b));
  const rows = cuts.map(({ edge, value, best }) => {
    const classes = `${best ? "best" : ""} ${advised.includes(edge - 1) ? "marked" : ""}`;
    const name = create("span", { class: scene.edges[edge - 1].owner }, `edge ${edge}`);
    const leaves = create("b", {}, shortValue(value));
    return create("li", { class: classes, "data-cut": edge }, name, " ", leaves);
  });
  setContent(element("rows"), ...rows);
}

function showPlayControls() {
  const hasCut = game !== undefined && lastTurnOfPerson(game) >= 0;
  const hasNext = nextLevel() !== undefined;
  control("you").value = game?.you ?? "";
  control("first").value = game?.first ?? "";
  control("hint").disabled = !game || !isPersonsTurn(game);
  control("undo").disabled = !hasCut && !abandonedGame();
  control("restart").disabled = !hasCut;
  control("forget").disabled = !lessonList.work.drawings.some(isWon);
  element("rules").hidden = hasCut || remark !== undefined;
  element("review").hidden = !game || !losingTurn(game);
  element("next").hidden = !game?.isOver || !(hasNext || isGuestShown());
  element("next").textContent = hasNext ? "Next level" : "Another puzzle";
}

/**
 * Where the focus goes if what had it can no longer be used: to an edge that can be cut, or after a
 * game to the next step. That is never *Start again*, which would erase the result.
 */
export function focusSuccessorsInPlay() {
  // Until the game is valued, it is not known whether there is a cut to go back to.
  const steps = game && unvalued(game).length === 0 ? ["review", "next"] : ["retry"];
  return [edgeElements[Math.min(...(scene.usable ?? []))], ...steps.map(element)];
}

/**
 * Lights an edge and its row, and fades what would fall with it.
 * @param {number | undefined} edge
 */
function pointAt(edge) {
  const pointed = edge !== undefined && scene.standing?.has(edge) ? edge : undefined;
  if (!game || pointed === scene.pointed) return;
  const falling = pointed === undefined ? [] : fallingWith(game.position, pointed);
  showScene({ ...scene, pointed, fading: new Set(falling.filter((other) => other !== pointed)) });
  for (const row of element("rows").children) {
    row.classList.toggle("pointed", cutOfRow(row) === pointed);
  }
}

/** @param {EventTarget | null} target */
function cutOfRow(target) {
  const row = target instanceof Element ? target.closest("[data-cut]") : null;
  return row ? Number(row.getAttribute("data-cut")) - 1 : undefined;
}

/** @type {BoardUse} */
export const PLAYING = { tap: chooseCut, hover: pointAt };

function clearProgress() {
  closeDialogs();
  lessonList.work.drawings.filter(isWon).forEach((drawing) => setWon(drawing, false));
  forgetGames();
  goTo(lessonList, 0);
  update();
}

export function watchPlaying() {
  setActions({
    hint: () => makeRemark({ kind: "hint" }),
    undo: undoTurn,
    restart: () => startAfresh({}),
    you: () => startAfresh({ you: /** @type {Side} */ (control("you").value), first: undefined }),
    first: () => startAfresh({ first: /** @type {Player} */ (control("first").value) }),
    review: () => edgeElements[reviewLoss() ?? -1]?.focus({ preventScroll: true }),
    puzzle: playNewPuzzle,
    next() {
      const level = nextLevel();
      if (level === undefined) return playNewPuzzle();
      goTo(shownList, level);
      update();
    },
    forget: () =>
      showDialog("Clear progress?", {
        text: "This forgets which figures of this lesson you have won. It cannot be undone.",
        action: { name: "Clear", run: clearProgress },
      }),
  });
  board.addEventListener("keydown", (event) => {
    const edge = targetEdge(event);
    if (shownView !== "play" || edge === undefined || !isActivation(event)) return;
    event.preventDefault();
    chooseCut(edge);
  });
  board.addEventListener("focusin", (event) => {
    const edge = targetEdge(event);
    if (edge === undefined || !usesKeyboard()) return;
    revealEdge(edge, "pan");
    if (shownView === "play") pointAt(edge);
  });
  board.addEventListener("focusout", () => shownView === "play" && pointAt(undefined));
  element("rows").addEventListener("mouseover", ({ target }) => pointAt(cutOfRow(target)));
  element("rows").addEventListener("mouseleave", ({ relatedTarget }) => {
    // In Firefox this event comes after the board has lit the edge that the mouse went to.
    if (!board.contains(/** @type {Node | null} */ (relatedTarget))) pointAt(undefined);
  });
  element("rows").addEventListener("click", ({ target }) => {
    const edge = cutOfRow(target);
    if (edge !== undefined) pickOut(edge);
  });
}
