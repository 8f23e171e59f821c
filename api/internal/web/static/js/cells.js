// Cells and digits, in the API's spelling and in a person's.

/** The index of each is its digit. */
export const symbols = ".123456789ABCDEFG";

/** @typedef {{row: number, column: number}} Place Counted from 0. */

/**
 * @param {number} index
 * @param {number} size
 * @returns {Place}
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
 * @param {string} key As in a keyboard event.
 * @param {number} size
 * @returns {number | null} 0 for "empty", and null for a key that is no digit of this grid.
 */
export function digitOfKey(key, size) {
  const digit = key === "0" ? 0 : [...symbols].indexOf(key.toUpperCase());
  return digit >= 0 && digit <= size ? digit : null;
}

/**
 * Reads pasted text as a grid: a line of cells, or rows with any ruling between them.
 * @param {string} text
 * @returns {number[] | null} Null unless it holds exactly the cells of a grid.
 */
export function parseGrid(text) {
  const rows = text
    .normalize("NFKC")
    .toUpperCase()
    .split(/[\r\n]+/)
    .map((line) => line.replace(/[\s|+,;"=[\]\-─-╿]/g, ""))
    .filter((line) => /^[0-9A-G._*X]+$/.test(line));
  const sizes = [4, 6, 9, 16];
  // A title such as "2024" looks like a row too, so rows are picked by their length.
  const asRows = sizes
    .map((size) => rows.filter((row) => row.length === size))
    .find((set, i) => set.length === sizes[i]);
  const digits = [...(asRows ?? rows).join("")].map((symbol) => Math.max(symbols.indexOf(symbol), 0));
  const size = Math.sqrt(digits.length);
  return sizes.includes(size) && digits.every((digit) => digit <= size) ? digits : null;
}
