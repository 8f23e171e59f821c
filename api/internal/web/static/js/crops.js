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
  if (!image || !photo?.image) return;
  const axis = (/** @type {0 | 1} */ i) => ({
    across: (b[i] - a[i] + c[i] - d[i]) / 2,
    down: (d[i] - a[i] + c[i] - b[i]) / 2,
    centre: (a[i] + b[i] + c[i] + d[i]) / 4,
  });
  const [u, v] = [axis(0), axis(1)];
  const toPhoto = new DOMMatrix([u.across, v.across, u.down, v.down, u.centre, v.centre]);
  const toCanvas = new DOMMatrix().translate(x + side / 2, y + side / 2).scale(side);
  context.setTransform(toCanvas.multiply(toPhoto.inverse()));
  context.drawImage(photo.image, 0, 0, image.width, image.height);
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
 * @param {number} [margin] In cells.
 */
export function cropCells({ size, givens, reading }, names, pixels, margin = 0) {
  const indexes = new Set(names.map((name) => indexOf(name, size)));
  const places = [...indexes].map((index) => placeOf(index, size));
  const [rows, columns] = [places.map(({ row }) => row), places.map(({ column }) => column)];
  const extent = (/** @type {number[]} */ list) => Math.max(...list) - Math.min(...list) + 1;
  const held = Math.max(extent(rows), extent(columns));
  const [top, left] = [rows, columns].map(
    (list) => Math.max(0, Math.min(size - held, Math.min(...list) - Math.floor((held - extent(list)) / 2))) - margin,
  );
  const span = held + 2 * margin;
  const side = Math.ceil(pixels / span);
  const canvas = html("canvas", { class: "crop", width: span * side, height: span * side, "aria-hidden": "true" });
  const context = canvas.getContext("2d");
  if (!context || !reading) return canvas;
  for (let square = 0; square < span * span; square++) {
    const { row: y, column: x } = placeOf(square, span);
    // The margin is drawn as the surroundings of the nearest cell.
    const [row, column] = [top + y, left + x].map((at) => Math.max(0, Math.min(size - 1, at)));
    const index = row * size + column;
    if (givens[index] === outside) continue;
    context.save();
    context.beginPath();
    context.rect(x * side, y * side, side, side);
    context.clip();
    context.globalAlpha = indexes.has(index) ? 1 : 0.3;
    drawOnto(context, reading.cells[index].corners, { x: (column - left) * side, y: (row - top) * side, side });
    context.restore();
  }
  return canvas;
}
