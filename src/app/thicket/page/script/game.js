// Playing a state's cuts, to find out how the game stands.

import { afterCut, cutsOf, gain, opponent } from "./position.js";

/** @import {Player, Position} from "./position.js" */
/** @import {Lesson, Request, Side, State} from "./state.js" */

/**
 * @typedef {{player: Player, edge: number, before: Position, after: Position}} Turn
 *
 * @typedef {object} Game
 * @property {State} state
 * @property {Turn[]} turns
 * @property {Position} position
 * @property {Player} mover If the game is over, this is the loser.
 * @property {boolean} isOver
 */

/** @type {(you: Side, player: Player) => boolean} */
export const isPerson = (you, player) => you === "both" || you === player;

/**
 * If `you` or `first` is missing, it is chosen so that the person can win.
 * @param {Lesson} lesson
 * @param {Request} request
 * @param {bigint} value Of the level.
 */
function chooseSides(lesson, request, value) {
  const first = request.first ?? lesson.first;
  // A position worth 0 is won by whoever does not start.
  const winner = value === 0n ? opponent(first ?? "Red") : value > 0n ? "Blue" : "Red";
  /** @type {Side} */
  const you = request.you ?? lesson.you ?? winner;
  if (you === "both") return { you, first: first ?? "Blue" };
  return { you, first: first ?? (value === 0n ? opponent(you) : you) };
}

/**
 * Fills in what the request lacks, and plays its cuts up to the first illegal one.
 * @param {Lesson} lesson
 * @param {Request} request
 * @param {Position} start Of the request's level.
 * @returns {Game}
 */
export function replay(lesson, request, start) {
  const { you, first } = chooseSides(lesson, request, start.value);
  const turns = [];
  let position = start;
  let mover = first;
  for (const edge of request.cuts) {
    if (!cutsOf(position, mover).includes(edge)) break;
    const after = afterCut(position, edge);
    turns.push({ player: mover, edge, before: position, after });
    position = after;
    mover = opponent(mover);
  }
  const isOver = cutsOf(position, mover).length === 0;
  const wins = new Set(request.won);
  if (isOver && !isPerson(you, mover)) wins.add(request.level);
  const won = [...wins].sort((a, b) => a - b);
  const cuts = turns.map(({ edge }) => edge);
  return { state: { ...request, you, first, cuts, won }, turns, position, mover, isOver };
}

/** @param {Game} game */
export const isPersonsTurn = ({ state, mover, isOver }) => !isOver && isPerson(state.you, mover);

/**
 * The index of the last turn that a person took, or -1.
 * @param {Game} game
 */
export const lastTurnOfPerson = ({ state, turns }) =>
  turns.map(({ player }) => isPerson(state.you, player)).lastIndexOf(true);

/**
 * If a person has lost, the index of the last turn in which they gave a win away. Otherwise -1.
 * @param {Game} game
 */
export function losingTurn({ state, turns, mover, isOver }) {
  if (!isOver || !isPerson(state.you, mover)) return -1;
  const isSlip = turns.map(
    ({ player, before, after }) =>
      player === mover && gain(player, before.value) > 0n && gain(player, after.value) < 0n,
  );
  return isSlip.lastIndexOf(true);
}
