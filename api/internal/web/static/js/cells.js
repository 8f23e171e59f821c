// Cells and digits, in the API's spelling and in a person's.

/** How the API's grids spell each digit, which is its index here. */
export const spelling = ".123456789ABCDEFG";

/** What a grid has in the gaps of a samurai. */
export const outside = "#";

/** @type {Record<string, string[]>} How a page may print the digits from 1. */
export const symbolSets = {
  "1-G": [..."123456789ABCDEFG"],
  "1-16": Array.from({ length: 16 }, (_, i) => String(i + 1)),
  "0-F": [..."0123456789ABCDEF"],
  "A-P": [..."ABCDEFGHIJKLMNOP"],
};

/**
 * @param {number} digit
 * @param {string} symbols
 * @returns {string} Empty for 0.
 */
export function symbolOf(digit, symbols) {
  return symbolSets[symbols][digit - 1] ?? "";
}

/**
 * @param {string} grid
 * @param {number} index
 * @returns {number} 0 for none.
 */
export function digitAt(grid, index) {
  return Math.max(spelling.indexOf(grid[index]), 0);
}

/** @param {string} grid */
export function filledCount(grid) {
  return grid.replace(/\W/g, "").length;
}

/**
 * @param {string} grid
 * @param {number} index
 * @param {string} character
 */
export function replaceAt(grid, index, character) {
  return grid.slice(0, index) + character + grid.slice(index + 1);
}

/**
 * @param {number} index
 * @param {number} size
 * @returns {{row: number, column: number}} Counted from 0.
 */
export function placeOf(index, size) {
  return { row: Math.floor(index / size), column: index % size };
}

/**
 * @param {string} name Such as "r4c7".
 * @param {number} size
 */
export function indexOf(name, size) {
  const [row, column] = name.slice(1).split("c").map(Number);
  return (row - 1) * size + column - 1;
}

/**
 * @param {number} index
 * @param {number} size
 */
export function nameOf(index, size) {
  const { row, column } = placeOf(index, size);
  return `r${row + 1}c${column + 1}`;
}

/**
 * @param {number} index
 * @param {number} size
 */
export function spokenName(index, size) {
  const { row, column } = placeOf(index, size);
  return `Row ${row + 1}, column ${column + 1}`;
}

/**
 * @param {string[]} a
 * @param {string[]} b
 */
export function sameMembers(a, b) {
  return a.length === b.length && a.every((member) => b.includes(member));
}

/**
 * @param {string} key As in a keyboard event. A to G stand for 10 to 16, which have no key of their own.
 * @param {{digits: number, symbols: string}} puzzle
 * @returns {number | null} 0 for "empty", and null for a key that is no digit of this grid.
 */
export function digitOfKey(key, { digits, symbols }) {
  const digit = symbolSets[symbols === "1-16" ? "1-G" : symbols].indexOf(key.toUpperCase()) + 1;
  if (digit === 0) return key === "0" || key === "." ? 0 : null;
  return digit <= digits ? digit : null;
}
