// Playing through the cuts that have been made, to find out how the game stands.

import { valuationOf } from "../engine/values.js";
import { opponent } from "../figure/rules.js";
import { afterCut, analysisOf, cutOf, cutsOf } from "./position.js";

/** @import {Choices} from "../lesson/links.js" */
/** @import {Player, Side} from "../types.js" */
/** @import {Position} from "./position.js" */

/**
 * @typedef {{player: Player, edge: number, before: Position, after: Position}} Turn
 *
 * @typedef {object} Game
 * @property {Side} you
 * @property {Player} first
 * @property {Turn[]} turns
 * @property {Position} position
 * @property {Player} mover If the game is over, this is the loser.
 * @property {boolean} isOver
 */

/** @type {(you: Side, player: Player) => boolean} */
export const isPerson = (you, player) => you === "both" || you === player;

/**
 * If `you` or `first` is missing, it is chosen so that the person can win. That has to wait until
 * the engine knows who wins.
 * @type {(start: Position, choices: Choices) => {you: Side, first: Player} | undefined}
 */
function chooseSides(start, { you, first }) {
  if (you === "both") return { you, first: first ?? "Blue" };
  if (you && first) return { you, first };
  const { analysis, progress } = valuationOf(start);
  const outcome = (analysis ?? progress)?.outcome;
  if (!outcome) return undefined;
  you ??= outcome === "2" ? opponent(first ?? "Red") : outcome === "B" ? "Blue" : "Red";
  return { you, first: first ?? (outcome === "2" ? opponent(you) : you) };
}

/**
 * Plays the cuts up to the first illegal one. There is no game until the sides are known.
 * @type {(start: Position, choices: Choices) => Game | undefined}
 */
export function replay(start, choices) {
  const sides = chooseSides(start, choices);
  if (!sides) return undefined;
  const turns = [];
  let position = start;
  let mover = sides.first;
  for (const edge of choices.cuts) {
    if (!cutsOf(position, mover).includes(edge)) break;
    const after = afterCut(position, edge);
    turns.push({ player: mover, edge, before: position, after });
    position = after;
    mover = opponent(mover);
  }
  return { ...sides, turns, position, mover, isOver: cutsOf(position, mover).length === 0 };
}

/** @param {Game} game */
export const isPersonsTurn = ({ you, mover, isOver }) => !isOver && isPerson(you, mover);

/**
 * The index of the last turn that a person took, or -1.
 * @param {Game} game
 */
export const lastTurnOfPerson = ({ you, turns }) =>
  turns.findLastIndex(({ player }) => isPerson(you, player));

/**
 * If a person has lost, their turns.
 * @param {Game} game
 */
const turnsOfLoser = ({ you, turns, mover, isOver }) =>
  isOver && isPerson(you, mover) ? turns.filter(({ player }) => player === mover) : [];

/**
 * The positions that the engine has yet to analyse: the present one, and those that show where a
 * lost game went wrong.
 * @param {Game} game
 */
export function unvalued(game) {
  const needed = [game.position, ...turnsOfLoser(game).map(({ before }) => before)];
  return needed.filter((position) => !analysisOf(position));
}

/**
 * If a person has lost, the last turn in which they gave a win away, if there is one.
 * @param {Game} game
 */
export function losingTurn(game) {
  if (unvalued(game).length > 0) return undefined;
  return turnsOfLoser(game).findLast(
    ({ player, edge, before }) =>
      analysisOf(before)?.outcome === player[0] && !cutOf(before, edge).wins,
  );
}
