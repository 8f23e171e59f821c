// Cutting cells, groups of cells and whole grids out of the photo, flat and upright.

import { indexOf, outside, placeOf } from "./cells.js";
import { html } from "./dom.js";
import { state } from "./store.js";

/** @import {Corners} from "./types.js" */
/** @import {Puzzle} from "./puzzle.js" */

/**
 * Draws the photo so that the corners land on a square of the canvas. What lies around them is drawn too.
 * @param {CanvasRenderingContext2D} context
 * @param {Corners} corners
 * @param {{x: number, y: number, side: number}} square
 */
function drawOnto(context, [a, b, c, d], { x, y, side }) {
  const { photo, image } = state;
  if (!image || !photo?.cropSource) return;
  const axis = (/** @type {0 | 1} */ i) => ({
    across: (b[i] - a[i] + c[i] - d[i]) / 2,
    down: (d[i] - a[i] + c[i] - b[i]) / 2,
    centre: (a[i] + b[i] + c[i] + d[i]) / 4,
  });
  const [u, v] = [axis(0), axis(1)];
  const toPhoto = new DOMMatrix([u.across, v.across, u.down, v.down, u.centre, v.centre]);
  const toCanvas = new DOMMatrix().translate(x + side / 2, y + side / 2).scale(side);
  context.setTransform(toCanvas.multiply(toPhoto.inverse()));
  context.drawImage(photo.cropSource, 0, 0, image.width, image.height);
}

/**
 * A cell or a grid, with a little of its surroundings.
 * @param {Corners} corners
 */
export function crop(corners) {
  const [side, margin] = [168, 14];
  const canvas = html("canvas", { class: "crop", width: side, height: side, "aria-hidden": "true" });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  context.imageSmoothingQuality = "high";
  drawOnto(context, corners, { x: margin, y: margin, side: side - 2 * margin });
  return canvas;
}

/**
 * The square of the grid that holds some cells. It is drawn a cell at a time, so that curved paper comes out flat.
 * @param {Puzzle} puzzle
 * @param {string[]} names The other cells in the square are dimmed.
 * @param {number} pixels The least width that it should have.
 */
export function cropCells({ size, givens, reading }, names, pixels) {
  const indexes = new Set(names.map((name) => indexOf(name, size)));
  const places = [...indexes].map((index) => placeOf(index, size));
  const [rows, columns] = [places.map(({ row }) => row), places.map(({ column }) => column)];
  const extent = (/** @type {number[]} */ list) => Math.max(...list) - Math.min(...list) + 1;
  const span = Math.max(extent(rows), extent(columns));
  const [top, left] = [rows, columns].map((list) =>
    Math.max(0, Math.min(size - span, Math.min(...list) - Math.floor((span - extent(list)) / 2))),
  );
  const side = Math.ceil(pixels / span);
  const canvas = html("canvas", { class: "crop", width: span * side, height: span * side, "aria-hidden": "true" });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  reading?.cells.forEach(({ corners }, index) => {
    const { row, column } = placeOf(index, size);
    const [x, y] = [(column - left) * side, (row - top) * side];
    if (givens[index] === outside || Math.min(x, y) < 0 || Math.max(x, y) >= canvas.width) return;
    context.save();
    context.beginPath();
    context.rect(x, y, side, side);
    context.clip();
    context.globalAlpha = indexes.has(index) ? 1 : 0.3;
    drawOnto(context, corners, { x, y, side });
    context.restore();
  });
  return canvas;
}
