// Playing the cuts of an address, to find out how the game stands.

import { opponent } from "../rules.js";
import { afterCut, analysisOf, cutOf, cutsOf, startOf } from "./position.js";

/** @import {Address} from "../address.js" */
/** @import {Lesson, Player, Side} from "../types.js" */
/** @import {Position} from "./position.js" */

/**
 * @typedef {{player: Player, edge: number, before: Position, after: Position}} Turn
 *
 * @typedef {object} Game
 * @property {Lesson} lesson
 * @property {Address} address With only the legal cuts.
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
 * If `you` or `first` is missing, it is chosen so that the person can win.
 * @param {Lesson} lesson
 * @param {Address} address
 */
function chooseSides(lesson, address) {
  const { outcome } = lesson.levels[address.level];
  const first = address.first ?? lesson.first;
  const winner = outcome === "2" ? opponent(first ?? "Red") : outcome === "B" ? "Blue" : "Red";
  /** @type {Side} */
  const you = address.you ?? lesson.you ?? winner;
  if (you === "both") return { you, first: first ?? "Blue" };
  return { you, first: first ?? (outcome === "2" ? opponent(you) : you) };
}

/**
 * Fills in what the address lacks, and plays its cuts up to the first illegal one.
 * @param {Lesson} lesson
 * @param {Address} address
 * @returns {Game}
 */
export function replay(lesson, address) {
  const { you, first } = chooseSides(lesson, address);
  const turns = [];
  let position = startOf(lesson.levels[address.level]);
  let mover = first;
  for (const edge of address.cuts) {
    if (!cutsOf(position, mover).includes(edge)) break;
    const after = afterCut(position, edge);
    turns.push({ player: mover, edge, before: position, after });
    position = after;
    mover = opponent(mover);
  }
  const isOver = cutsOf(position, mover).length === 0;
  const { cuts } = position;
  return { lesson, address: { ...address, cuts }, you, first, turns, position, mover, isOver };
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
