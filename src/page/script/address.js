// The page's address. Anyone may be sent it, so it holds nobody's progress. Its fragment is one of:
//
//   #level=2&cuts=3,5                  a game in the page's own lesson
//   #position=TEXT                     a figure to edit
//   #position=TEXT&level=1&cuts=3,5    a game on that figure

/** @import {Player, Side} from "./types.js" */

/**
 * @typedef {object} Address Levels and edges count from 0 here, and from 1 in the text.
 * @property {number} level
 * @property {Side} [you] This and the next are there only if the person has chosen them.
 * @property {Player} [first]
 * @property {number[]} cuts They may be illegal.
 */

/** @type {Player[]} */
const PLAYERS = ["Blue", "Red"];
/** @type {Side[]} */
const SIDES = [...PLAYERS, "both"];

/**
 * @param {string} fragment With its `#`.
 * @param {number} levels How many there are.
 * @returns {Address}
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
  };
}

/** @param {Address} address */
export function writeFragment({ level, you, first, cuts }) {
  const parts = { level: level + 1, you, first, cuts: cuts.map((edge) => edge + 1).join(",") };
  const given = Object.entries(parts).filter(([, text]) => text);
  return `#${given.map(([name, text]) => `${name}=${text}`).join("&")}`.toLowerCase();
}

/**
 * @param {string} fragment With its `#`.
 * @returns {{encoded?: string, game?: string}} The figure's text, still percent-encoded, and the
 * fragment of the game. Each is missing if the address has none.
 */
export function splitFragment(fragment) {
  if (!fragment.startsWith("#position=")) return { game: fragment };
  const [encoded, game] = fragment.slice("#position=".length).split(/&(?=level=)/);
  return { encoded, game: game && `#${game}` };
}

/**
 * @param {string | undefined} text Of the figure, unless the game is in the page's own lesson.
 * @param {string} game Its fragment, or empty for a figure to edit.
 */
export const joinFragment = (text, game = "") =>
  text === undefined ? game : `#position=${encodeURIComponent(text)}${game.replace("#", "&")}`;

/** @param {string} fragment With its `#`, or empty for none. */
export const linkTo = (fragment) => location.href.split("#")[0] + fragment;

const OWN_ADDRESS = "written by the page";

/** Whether the page itself wrote this address, as it has if Back has led here. */
export const isOwnAddress = () => history.state === OWN_ADDRESS;

/**
 * Changes the address, and nothing else.
 * @param {string} fragment
 */
export function setFragment(fragment) {
  try {
    history.replaceState(OWN_ADDRESS, "", linkTo(fragment));
  } catch {
    // Safari refuses after 100 changes in 30 seconds. A later change will bring it up to date.
  }
}
