// The fragment of the page's address. Anyone may be sent it, so it never holds wins. Nothing
// here needs a browser.
//
//   #level=2&cuts=3,5                    a game in the lesson
//   #draw=2                              drawing there
//   #figure=TEXT&level=1&cuts=3,5&end    the same for a guest; without `&end` it has been cut short
//   #position=TEXT&level=1&cuts=3,5      a guest in a link that is written by hand, or by 0.3

import { refusal } from "../engine/failure.js";
import { PLAYERS, SIDES } from "../figure/rules.js";

/** @import {Player, Side, ViewName} from "../types.js" */

/**
 * @typedef {object} Choices What has been chosen in a game.
 * @property {Side} [you] This and the next are there only if the person has chosen them.
 * @property {Player} [first]
 * @property {number[]} cuts They may be illegal.
 *
 * @typedef {Choices & {text?: string, view: ViewName, index: number}} Address `text` is that of a
 * guest. Positions and edges count from 0 here, and from 1 in a fragment.
 */

const [FIGURE, END] = ["#figure=", "&end"];

const lostEnd = () =>
  refusal(
    "this link has lost its end, as may happen in a chat or a mail",
    "ask for the whole link, and copy all of it",
  );

/**
 * @param {string} fragment With its `#`.
 * @returns {Address | undefined} Nothing if it names nothing. It may fail with a `PageError`.
 */
export function readFragment(fragment) {
  if (fragment.length > 1 && FIGURE.startsWith(fragment)) throw lostEnd();
  if (fragment.startsWith(FIGURE) && !fragment.endsWith(END)) throw lostEnd();
  const guest = /^#(?:figure|position)=(.*?)(&(?:level=|draw=|end$).*)?$/s.exec(fragment);
  const parts = new URLSearchParams((guest ? (guest[2] ?? "") : fragment.slice(1)).toLowerCase());
  if (!guest && !["level", "draw", "you", "first", "cuts"].some((name) => parts.has(name))) {
    return undefined;
  }
  /** @param {string} name */
  const indices = (name) => (parts.get(name) ?? "").split(",").map((text) => parseInt(text) - 1);
  const isDrawing = parts.has("draw") || (guest && !parts.has("level"));
  return {
    text: guest ? decodedText(guest[1]) : undefined,
    view: isDrawing ? "draw" : "play",
    index: Math.max(indices(isDrawing ? "draw" : "level")[0] || 0, 0),
    you: SIDES.find((side) => side.toLowerCase() === parts.get("you")),
    first: PLAYERS.find((player) => player.toLowerCase() === parts.get("first")),
    cuts: parts.get("cuts") ? indices("cuts") : [],
  };
}

/** @param {string} encoded */
function decodedText(encoded) {
  let text;
  try {
    text = decodeURIComponent(encoded);
  } catch {
    throw refusal("this link is damaged, or has lost its end: it has a % that encodes nothing");
  }
  // A link of 0.3 has no `&end`, but it ends with the places of its vertices. If one that is on the
  // ground has lost its place, the link would give another figure.
  const feet = text.replace(/^title: .*/gm, "").match(/\bground@\S*/g) ?? [];
  const placed = new Set(text.match(/^ground@\S*(?= at \S+ 0$)/gm));
  if (/^from to colour$/m.test(text) && !feet.every((foot) => placed.has(foot))) throw lostEnd();
  return text;
}

/** @param {Address} address */
export function fragmentOf({ text, view, index, you, first, cuts }) {
  const game = { level: index + 1, you, first, cuts: cuts.map((edge) => edge + 1).join(",") };
  const given = Object.entries(view === "play" ? game : { draw: index + 1 });
  const parts = given.filter(([, value]) => value).map(([name, value]) => `${name}=${value}`);
  const rest = parts.join("&").toLowerCase();
  if (text === undefined) return `#${rest}`;
  // Chat programs take these marks for formatting, or for the end of a link.
  const encoded = encodeURIComponent(text).replace(
    /[!'()*_~]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `${FIGURE}${encoded}&${rest}${END}`;
}

/**
 * The fragment of a pasted text, if that is a link or only the part from `#` on.
 * @param {string} text
 */
export function pastedFragment(text) {
  const link = text.trim();
  const start = /^[^\s#]*(?=#(figure|position|level|draw)=)/.exec(link);
  // A mail program may have broken a long link into lines.
  return start ? link.slice(start[0].length).replace(/\r?\n/g, "") : undefined;
}
