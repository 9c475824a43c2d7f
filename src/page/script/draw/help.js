// What the button Help shows.

export const HELP = [
  "Blue and Red take turns to cut an edge of their own colour. What no longer reaches the ground " +
    "falls, and who cannot cut loses. A value above 0 is a win for Blue, and one below 0 for Red.",
  "Blue, Red: drag to draw an edge. Drag between the same two dots again for a parallel edge. " +
    "Drag away from a dot and back for a loop. Tap an edge to change its colour.",
  "Move: drag a dot to move it, or anywhere else to move the view.",
  "Erase: tap an edge.",
  "A disc marks a best cut for Blue, and a square one for Red. The mark is yellow if the cut " +
    "wins. Under each piece is its value.",
  `With a keyboard, go to the figure with Tab, and then:
Arrows   move the cursor
V        go to the next dot
Enter    start or end a drag; twice in one place, a loop
Escape   give up the drag
Tab      go to the next edge; Enter taps it, and Delete erases it
B R M E  choose Blue, Red, Move or Erase
Ctrl+Z undoes a change, and Ctrl+Y redoes it.`,
].join("\n\n");
