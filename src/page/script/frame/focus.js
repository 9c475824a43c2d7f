// Keeping the focus from falling to the body when what has it goes away.

import { element, IS_IN_FRAME } from "../dom.js";
import { update } from "../updates.js";

/** What last had the focus. @type {HTMLElement | SVGElement | undefined} */
let lastFocused;

/** @param {Element} target */
const isUsable = (target) =>
  target.getClientRects().length > 0 &&
  // The status holds the focus only while nothing better can.
  !target.matches(':disabled, [data-edge][tabindex="-1"], #status');

/**
 * Call this after the page has been drawn.
 * @param {(HTMLElement | SVGElement | null | undefined)[]} successors The best first.
 */
export function keepFocus(successors) {
  if (!lastFocused || document.querySelector("dialog[open]")) return;
  // A group of buttons may name a harmless place for the focus, in case Enter is pressed again.
  const nearby = lastFocused.closest("[data-successor]")?.getAttribute("data-successor");
  const neighbour = nearby ? /** @type {HTMLElement} */ (document.querySelector(nearby)) : null;
  const target = [lastFocused, neighbour, ...successors].find((one) => one && isUsable(one));
  // In a frame, this must not take the focus from the page around it.
  if (IS_IN_FRAME && !document.hasFocus()) return;
  const isLeftByChoice = target === lastFocused && element("root").contains(document.activeElement);
  if (!isLeftByChoice) (target ?? element("status")).focus({ preventScroll: true });
}

export function watchFocus() {
  document.addEventListener("focusin", ({ target }) => {
    const focused = /** @type {HTMLElement} */ (target);
    if (!focused.closest("dialog")) lastFocused = focused;
  });
  // A press on something that takes no focus is a wish to leave a field, and not a loss.
  document.addEventListener("pointerdown", () => {
    if (lastFocused?.matches("input, select")) lastFocused = element("board");
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => update());
  }
}
