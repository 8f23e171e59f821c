// The puzzle as it now stands: what was read, with the user's edits on top.

import { indexOf, placeOf, symbols } from "./cells.js";
import { state } from "./store.js";

/** @import {Box, Cage, Reading} from "./types.js" */
/** @import {Edits} from "./store.js" */

/**
 * @typedef {object} Puzzle
 * @property {number} size
 * @property {Box} box
 * @property {string} givens
 * @property {string} entries
 * @property {number[][]} regions The cells of each box, or of each jigsaw region so far.
 * @property {Cage[]} cages
 * @property {number[]} doubts Cells still to confirm, least sure first.
 * @property {Reading | null} reading
 */

/** @type {Edits} */
const untouched = { digits: {}, regions: null, cages: [] };

export function currentEdits() {
  return state.edits[state.puzzle] ?? untouched;
}

/** @returns {Puzzle | null} Null until a photo has been read. */
export function currentPuzzle() {
  const reading = state.scan?.puzzles[state.puzzle] ?? null;
  if (!reading && (state.photo || state.busy?.phase === "preparing")) return null;
  const size = reading?.size ?? state.typedSize;
  const side = Math.sqrt(size);
  const box = reading?.box ?? (size === 6 ? { rows: 2, columns: 3 } : { rows: side, columns: side });
  const edits = currentEdits();
  const blank = ".".repeat(size * size);
  return {
    size,
    box,
    givens: withEdits(reading?.givens || blank, "given"),
    entries: withEdits(reading?.entries || blank, "entry"),
    regions: state.rules.includes("jigsaw")
      ? (edits.regions ?? groupsOf([...(reading?.regions ?? "")]))
      : boxesOf(size, box),
    cages: state.rules.includes("killer") ? edits.cages : [],
    doubts: (reading?.review ?? []).map((name) => indexOf(name, size)).filter((index) => !edits.digits[index]),
    reading,
  };
}

/**
 * @param {string} grid
 * @param {import("./store.js").Role} role
 */
export function withEdits(grid, role) {
  const { digits } = currentEdits();
  return [...grid]
    .map((symbol, i) => (digits[i] ? symbols[digits[i].role === role ? digits[i].digit : 0] : symbol))
    .join("");
}

/** @param {string} grid */
export function filledCount(grid) {
  return grid.replaceAll(".", "").length;
}

/**
 * What the rules need that the user has yet to outline.
 * @param {Puzzle} puzzle
 * @returns {"regions" | "cages" | null}
 */
export function missingOutline(puzzle) {
  if (puzzle.regions.length < puzzle.size) return "regions";
  return state.rules.includes("killer") && puzzle.cages.length === 0 ? "cages" : null;
}

/**
 * The puzzle as the typed routes take it. A rule that still lacks its outline is left out.
 * @param {Puzzle} puzzle
 */
export function typedRequest({ size, box, givens, regions, cages }) {
  const jigsaw = state.rules.includes("jigsaw") && regions.length === size;
  const rules = state.rules.filter((rule) => (rule !== "jigsaw" || jigsaw) && (rule !== "killer" || cages.length > 0));
  const letterOf = (/** @type {number} */ index) =>
    String.fromCharCode(65 + regions.findIndex((cells) => cells.includes(index)));
  return { givens, rules, cages, ...(jigsaw ? { regions: [...givens].map((_, i) => letterOf(i)).join("") } : { box }) };
}

/**
 * @param {number} size
 * @param {Box} box
 */
function boxesOf(size, box) {
  const labels = Array.from({ length: size * size }, (_, index) => {
    const { row, column } = placeOf(index, size);
    return `${Math.floor(row / box.rows)},${Math.floor(column / box.columns)}`;
  });
  return groupsOf(labels);
}

/** @param {string[]} labels One for each cell. */
function groupsOf(labels) {
  return [...new Set(labels)].map((label) => labels.flatMap((other, index) => (other === label ? [index] : [])));
}
