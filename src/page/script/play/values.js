// The list of what each cut leaves, and lighting an edge together with its row.

import { edgeElements } from "../board.js";
import { create, element } from "../dom.js";
import { centreOn } from "./figures.js";
import { afterCut, analysisOf } from "./position.js";
import { progress } from "./progress.js";

/** @import {Cut} from "../types.js" */
/** @import {Game} from "./game.js" */
/** @import {Position} from "./position.js" */

/** The sum always stays in view, so it names no more terms than this. */
const MOST_TERMS = 6;

/** The row of each edge that has one. @type {Map<number, HTMLElement>} */
let rows = new Map();

/**
 * The list is empty until the position has been analysed.
 * @param {Game} game
 */
export function drawValues({ position, mover }) {
  const analysis = progress.showsValues ? analysisOf(position) : undefined;
  element("list").hidden = !progress.showsValues;
  // A small list shows only its first rows, so the mover's cuts come first, and the best of them
  // first.
  /** @param {Cut} cut */
  const rank = ({ player, best }) => (player === mover[0] ? 0 : 2) + (best ? 0 : 1);
  rows = new Map();
  for (const cut of [...(analysis?.cuts ?? [])].sort((a, b) => rank(a) - rank(b))) {
    const name = create("span", `edge ${cut.edge}`);
    name.className = position.level.edges[cut.edge - 1].owner;
    const row = create("li", name, " ", create("b", cut.value));
    row.classList.toggle("best", cut.best);
    rows.set(cut.edge - 1, row);
  }
  element("rows").replaceChildren(...rows.values());
  const pieces = analysis?.pieces ?? [];
  const terms = pieces
    .map(({ value }) => value)
    .join(" + ")
    .replaceAll("+ -", "- ");
  const working = pieces.length > 1 && pieces.length <= MOST_TERMS ? `${terms} = ` : "";
  // A line may break only between these spans, and so never within a number.
  const words = `Sum: ${working}${analysis?.value ?? "?"}.`.split(" ");
  element("sum").replaceChildren(...words.flatMap((word) => [" ", create("span", word)]).slice(1));
  element("list").scrollTo(0, 0);
  markOverflow();
}

/** Shows a sign if the list goes on below what is in view. */
export function markOverflow() {
  const [list, all] = ["list", "rows"].map((id) => element(id).getBoundingClientRect());
  element("list").classList.toggle("has-more", all.bottom > list.bottom + 1);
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
  centreOn(edge);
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
