// The lines of the grid, and the server's shapes for its rules and clues.

import { indexOf, outside, placeOf } from "../cells.js";
import { find, rebuild, svg } from "../dom.js";
import { groupsOf } from "../puzzle.js";
import { currentSteps } from "../steps.js";
import { state } from "../store.js";

/** @import {Puzzle} from "../puzzle.js" */
/** @import {Shape} from "../types.js" */

// Capitals are some 0.72 of a font's size, and a phone needs a cage's sum a little larger than a newspaper prints it.
const fontPerHeight = 1.6;

/** @param {Puzzle} puzzle */
export function drawLines(puzzle) {
  const { size, givens, regions, rules } = puzzle;
  const { shapes, refused } = state.validation;
  const numbered = currentSteps().length > 0 && !state.draft; // steps name cells by row and column
  const beyond = shapes.some(({ points }) => points.flat().some((at) => at < 0 || at > size));
  const margin = (beyond ? 0.9 : 0) + (numbered ? size / 20 : 0);
  find("board-window").style.setProperty("--margin", String(margin));
  find("board").classList.toggle("caged", puzzle.cages.length > 0);

  const [under, over] = [find("board-under", SVGSVGElement), find("board-lines", SVGSVGElement)];
  for (const layer of [under, over]) layer.setAttribute("viewBox", `0 0 ${size} ${size}`);
  rebuild(under, [shapes], () => shapes.filter((shape) => shape.under).map(paint));
  rebuild(over, [shapes, refused, JSON.stringify([size, puzzle.box, regions, rules]), margin], () => {
    const inside = [...givens].flatMap((given, index) => (given === outside ? [] : index));
    const ringed = (/** @type {string[][]} */ groups) =>
      groups
        .map((cells) =>
          border(
            cells.map((name) => indexOf(name, size)),
            size,
          ),
        )
        .join("");
    return [
      svg("path", { class: "thin", d: inside.map((index) => border([index], size)).join("") }),
      svg("path", {
        class: "thick",
        d: border(inside, size) + ringed(rules.includes("jigsaw") ? regions : boxesOf(puzzle)),
      }),
      ...shapes.filter((shape) => !shape.under).map(paint),
      svg("path", { class: "refused", d: ringed(refused.map(({ cells }) => cells)) }),
      ...(numbered ? [rulers(size, margin)] : []),
    ];
  });
}

/** @param {Shape} shape */
function paint({ kind, points, radius = 0, text = "", height = 0, stroke, width = 0, dashed, fill, rule }) {
  const [[x, y]] = points;
  const style = {
    class: `shape ${kind}`,
    "data-rule": rule,
    "data-stroke": stroke ?? false,
    "data-fill": fill ?? false,
  };
  if (kind === "label") return svg("text", { ...style, x, y, "font-size": height * fontPerHeight }, text);
  const pen = { ...style, "stroke-width": width, "stroke-dasharray": dashed ? "0.08 0.06" : false };
  if (kind === "circle") return svg("circle", { ...pen, cx: x, cy: y, r: radius });
  return svg(kind === "outline" ? "polygon" : "polyline", { ...pen, points: points.join(" ") });
}

/** @param {Puzzle} puzzle */
function boxesOf({ givens, size, box }) {
  const labels = [...givens].map((given, index) => {
    const { row, column } = placeOf(index, size);
    return given === outside ? outside : `${Math.floor(row / box.rows)},${Math.floor(column / box.columns)}`;
  });
  return groupsOf(labels, size);
}

/**
 * @param {number} size
 * @param {number} margin In cells.
 */
function rulers(size, margin) {
  const height = Math.min(size / 30, 0.45);
  const at = size / 44 - margin;
  const labels = Array.from({ length: size }, (_, i) => [
    svg("text", { x: i + 0.5, y: at }, String(i + 1)),
    svg("text", { x: at, y: i + 0.5 }, String(i + 1)),
  ]);
  return svg("g", { class: "rulers", "font-size": height }, ...labels.flat());
}

/**
 * The path round a group of cells.
 * @param {number[]} cells
 * @param {number} size
 */
function border(cells, size) {
  const held = new Set(cells);
  const sides = cells.flatMap((index) => {
    const { row: y, column: x } = placeOf(index, size);
    return [
      held.has(index - size) ? "" : `M${x} ${y}h1`,
      held.has(index + size) ? "" : `M${x} ${y + 1}h1`,
      x > 0 && held.has(index - 1) ? "" : `M${x} ${y}v1`,
      x < size - 1 && held.has(index + 1) ? "" : `M${x + 1} ${y}v1`,
    ];
  });
  return sides.join("");
}
