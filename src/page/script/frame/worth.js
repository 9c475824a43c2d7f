// How a value is shown, in both views.

import { create, element, setAttributes } from "../dom.js";
import { isTooLongToShow, nearestNumber, shortValue, withMinusSign } from "../figure/fractions.js";

/** @import {Valuation} from "../engine/values.js" */
/** @import {Outcome} from "../types.js" */

const VERDICTS = {
  B: { colour: "Blue", winner: "Blue wins", when: "whoever starts" },
  R: { colour: "Red", winner: "Red wins", when: "whoever starts" },
  2: { colour: "", winner: "The second player wins", when: "whichever colour starts" },
};

/** A value of more characters than this is set in smaller type. */
const LONGEST_LARGE_VALUE = 7;

/**
 * The value and the winner, if they are known. That may be long before every cut is.
 * @param {Valuation} valuation
 */
export function knownValue({ analysis, progress }) {
  const { value, outcome } = analysis ?? progress ?? {};
  return value && outcome ? { value, outcome } : undefined;
}

/** @param {{value: string, outcome: Outcome}} known */
export function worthBlock({ value, outcome }) {
  const { colour, winner, when } = VERDICTS[outcome];
  const exact = create("p", { id: "exact", class: "soft", tabindex: 0 }, withMinusSign(value));
  const size = shortValue(value).length > LONGEST_LARGE_VALUE ? "long" : "";
  return create(
    "div",
    { class: "worth" },
    create("span", { class: "unseen" }, "Worth "),
    create("strong", { id: "value", class: `${colour} ${size}` }, shortValue(value)),
    " ",
    create("p", {}, create("b", {}, winner), " ", create("span", { class: "soft" }, when)),
    ...(isTooLongToShow(value) ? [" ", exact] : []),
  );
}

/**
 * Shows what a long search has proved so far, beside the sign of the wait.
 * @param {Valuation | undefined} valuation Undefined if values are hidden.
 */
export function showProgress(valuation) {
  const progress = valuation?.analysis ? undefined : valuation?.progress;
  let found = "";
  if (progress) {
    const winner = progress.outcome ? `${VERDICTS[progress.outcome].winner}, and ` : "";
    const proved = `${winner}the value is ${withMinusSign(progress.bounds)}`;
    found = `: ${progress.value ? "valuing every cut" : proved}`;
  }
  element("waiting").textContent = `Working${found}\u2026`;
}

/**
 * The line runs from a whole number below 0 to the same above it.
 * @param {{value: string, outcome: Outcome}} known
 */
export function showOnNumberLine({ value, outcome }) {
  const number = nearestNumber(value);
  const end = Math.max(Math.ceil(Math.abs(number)), 1);
  element("line-least").textContent = `\u2212${end}`;
  element("line-most").textContent = `${end}`;
  setAttributes(element("line-dot"), { cx: (100 * number) / end, class: VERDICTS[outcome].colour });
}
