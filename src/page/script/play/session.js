// The games that are being played, one for each figure, and what can be done in them.

import { showFall } from "../board/board.js";
import { countedEdges, isPlayable } from "../figure/drawing.js";
import { opponent } from "../figure/rules.js";
import { graphOf } from "../figure/text.js";
import { isWon, setWon } from "../lesson/wins.js";
import { switchCount, shownDrawing, shownList, shownView } from "../lesson/workspace.js";
import { update } from "../updates.js";
import { isPerson, isPersonsTurn, lastTurnOfPerson, losingTurn, replay } from "./game.js";
import { afterCut, analysisOf, bestCut, cutsOf, fallingWith, startOf } from "./position.js";

/** @import {Choices} from "../lesson/links.js" */
/** @import {DrawnEdge} from "../types.js" */
/** @import {Game} from "./game.js" */

/**
 * @typedef {object} Remark What the status is to speak of, until the game moves on.
 * @property {"hint" | "review" | "refusal" | "reply"} kind A reply is shown before it is made.
 * @property {number} [edge] The one that lost, or that could not be cut.
 */

/** In milliseconds: how long the computer waits to show its choice, and then to cut. */
const SHOW_DELAY = 250;
const CUT_DELAY = 500;

/**
 * By the figure's graph. `abandoned` is a game that was thrown away, which Undo brings back.
 * @type {Map<string, Choices & {abandoned?: Choices}>}
 */
const games = new Map();

/** The game on the board, as `settleGame` last found it. @type {Game | undefined} */
export let game;
/** @type {Remark | undefined} */
export let remark;
/**
 * What `game` was found from, so that it is found again only when one of them changes.
 * @type {{switchCount: number, graph: string, edges: DrawnEdge[], choices: Choices}}
 */
let settled = { switchCount: -1, graph: "", edges: [], choices: { cuts: [] } };
/** It is set while the computer's reply is on its way. */
let replyTimer = 0;

function presentChoices() {
  const graph = graphOf(shownDrawing());
  // A game against a friend stays one. Otherwise each figure chooses the sides.
  const you = settled.choices.you === "both" ? "both" : undefined;
  const choices = games.get(graph) ?? { you, cuts: [] };
  games.set(graph, choices);
  return choices;
}

/** @param {Choices & {abandoned?: Choices}} choices For the figure that is on the board. */
export function setChoices(choices) {
  games.set(graphOf(shownDrawing()), choices);
  game = undefined;
}

/**
 * What may go into the address. The cuts of a finished game would be its solution.
 * @returns {Choices}
 */
export function choicesToShare() {
  const { you, first, cuts } = settled.choices;
  return { you, first, cuts: game?.isOver ? [] : (game?.position.cuts ?? cuts) };
}

export function callOffReply() {
  window.clearTimeout(replyTimer);
  replyTimer = 0;
}

/** Brings `game` up to date, and lets the computer reply when it can. */
export function settleGame() {
  const drawing = shownDrawing();
  const hasMovedOn = settled.switchCount !== switchCount || settled.graph !== graphOf(drawing);
  // A game that is left unfinished can be taken up again, but a finished one starts afresh.
  if (hasMovedOn && game?.isOver) games.delete(settled.graph);
  const choices = presentChoices();
  // Moving a vertex or bending an edge changes the edges, and leaves the graph as it is.
  const edges = countedEdges(drawing);
  if (hasMovedOn || edges !== settled.edges || choices !== settled.choices) {
    callOffReply();
    game = remark = undefined;
  }
  settled = { switchCount, graph: graphOf(drawing), edges, choices };
  const { you = shownList.work.you, first = shownList.work.first, cuts } = choices;
  if (isPlayable(drawing)) game ??= replay(startOf(drawing), { you, first, cuts });
  if (game && !game.isOver && !isPersonsTurn(game) && analysisOf(game.position)) {
    const edge = bestCut(game.position, game.mover);
    replyTimer ||= window.setTimeout(() => showReply(edge), SHOW_DELAY);
  }
}

/** @param {number} edge */
function showReply(edge) {
  replyTimer = window.setTimeout(() => makeCut(edge), CUT_DELAY);
  makeRemark({ kind: "reply" });
}

/** @param {Remark} next */
export function makeRemark(next) {
  remark = next;
  update();
}

/** @param {Partial<Choices & {abandoned?: Choices}>} changes */
function changeGame(changes) {
  const { you, first, cuts } = presentChoices();
  setChoices({ you, first, cuts, ...changes });
  update();
}

/** @param {number} edge */
function makeCut(edge) {
  if (!game) return;
  fallingWith(game.position, edge).forEach(showFall);
  const after = afterCut(game.position, edge);
  // Only a cut that is made here earns a tick, and never one that came in a link.
  const next = opponent(game.mover);
  if (!isPerson(game.you, next) && cutsOf(after, next).length === 0) {
    setWon(shownDrawing(), true);
  }
  changeGame({ cuts: after.cuts, abandoned: isPersonsTurn(game) ? undefined : abandonedGame() });
}

export const abandonedGame = () => presentChoices().abandoned;

/**
 * Makes the person's cut, if it is legal. Returns whether it was.
 * @param {number} edge
 */
export function chooseCut(edge) {
  if (shownView !== "play" || !game || !isPersonsTurn(game)) return false;
  const isLegal = cutsOf(game.position, game.mover).includes(edge);
  if (isLegal) makeCut(edge);
  else makeRemark({ kind: "refusal", edge });
  return isLegal;
}

/**
 * Begins a game with no cuts. If that throws away one that was under way, Undo brings it back.
 * @param {Partial<Choices>} changes
 */
export function startAfresh(changes) {
  const isUnderWay = game && lastTurnOfPerson(game) >= 0;
  changeGame({ ...changes, cuts: [], abandoned: isUnderWay ? presentChoices() : abandonedGame() });
}

export function undoTurn() {
  const turn = game?.turns[lastTurnOfPerson(game)];
  changeGame(turn ? { cuts: turn.before.cuts } : { ...abandonedGame(), abandoned: undefined });
}

/** Goes back to just before the cut that lost. Returns the edge that would have won. */
export function reviewLoss() {
  const slip = game && losingTurn(game);
  if (!slip) return undefined;
  changeGame({ cuts: slip.before.cuts });
  makeRemark({ kind: "review", edge: slip.edge });
  return bestCut(slip.before, slip.player);
}

/** The next that can be played. After the last, it is the first other that is still to be won. */
export function nextLevel() {
  const { drawings, current } = shownList.work;
  const levels = [...drawings.keys()].filter((index) => isPlayable(drawings[index]));
  const isUnwon = (/** @type {number} */ index) => index !== current && !isWon(drawings[index]);
  const later = levels.find((index) => index > current);
  return later ?? (game?.you === "both" ? undefined : levels.find(isUnwon));
}

export function forgetGames() {
  games.clear();
  game = undefined;
  settled = { ...settled, choices: { cuts: [] } };
}
