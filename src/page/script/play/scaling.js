// Choosing one scale for figures that stand in rows.

const GREATEST_SCALE = 5;
const LEAST_SCALE = 0.001;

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
 * The largest scale at which the figures fit in the room.
 * @param {SVGSVGElement[]} figures
 * @param {{width: number, height: number}} room In pixels.
 */
export function fittingScale(figures, room) {
  const sizes = figures.map((figure) => figure.viewBox.baseVal);
  let scale = GREATEST_SCALE;
  while (scale > LEAST_SCALE && heightInRows(sizes, room.width / scale) * scale > room.height) {
    scale *= 0.97;
  }
  return scale;
}

/** @type {(figures: SVGSVGElement[], scale: number) => void} */
export function scaleFigures(figures, scale) {
  for (const { style, viewBox } of figures) {
    style.width = `${viewBox.baseVal.width * scale}px`;
    style.height = `${viewBox.baseVal.height * scale}px`;
  }
}
