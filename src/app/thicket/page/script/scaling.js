// Choosing one scale for figures that stand in rows, on the board or on paper.

/**
 * The height that the figures take, or Infinity if one of them is wider than a row.
 * @param {{width: number, height: number}[]} sizes
 * @param {number} rowWidth
 */
function heightInRows(sizes, rowWidth) {
  const rows = [{ width: 0, height: 0 }];
  for (const { width, height } of sizes) {
    if (width > rowWidth) return Infinity;
    if (rows[0].width + width > rowWidth) rows.unshift({ width: 0, height: 0 });
    rows[0].width += width;
    rows[0].height = Math.max(rows[0].height, height);
  }
  return rows.reduce((sum, { height }) => sum + height, 0);
}

/**
 * Makes the figures in `parent` as large as fits in the room, but keeps their scale in range.
 * @param {Element} parent
 * @param {{width: number, height: number}} room In pixels.
 * @param {{least: number, most: number}} range
 */
export function scaleFigures(parent, room, { least, most }) {
  const figures = [...parent.querySelectorAll("svg")];
  const sizes = figures.map((figure) => figure.viewBox.baseVal);
  let scale = most;
  while (scale > least && heightInRows(sizes, room.width / scale) * scale > room.height) {
    scale *= 0.97;
  }
  figures.forEach((figure, index) => {
    figure.style.width = `${sizes[index].width * scale}px`;
    figure.style.height = `${sizes[index].height * scale}px`;
  });
}
