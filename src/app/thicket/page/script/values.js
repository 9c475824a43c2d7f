// The list of what each cut leaves, and lighting an edge together with its row.

import { edgeElements } from "./board.js";
import { create, element } from "./dom.js";
import { afterCut } from "./position.js";
import { progress } from "./progress.js";
import { fraction } from "./table.js";

/** @import {Game} from "./game.js" */
/** @import {Position} from "./position.js" */

/** The sum always stays in view, so it names no more terms than this. */
const MOST_TERMS = 6;

/** The row of each edge that has one. @type {Map<number, HTMLElement>} */
let rows = new Map();

/** @param {Game} game */
export function drawValues({ position }) {
  const { table, edges } = position.level;
  element("list").hidden = !progress.showsValues;
  rows = new Map();
  for (const edge of progress.showsValues ? position.standing : []) {
    const name = create("span", `edge ${edge + 1}`);
    name.className = edges[edge].owner;
    const value = create("b", fraction(table, afterCut(position, edge).value));
    rows.set(edge, create("li", name, " ", value));
  }
  element("rows").replaceChildren(...rows.values());
  const terms = position.terms.map((term) => fraction(table, term));
  const hasWorking = terms.length > 1 && terms.length <= MOST_TERMS;
  const working = hasWorking ? `${terms.join(" + ").replace(/\+ -/g, "- ")} = ` : "";
  // A line may break only between these spans, and so never within a number.
  const words = `Sum: ${working}${fraction(table, position.value)}.`.split(" ");
  element("sum").replaceChildren(...words.flatMap((word) => [" ", create("span", word)]).slice(1));
}

/**
 * The edge whose row an event went to.
 * @param {Event} event
 */
export function targetRow({ target }) {
  return [...rows].find(([, row]) => row.contains(/** @type {Node} */ (target)))?.[0];
}

/**
 * Scrolls the list, and not the page, until the edge's row is in view.
 * @param {number | undefined} edge
 */
export function revealRow(edge) {
  const row = rows.get(edge ?? -1)?.getBoundingClientRect();
  if (!row) return;
  const list = element("list");
  const top = element("summary").getBoundingClientRect().bottom;
  const { bottom } = list.getBoundingClientRect();
  list.scrollTop += Math.max(row.bottom - bottom, 0) - Math.max(top - row.top, 0);
}

/**
 * Marks the edge that a hint or the computer has chosen, until the next drawing.
 * @param {number} edge
 */
export function highlight(edge) {
  edgeElements[edge].classList.add("highlighted");
  rows.get(edge)?.classList.add("highlighted");
  revealRow(edge);
  if (element("board").classList.contains("enlarged")) {
    // Firefox does not scroll to a group, so this takes the curve in it.
    edgeElements[edge].firstElementChild?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/**
 * Lights an edge and its row, and fades what would fall with it.
 * @param {Position} position
 * @param {number | undefined} pointed
 */
export function point(position, pointed) {
  const left = new Set((pointed === undefined ? position : afterCut(position, pointed)).standing);
  for (const edge of position.standing) {
    edgeElements[edge].classList.toggle("pointed", edge === pointed);
    edgeElements[edge].classList.toggle("would-fall", edge !== pointed && !left.has(edge));
    rows.get(edge)?.classList.toggle("pointed", edge === pointed);
  }
}
