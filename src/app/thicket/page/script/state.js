// The state of the page, and its text in the address. It leaves out only what is shown in passing:
// a hint, a review, and the edge under the pointer.

/** @import {PackedLevel, Player} from "./position.js" */

/**
 * @typedef {Player | "both"} Side Whom the person plays; "both" is a game against a friend.
 *
 * @typedef {object} Lesson What `mod.rs` writes.
 * `you` and `first` are null unless they were given on the command line.
 * @property {Side | null} you
 * @property {Player | null} first
 * @property {PackedLevel[]} levels
 *
 * @typedef {object} State Levels and edges count from 0 here, and from 1 in the address.
 * @property {number} level
 * @property {Side} you
 * @property {Player} first
 * @property {number[]} cuts
 * @property {boolean} showsValues
 * @property {boolean} isEnlarged
 * @property {number[]} won The levels in which the person has beaten the computer.
 *
 * @typedef {Omit<State, "you" | "first"> & Partial<State>} Request
 * A state that may lack `you` and `first`, and may have illegal cuts.
 */

/** @type {Player[]} */
const PLAYERS = ["Blue", "Red"];
/** @type {Side[]} */
const SIDES = [...PLAYERS, "both"];

/**
 * @param {string} fragment With its `#`.
 * @param {number} levels How many there are.
 * @returns {Request}
 */
export function readFragment(fragment, levels) {
  const parts = new URLSearchParams(fragment.slice(1).toLowerCase());
  /** @param {string} name */
  const indices = (name) => (parts.get(name) ?? "").split(",").map((text) => parseInt(text) - 1);
  return {
    level: Math.min(Math.max(indices("level")[0] || 0, 0), levels - 1),
    you: SIDES.find((side) => side.toLowerCase() === parts.get("you")),
    first: PLAYERS.find((player) => player.toLowerCase() === parts.get("first")),
    cuts: indices("cuts"),
    showsValues: parts.get("values") === "on",
    isEnlarged: parts.get("enlarge") === "on",
    won: indices("won").filter((level) => level >= 0 && level < levels),
  };
}

/** @param {State} state */
export function writeFragment(state) {
  /** @param {number[]} indices */
  const numbers = (indices) => indices.map((index) => index + 1).join(",");
  const parts = Object.entries({
    level: numbers([state.level]),
    you: state.you.toLowerCase(),
    first: state.first.toLowerCase(),
    cuts: numbers(state.cuts),
    values: state.showsValues ? "on" : "",
    enlarge: state.isEnlarged ? "on" : "",
    won: numbers(state.won),
  });
  const given = parts.filter(([, text]) => text !== "");
  return `#${given.map(([name, text]) => `${name}=${text}`).join("&")}`;
}
