// What the status says in a game. It quotes values only while "Show values" is on.

import { shortValue } from "../figure/fractions.js";
import { opponent } from "../figure/rules.js";
import { lessonScore } from "../lesson/list.js";
import { isWinUnstored } from "../lesson/wins.js";
import { isGuestShown, shownDrawing, showsValues } from "../lesson/workspace.js";
import { isPerson, lastTurnOfPerson, losingTurn, unvalued } from "./game.js";
import { analysisOf, bestCut, cutOf } from "./position.js";

/** @import {Game, Turn} from "./game.js" */

/**
 * The latest cut, and then whose turn it is or how the game ended.
 * @param {Game} game
 */
export function progressMessage(game) {
  const latest = game.turns.slice(-1).map(cutMessage);
  return [...latest, game.isOver ? resultMessage(game) : turnMessage(game)].join(" ");
}

/** @param {Turn} turn */
function cutMessage({ player, edge, before, after }) {
  const fallen = before.standing.length - after.standing.length - 1;
  return `${player} cut edge ${edge + 1}${fallen > 0 ? `, and ${fallen} more fell` : ""}.`;
}

/** @param {Game} game */
function turnMessage(game) {
  const { you, mover } = game;
  const warning = isLostFromStart(game) ? ` With these sides, ${you} cannot win this level.` : "";
  if (!isPerson(you, mover)) return `${mover} is choosing.${warning}`;
  const whose = you === "both" ? `${mover}'s turn` : "Your turn";
  const look = mover === "Blue" ? "solid blue" : "dashed red";
  return `${whose}. Cut a ${look} edge.${warning}`;
}

/**
 * Whether the computer is sure to win, although the person has not yet made a cut.
 * @param {Game} game
 */
function isLostFromStart(game) {
  const { you, mover, position } = game;
  const outcome = analysisOf(position)?.outcome;
  if (!outcome || you === "both" || lastTurnOfPerson(game) >= 0) return false;
  return outcome === "2" ? mover === you : outcome !== you[0];
}

/** @param {Game} game */
function resultMessage(game) {
  const { you, mover } = game;
  const end = `${mover} has nothing to cut.`;
  if (!isPerson(you, mover)) {
    const isFinished = !isGuestShown() && lessonScore().isAllWon;
    const finish = isFinished ? " You have won every level: the lesson is finished." : "";
    const isUnstored = isWinUnstored(shownDrawing());
    const caveat = isUnstored ? " This browser cannot keep wins once the page closes." : "";
    return `${end} You win!${finish}${caveat}`;
  }
  if (unvalued(game).length > 0) return `${end} ${opponent(mover)} wins.`;
  const slip = losingTurn(game);
  if (!slip) return `${end} ${opponent(mover)} wins. No cut could have saved ${mover}.`;
  const better = bestCut(slip.before, mover);
  const mistake = `Cutting edge ${slip.edge + 1} gave the win away`;
  return `${end} ${opponent(mover)} wins. ${mistake}; edge ${better + 1} would have won.`;
}

/** @param {Game} game */
export function hintMessage({ position, mover }) {
  const best = cutOf(position, bestCut(position, mover));
  const name = `edge ${best.edge}`;
  const leaves = `leaves ${shortValue(best.value)}`;
  if (best.wins) {
    return showsValues() ? `Cut ${name}: it ${leaves} and wins.` : `Cut ${name}, and you can win.`;
  }
  const detail = showsValues() ? `, which ${leaves}` : "";
  return `${mover} has no winning cut. The best is ${name}${detail}.`;
}

/**
 * @param {Game} game As it was before the slip.
 * @param {number} slip The edge that was cut.
 */
export function reviewMessage(game, slip) {
  const { value } = cutOf(game.position, slip);
  const detail = showsValues() ? ` left ${shortValue(value)} and` : "";
  return `Here edge ${slip + 1}${detail} lost. ${hintMessage(game)}`;
}

/**
 * Why the person cannot cut this edge.
 * @type {(game: Game, edge: number) => string}
 */
export function refusalMessage({ position, mover }, edge) {
  if (!position.standing.includes(edge)) return `Edge ${edge + 1} has gone. It is ${mover}'s turn.`;
  return `Edge ${edge + 1} is ${position.edges[edge].owner}'s, and it is ${mover}'s turn.`;
}
