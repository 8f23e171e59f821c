// How the cells of a clue lie, by the form that the server gives its kind.

import { indexOf, nameOf, outside, placeOf } from "./cells.js";
import { clueKind } from "./rules.js";

/** @import {Puzzle} from "./puzzle.js" */

/** @typedef {{row: number, column: number}} Place From 0. One in the margin has -1 or the grid's size. */

/** @param {string} kind */
export const formOf = (kind) => clueKind(kind)?.form ?? "group";

/** @type {Record<string, [number, number][]>} The ways that a number in the margin can point, in rows and columns. */
const directions = {
  "row-or-column": [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
  ],
  diagonal: [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ],
};

/** @param {string} kind */
export const isInMargin = (kind) => formOf(kind) in directions;

/**
 * @param {Puzzle} puzzle
 * @param {string} kind
 * @param {Place} from
 * @returns {string[][]} The cells that a number there could be about, for each way that it can point.
 */
export function raysFrom({ size, digits, givens }, kind, from) {
  const isCell = (/** @type {number} */ row, /** @type {number} */ column) =>
    Math.min(row, column) >= 0 && Math.max(row, column) < size && givens[row * size + column] !== outside;
  const rays = directions[formOf(kind)].map(([down, across]) => {
    const cells = [];
    for (let row = from.row + down, column = from.column + across; isCell(row, column); row += down, column += across) {
      cells.push(nameOf(row * size + column, size));
    }
    return formOf(kind) === "diagonal" ? cells : cells.slice(0, digits); // a samurai's row runs on into the next grid
  });
  return rays.filter((cells) => cells.length > 0);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} kind
 * @returns {Place[]} Where its numbers can stand.
 */
export function marginPlaces(puzzle, kind) {
  const side = puzzle.size + 2;
  return Array.from({ length: side * side }, (_, i) => ({ row: Math.floor(i / side) - 1, column: (i % side) - 1 }))
    .filter(({ row, column }) => Math.min(row, column) < 0 || Math.max(row, column) === puzzle.size)
    .filter((place) => raysFrom(puzzle, kind, place).length > 0);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} kind
 * @param {string[]} cells
 * @returns {Place | undefined} Where the number about those cells stands.
 */
export function marginPlaceOf(puzzle, kind, cells) {
  if (!isInMargin(kind)) return undefined;
  return marginPlaces(puzzle, kind).find((place) =>
    raysFrom(puzzle, kind, place).some((ray) => ray.join() === cells.join()),
  );
}

/**
 * A cell that was skipped goes in between the two that it joins. Any other goes on the end.
 * @param {string[]} line
 * @param {string} cell
 * @param {number} size
 */
export function extended(line, cell, size) {
  const touch = (/** @type {string} */ first, /** @type {string} */ second) => {
    const [a, b] = [first, second].map((name) => placeOf(indexOf(name, size), size));
    return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)) === 1;
  };
  const between = line.flatMap((next, i) => (i > 0 && touch(line[i - 1], cell) && touch(cell, next) ? i : []));
  const gap = between.find((i) => !touch(line[i - 1], line[i]));
  const continues = line.length === 0 || touch(line[line.length - 1], cell);
  const at = gap ?? (continues ? undefined : between[0]) ?? line.length;
  return [...line.slice(0, at), cell, ...line.slice(at)];
}
