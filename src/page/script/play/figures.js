// A game on the board: what stands, what falls, its size, and the focus.

import { board, copyOfCurve, edgeElements, setFigures } from "../board.js";
import { control, element } from "../dom.js";
import { usesKeyboard } from "../gestures.js";
import { isPerson, isPersonsTurn, unvalued } from "./game.js";
import { progress } from "./progress.js";
import { fittingScale, scaleFigures } from "./scaling.js";

/** @import {Level} from "../types.js" */
/** @import {Game} from "./game.js" */

const ENLARGED_SCALE = 1.2;
/** In milliseconds, as in `board.css`. */
const FALL_TIME = 500;

/** @param {Level} level */
export function setUpLevel({ edges, figures }) {
  const names = edges.map(
    ({ owner, endsPhrase }, edge) => `${owner} edge ${edge + 1}${endsPhrase}`,
  );
  setFigures(figures.join(""), names);
}

/** @param {Game} game */
export function drawGame(game) {
  const { you, position, mover } = game;
  const standing = new Set(position.standing);
  // While the computer chooses, the person's edges can keep the focus.
  const nextPerson = isPerson(you, mover) ? mover : you;
  edgeElements.forEach((group, edge) => {
    const isNext =
      !game.isOver && standing.has(edge) && position.level.edges[edge].owner === nextPerson;
    group.setAttribute("class", standing.has(edge) ? "" : "gone");
    group.setAttribute("tabindex", isNext ? "0" : "-1");
    group.setAttribute("aria-disabled", `${!isNext || !isPersonsTurn(game)}`);
  });
  board.querySelector(".scar")?.remove();
  for (const latest of position.cuts.slice(-1)) {
    edgeElements[latest].parentElement?.prepend(copyOfCurve(latest, "scar"));
  }
}

/** Enlarged figures are never shrunk, and the board scrolls. */
export function fitBoard() {
  const { isEnlarged } = progress;
  board.classList.toggle("enlarged", isEnlarged);
  const figures = [...board.querySelectorAll("svg")];
  const room = { width: board.clientWidth - 2, height: board.clientHeight - 2 };
  const scale = fittingScale(figures, room);
  scaleFigures(figures, isEnlarged ? Math.max(scale, ENLARGED_SCALE) : scale);
  control("zoom").disabled = !isEnlarged && scale >= ENLARGED_SCALE;
  control("zoom").setAttribute("aria-pressed", `${isEnlarged}`);
}

/**
 * Scrolls an enlarged board, and nothing else, so that the edge is in its middle.
 * @param {number | undefined} edge
 */
export function centreOn(edge) {
  if (edge === undefined) return;
  const [room, curve] = [board, edgeElements[edge]].map((one) => one.getBoundingClientRect());
  board.scrollBy(
    (curve.left + curve.right - room.left - room.right) / 2,
    (curve.top + curve.bottom - room.top - room.bottom) / 2,
  );
}

/**
 * The edge itself is hidden at once, and a copy of its curve falls.
 * @param {number} edge
 */
export function showFall(edge) {
  const copy = copyOfCurve(edge, "falling");
  for (const name of ["stroke", "stroke-width", "stroke-dasharray"]) {
    copy.setAttribute(name, edgeElements[edge].getAttribute(name) ?? "none");
  }
  edgeElements[edge].before(copy);
  window.setTimeout(() => copy.remove(), FALL_TIME);
}

/**
 * Moves the focus on if what had it can no longer be used: to an edge that can be cut, or after
 * a game to the next step. That is never "Start again", which would erase the result.
 * @param {Game} game
 * @param {Element | null} focused What had the focus before the page was drawn.
 */
export function keepFocus(game, focused) {
  const usable = 'button:enabled, select, input, #list, [data-edge][tabindex="0"]';
  if (focused?.isConnected && focused.matches(usable)) return;
  const edge = /** @type {SVGElement | null} */ (board.querySelector('[tabindex="0"]'));
  // Until the game is valued, it is not known whether there is a cut to go back to.
  const steps = unvalued(game).length === 0 ? ["review", "next"] : [];
  const step = steps.map(control).find((button) => !button.disabled);
  moveFocus(edge ?? step ?? element("status"));
}

/**
 * Only someone at a keyboard wants to be taken to the focus. Phones ignore `preventScroll`, so for
 * others the scrolling is undone.
 * @param {HTMLElement | SVGElement} target
 */
export function moveFocus(target) {
  const { scrollLeft, scrollTop } = board;
  target.focus();
  if (!usesKeyboard()) board.scrollTo(scrollLeft, scrollTop);
}
