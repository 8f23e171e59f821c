// The lines of the grid, the server's shapes for its rules and clues, and the page's own marks over them.

import { indexOf, outside, placeOf } from "../cells.js";
import { find, rebuild, svg, svgText } from "../dom.js";
import { formOf, isInMargin, marginPlaceOf } from "../forms.js";
import { groupsOf, groupsOfKind } from "../puzzle.js";
import { kindsOfRule } from "../rules.js";
import { state } from "../store.js";
import { layoutsOf } from "../validation.js";

/** @import {Group, Puzzle} from "../puzzle.js" */
/** @import {Draft} from "../saved-work.js" */
/** @import {Conflict, Shape} from "../types.js" */

// Capitals are some 0.72 of a font's size, and a phone needs a cage's sum a little larger than a newspaper prints it.
const fontPerHeight = 1.6;

/**
 * Whether the grid needs a cell's room round it, for numbers in the margin.
 * @param {Puzzle} puzzle
 */
export function hasMargin({ clues }) {
  return [...clues, ...(state.draft ? [state.draft] : [])].some(({ kind }) => isInMargin(kind));
}

/**
 * @param {Puzzle} puzzle
 * @param {Conflict[]} clashes
 */
export function drawLines(puzzle, clashes) {
  const { size, givens, regions, rules } = puzzle;
  const { drawing, draft } = state;
  const { refused } = state.validation;
  // Steps name cells by row and column. In Hint the numbers stay between one hint and the next, and so does the grid's size.
  const numbered = (state.mode === "hint" || state.explanation !== null) && !draft;
  const margin = (hasMargin(puzzle) ? 1 : 0) + (numbered ? size / 20 : 0);
  find("board-window").style.setProperty("--margin", String(margin));
  find("board").classList.toggle("caged", puzzle.cages.length > 0);

  const layers = ["board-under", "board-lines", "board-marks"].map((id) => find(id, SVGSVGElement));
  for (const layer of layers) layer.setAttribute("viewBox", `0 0 ${size} ${size}`);
  const [under, over, top] = layers;
  // Shapes that were drawn for other groups would show what is no longer there. Those rules are sketched instead.
  const layouts = layoutsOf(puzzle);
  const drawn = rules.filter((rule) => drawing?.layouts[rule] === layouts[rule]);
  const shapes = (drawing?.shapes ?? []).filter(({ rule }) => drawn.includes(rule));
  const inputs = [drawing, JSON.stringify([size, puzzle.box, layouts])];
  rebuild(under, inputs, () => shapes.filter((shape) => shape.under).map(paint));
  rebuild(over, [...inputs, refused, margin], () => {
    const inside = [...givens].flatMap((given, index) => (given === outside ? [] : index));
    const ringed = (/** @type {string[][]} */ groups) =>
      groups.map((cells) => border(indexesOf(cells, size), size)).join("");
    const sketched = rules.flatMap((rule) => (drawn.includes(rule) || rule === "jigsaw" ? [] : kindsOfRule(rule)));
    return [
      svg("path", { class: "thin", d: inside.map((index) => border([index], size)).join("") }),
      svg("path", {
        class: "thick",
        d: border(inside, size) + ringed(rules.includes("jigsaw") ? regions : boxesOf(puzzle)),
      }),
      ...shapes.filter((shape) => !shape.under).map(paint),
      ...sketched.flatMap((kind) => groupsOfKind(puzzle, kind).map((group) => sketch(puzzle, kind, group))),
      svg("path", { class: "refused", d: ringed(refused.map(({ cells }) => cells)) }),
      ...(numbered ? [rulers(size, margin)] : []),
    ];
  });
  const pairs = clashes.filter(({ cells }) => cells.length === 2).map(({ cells }) => cells.join());
  rebuild(top, [draft, pairs.join(" "), size], () =>
    draft ? inHand(puzzle, draft) : [...new Set(pairs)].map((pair) => link(centresOf(pair.split(","), size))),
  );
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
  if (kind === "label") return svgText([x, y], height * fontPerHeight, text, style);
  const pen = { ...style, "stroke-width": width, "stroke-dasharray": dashed ? "0.08 0.06" : false };
  if (kind === "circle") return svg("circle", { ...pen, cx: x, cy: y, r: radius });
  return svg(kind === "outline" ? "polygon" : "polyline", { ...pen, points: points.join(" ") });
}

/**
 * Stands in for the server's drawing of a group, until that comes.
 * @param {Puzzle} puzzle
 * @param {string} kind
 * @param {Group} group
 */
function sketch(puzzle, kind, { cells, value, digits }) {
  const { size } = puzzle;
  const words = String(value ?? digits?.join("") ?? "");
  const place = marginPlaceOf(puzzle, kind, cells);
  const { row, column } = placeOf(Math.min(...indexesOf(cells, size)), size);
  const d = formOf(kind) === "line" ? `M${centresOf(cells, size).join("L")}` : border(indexesOf(cells, size), size);
  const parts = place
    ? [svgText([place.column + 0.5, place.row + 0.5], 0.5, words)]
    : [svg("path", { d }), svgText([column + 0.25, row + 0.22], 0.3, words)];
  return svg("g", { class: "sketch" }, ...parts);
}

/**
 * A line that is being drawn shows its order, from a bulb at its start.
 * @param {Puzzle} puzzle
 * @param {Draft} draft
 */
function inHand({ size }, { kind, cells }) {
  if (!["line", "edge"].includes(formOf(kind)) || cells.length === 0) return [];
  const points = centresOf(cells, size);
  return [
    svg("polyline", { class: "in-hand", points: points.join(" ") }),
    ...points.flatMap(([x, y], i) => [
      svg("circle", { class: "in-hand", cx: x, cy: y, r: i === 0 ? 0.36 : 0.22 }),
      svgText([x, y], 0.3, String(i + 1), { class: "in-hand" }),
    ]),
  ];
}

/**
 * Joins the rings of two cells that clash.
 * @param {[number, number][]} centres
 */
function link([[x, y], [u, v]]) {
  const share = 0.42 / Math.hypot(u - x, v - y);
  const [across, down] = [(u - x) * share, (v - y) * share];
  return svg("path", { class: "link-line", d: `M${x + across} ${y + down}L${u - across} ${v - down}` });
}

/**
 * @param {string[]} cells
 * @param {number} size
 */
const indexesOf = (cells, size) => cells.map((name) => indexOf(name, size));

/**
 * @param {string[]} cells
 * @param {number} size
 * @returns {[number, number][]}
 */
function centresOf(cells, size) {
  return indexesOf(cells, size).map((index) => [(index % size) + 0.5, Math.floor(index / size) + 0.5]);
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
    svgText([i + 0.5, at], height, String(i + 1)),
    svgText([at, i + 0.5], height, String(i + 1)),
  ]);
  return svg("g", { class: "rulers" }, ...labels.flat());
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
