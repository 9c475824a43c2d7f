// What the status line says. It quotes values only while "Show values" is on.

import { isPerson, lastTurnOfPerson, losingTurn } from "./game.js";
import { lesson } from "./lesson.js";
import { bestCut, gain, opponent } from "./position.js";
import { progress } from "./progress.js";
import { fraction } from "./table.js";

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
  const whose = you === "both" ? `${mover}'s turn` : `Your turn, ${mover}`;
  const look = mover === "Blue" ? "solid blue" : "dashed red";
  return `${whose}: tap or click a ${look} edge to cut it.${warning}`;
}

/**
 * Whether the computer is sure to win, although the person has not yet made a cut.
 * @param {Game} game
 */
function isLostFromStart(game) {
  const { you, mover, position } = game;
  if (you === "both" || lastTurnOfPerson(game) >= 0) return false;
  return position.value === 0n ? mover === you : gain(you, position.value) < 0n;
}

/** @param {Game} game */
function resultMessage(game) {
  const { you, mover } = game;
  const end = `${mover} has nothing to cut.`;
  if (!isPerson(you, mover)) {
    const isFinished = lesson.levels.length > 1 && progress.won.length === lesson.levels.length;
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
export function hintMessage({ position, mover }, best) {
  const name = `edge ${best.edge + 1}`;
  const leaves = `leaves ${fraction(position.level.table, best.value)}`;
  if (gain(mover, best.value) >= 0n) {
    return progress.showsValues
      ? `Cut ${name}: it ${leaves} and wins.`
      : `Cut ${name}, and you can win.`;
  }
  const detail = progress.showsValues ? `, which ${leaves}` : "";
  return `${mover} has no winning cut. The best is ${name}${detail}.`;
}

/**
 * @param {Game} game As it was before the slip.
 * @param {Turn} slip
 * @param {{edge: number, value: bigint}} best
 */
export function reviewMessage(game, slip, best) {
  const value = fraction(game.position.level.table, slip.after.value);
  const detail = progress.showsValues ? ` left ${value} and` : "";
  return `Here edge ${slip.edge + 1}${detail} lost. ${hintMessage(game, best)}`;
}
