// What the status line says. It quotes values only while "Show values" is on.

import { isPerson, losingTurn } from "./game.js";
import { bestCut, gain, opponent } from "./position.js";
import { fraction } from "./table.js";

/** @import {Game, Turn} from "./game.js" */

/**
 * The latest cut, and then whose turn it is or how the game ended.
 * @param {Game} game
 * @param {number} levels How many the lesson has.
 */
export function progressMessage(game, levels) {
  const latest = game.turns.slice(-1).map(cutMessage);
  return [...latest, game.isOver ? resultMessage(game, levels) : turnMessage(game)].join(" ");
}

/** @param {Turn} turn */
function cutMessage({ player, edge, before, after }) {
  const fallen = before.standing.length - after.standing.length - 1;
  return `${player} cut edge ${edge + 1}${fallen > 0 ? `, and ${fallen} more fell` : ""}.`;
}

/** @param {Game} game */
function turnMessage({ state, mover }) {
  if (!isPerson(state.you, mover)) return `${mover} is choosing.`;
  const whose = state.you === "both" ? `${mover}'s turn` : `Your turn, ${mover}`;
  const look = mover === "Blue" ? "solid blue" : "dashed red";
  return `${whose}: tap or click a ${look} edge to cut it.`;
}

/**
 * @param {Game} game
 * @param {number} levels
 */
function resultMessage(game, levels) {
  const { state, mover } = game;
  const end = `${mover} has nothing to cut.`;
  if (!isPerson(state.you, mover)) {
    const isFinished = levels > 1 && state.won.length === levels;
    const finish = isFinished ? " You have won every level: the lesson is finished." : "";
    return `${end} You win!${finish}`;
  }
  const slip = game.turns[losingTurn(game)];
  if (!slip) return `${end} ${opponent(mover)} wins. No cut could have saved ${mover}.`;
  const better = bestCut(slip.before, mover).edge;
  const mistake = `Cutting edge ${slip.edge + 1} gave the win away`;
  return `${end} ${opponent(mover)} wins. ${mistake}; edge ${better + 1} would have won.`;
}

/**
 * @param {Game} game
 * @param {{edge: number, value: bigint}} best
 */
export function hintMessage({ state, position, mover }, best) {
  const name = `edge ${best.edge + 1}`;
  const leaves = `leaves ${fraction(position.level.table, best.value)}`;
  if (gain(mover, best.value) >= 0n) {
    return state.showsValues
      ? `Cut ${name}: it ${leaves} and wins.`
      : `Cut ${name}, and you can win.`;
  }
  const detail = state.showsValues ? `, which ${leaves}` : "";
  return `${mover} has no winning cut. The best is ${name}${detail}.`;
}

/**
 * @param {Game} game As it was before the slip.
 * @param {Turn} slip
 * @param {{edge: number, value: bigint}} best
 */
export function reviewMessage(game, slip, best) {
  const value = fraction(game.position.level.table, slip.after.value);
  const detail = game.state.showsValues ? ` left ${value} and` : "";
  return `Here edge ${slip.edge + 1}${detail} lost. ${hintMessage(game, best)}`;
}
