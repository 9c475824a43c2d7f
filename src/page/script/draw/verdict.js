// What the status line says of a drawing. Nothing here needs a browser.

/** @import {Analysis} from "../types.js" */

export const WINNERS = {
  B: "Blue wins, whoever starts.",
  R: "Red wins, whoever starts.",
  2: "Whoever starts loses.",
};

/** The figure marks them all, so the sentence may name only the first few. */
const MOST_NAMED_CUTS = 4;

/**
 * What follows the value: the winner, the best cuts and the pieces.
 * @param {Analysis} analysis
 */
export function verdictOf({ outcome, pieces, cuts }) {
  const sentences = [WINNERS[outcome]];
  for (const [player, mark] of [
    ["Blue", "\u25cf"],
    ["Red", "\u25a0"],
  ]) {
    const best = cuts.filter((cut) => cut.best && cut.player === player[0]);
    if (best.length === 0) continue;
    const named = best.slice(0, MOST_NAMED_CUTS).map(({ edge }) => edge);
    const others = best.length > named.length ? ` and ${best.length - named.length} more` : "";
    const cut = best.length === 1 ? "cut" : "cuts";
    sentences.push(`${mark}\u00a0${player}'s best ${cut}: ${named.join(", ")}${others}.`);
  }
  if (pieces.length > 1) sentences.push(`Pieces: ${pieces.map(({ value }) => value).join(", ")}.`);
  return sentences.join(" ");
}

/** @param {number} count */
export function faintMessage(count) {
  if (count === 0) return "";
  const edges = count === 1 ? "A faint edge does" : `${count} faint edges do`;
  return `${edges} not reach the ground, or count. Edges join only at dots.`;
}

export const FIRST_STEP =
  "Drag up from the ground to draw an edge, and then on from any dot. " +
  "Tap an edge to change its colour.";
