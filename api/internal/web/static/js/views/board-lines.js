// The lines over the grid's cells: boxes or regions, and the marks of variant rules.

import { indexOf, placeOf } from "../cells.js";
import { find, rebuild, svg } from "../dom.js";
import { windowOf } from "../rules.js";
import { state } from "../store.js";
import { currentSteps } from "../walk.js";

/** @param {import("../puzzle.js").Puzzle} puzzle */
export function drawLines({ size, box, regions, cages }) {
  const layer = find("board-lines", SVGSVGElement);
  layer.setAttribute("viewBox", `0 0 ${size} ${size}`);
  const numbered = currentSteps().length > 0; // steps name cells by row and column
  rebuild(layer, [JSON.stringify([size, regions, cages, state.rules, numbered])], () => {
    const all = Array.from({ length: size * size }, (_, index) => index);
    const lines = all.slice(1, size).map((at) => `M${at} 0V${size}M0 ${at}H${size}`);
    const shapes = [svg("path", { class: "thin", d: lines.join("") })];
    if (state.rules.includes("windoku") && size >= 9) {
      const shaded = all.map((index) => placeOf(index, size)).filter((place) => windowOf(place, box));
      shapes.push(
        svg("path", { class: "window", d: shaded.map(({ row, column }) => `M${column} ${row}h1v1h-1z`).join("") }),
      );
    }
    if (state.rules.includes("diagonal"))
      shapes.push(svg("path", { class: "diagonal", d: `M0 0L${size} ${size}M0 ${size}L${size} 0` }));
    shapes.push(svg("path", { class: "thick", d: [all, ...regions].map((cells) => border(cells, size, 0)).join("") }));
    for (const cage of cages) {
      const cells = cage.cells.map((name) => indexOf(name, size));
      const { row, column } = placeOf(Math.min(...cells), size);
      shapes.push(svg("path", { class: "cage", d: border(cells, size, 0.09) }));
      shapes.push(svg("text", { class: "sum", x: column + 0.06, y: row + 0.27 }, String(cage.sum)));
    }
    return numbered ? [...shapes, rulers(size)] : shapes;
  });
}

/** @param {number} size */
function rulers(size) {
  const height = size / 34;
  const labels = Array.from({ length: size }, (_, i) => [
    svg("text", { x: i + 0.5, y: -0.7 * height }, String(i + 1)),
    svg("text", { x: -0.7 * height, y: i + 0.5 }, String(i + 1)),
  ]);
  return svg("g", { class: "rulers", "font-size": height }, ...labels.flat());
}

const sides = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * The path round a group of cells.
 * @param {number[]} cells
 * @param {number} size
 * @param {number} inset In cells.
 */
function border(cells, size, inset) {
  const places = cells.map((index) => placeOf(index, size));
  const holds = (/** @type {number} */ x, /** @type {number} */ y) =>
    places.some(({ row, column }) => column === x && row === y);
  const reach = 0.5 - inset;
  const edges = places.flatMap(({ row, column }) =>
    sides
      .filter(([dx, dy]) => !holds(column + dx, row + dy))
      .map(([dx, dy]) => {
        const [from, to] = [1, -1].map((way) => {
          const [ax, ay] = [dy * way, dx * way];
          const turnsOut = holds(column + ax + dx, row + ay + dy);
          const along = holds(column + ax, row + ay) ? 0.5 + (turnsOut ? inset : 0) : reach;
          return `${column + 0.5 + dx * reach + ax * along} ${row + 0.5 + dy * reach + ay * along}`;
        });
        return `M${from}L${to}`;
      }),
  );
  return edges.join("");
}
