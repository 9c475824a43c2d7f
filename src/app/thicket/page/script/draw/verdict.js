// What the status line says of a drawing. Nothing here needs a browser.

/** @import {Analysis} from "../types.js" */

const WINNERS = {
  B: "Blue wins, whoever starts.",
  R: "Red wins, whoever starts.",
  2: "Whoever starts loses.",
};

/** The figure marks them all, so the sentence may name only the first few. */
const MOST_NAMED_CUTS = 4;

/**
 * What follows the value: the winner, the pieces and the best cuts.
 * @param {Analysis} analysis
 */
export function verdictOf({ outcome, pieces, cuts }) {
  const sentences = [WINNERS[outcome]];
  if (pieces.length > 1) sentences.push(`Pieces: ${pieces.map(({ value }) => value).join(", ")}.`);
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
  return sentences.join(" ");
}

/** @param {number} count */
export function faintMessage(count) {
  if (count === 0) return "";
  return count === 1
    ? "A faint edge does not reach the ground, and is not counted."
    : `${count} faint edges do not reach the ground, and are not counted.`;
}

export const FIRST_STEP =
  "Drag up from the ground to draw an edge, and then on from any dot. " +
  "Tap an edge to change its colour.";

export const HELP = `Blue and Red take turns to cut an edge of their own colour. What no longer reaches the ground falls, and who cannot cut loses. A value above 0 is a win for Blue, and one below 0 for Red.

Blue, Red: drag to draw an edge. Drag between the same two dots again for a parallel edge. Drag away from a dot and back for a loop. Tap an edge to change its colour.

Move: drag a dot to move it, or anywhere else to move the view.

Erase: tap an edge.

A disc marks a best cut for Blue, and a square one for Red. The mark is yellow if the cut wins. Under each piece is its value.

With a keyboard, go to the figure with Tab, and then:
  arrows   move the cursor
  V        go to the next dot
  Enter    start or end a drag; twice in one place, a loop
  Escape   give up the drag
  Tab      go to the next edge; Enter taps it, and Delete erases it
  B R M E  choose Blue, Red, Move or Erase
Ctrl+Z undoes a change, and Ctrl+Y redoes it.`;
