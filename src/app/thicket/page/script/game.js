// Playing the cuts of an address, to find out how the game stands.

import { lesson } from "./lesson.js";
import { afterCut, cutsOf, gain, opponent } from "./position.js";

/** @import {Player, Position} from "./position.js" */
/** @import {Address, Side} from "./address.js" */

/**
 * @typedef {{player: Player, edge: number, before: Position, after: Position}} Turn
 *
 * @typedef {object} Game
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
 * @param {Address} address
 * @param {bigint} value Of the level.
 */
function chooseSides(address, value) {
  const first = address.first ?? lesson.first;
  // A position worth 0 is won by whoever does not start.
  const winner = value === 0n ? opponent(first ?? "Red") : value > 0n ? "Blue" : "Red";
  /** @type {Side} */
  const you = address.you ?? lesson.you ?? winner;
  if (you === "both") return { you, first: first ?? "Blue" };
  return { you, first: first ?? (value === 0n ? opponent(you) : you) };
}

/**
 * Fills in what the address lacks, and plays its cuts up to the first illegal one.
 * @param {Address} address
 * @param {Position} start Of the address's level.
 * @returns {Game}
 */
export function replay(address, start) {
  const { you, first } = chooseSides(address, start.value);
  const turns = [];
  let position = start;
  let mover = first;
  for (const edge of address.cuts) {
    if (!cutsOf(position, mover).includes(edge)) break;
    const after = afterCut(position, edge);
    turns.push({ player: mover, edge, before: position, after });
    position = after;
    mover = opponent(mover);
  }
  const isOver = cutsOf(position, mover).length === 0;
  const cuts = turns.map(({ edge }) => edge);
  return { address: { ...address, cuts }, you, first, turns, position, mover, isOver };
}

/** @param {Game} game */
export const isPersonsTurn = ({ you, mover, isOver }) => !isOver && isPerson(you, mover);

/**
 * The index of the last turn that a person took, or -1.
 * @param {Game} game
 */
export const lastTurnOfPerson = ({ you, turns }) =>
  turns.map(({ player }) => isPerson(you, player)).lastIndexOf(true);

/**
 * If a person has lost, the index of the last turn in which they gave a win away. Otherwise -1.
 * @param {Game} game
 */
export function losingTurn({ you, turns, mover, isOver }) {
  if (!isOver || !isPerson(you, mover)) return -1;
  const isSlip = turns.map(
    ({ player, before, after }) =>
      player === mover && gain(player, before.value) > 0n && gain(player, after.value) < 0n,
  );
  return isSlip.lastIndexOf(true);
}
