// The puzzle as it now stands: its source, with the user's edits on top.

import { filledCount, indexOf, nameOf, outside } from "./cells.js";
import { knownRule } from "./rules.js";
import { state } from "./store.js";

/** @import {Box, Cage, Clue, Outcome, Reading} from "./types.js" */
/** @import {Edits, Source} from "./saved-work.js" */

/**
 * @typedef {object} Puzzle
 * @property {number} size
 * @property {number} digits Its highest value.
 * @property {Box} box
 * @property {string} symbols
 * @property {string} givens
 * @property {string} entries
 * @property {string[]} rules Those in force. A classic puzzle has none.
 * @property {string[][]} regions The cells of each jigsaw region so far.
 * @property {Cage[]} cages
 * @property {Clue[]} clues
 * @property {Doubt[]} doubts Least sure first.
 * @property {Reading | null} reading
 */

/** @typedef {{index: number, about: string, cells: string[]}} Doubt About a cell, or the group of cells that it is in. */

/** @type {Edits} */
const untouched = {};

export function currentEdits() {
  return state.edits[state.chosen] ?? untouched;
}

/** @type {{source?: Source, edits?: Edits, puzzle: Puzzle | null}} Every view asks, at every update. */
let latest = { puzzle: null };

/** @returns {Puzzle | null} Null until a photo has been read. */
export function currentPuzzle() {
  const source = state.sources[state.chosen];
  const edits = currentEdits();
  if (source !== latest.source || edits !== latest.edits) {
    latest = { source, edits, puzzle: source ? applyEdits(source, edits) : null };
  }
  return latest.puzzle;
}

/**
 * @param {Source} source
 * @param {Edits} edits
 * @returns {Puzzle}
 */
export function applyEdits(source, edits) {
  const named = edits.rules ?? ["auto"];
  const rules = [...new Set(named.flatMap((rule) => (rule === "auto" ? source.rules : rule)))];
  const puzzle = {
    size: source.size,
    digits: source.givens.includes(outside) ? 9 : source.size,
    box: source.box,
    symbols: edits.symbols ?? source.symbols,
    givens: corrected(source.givens, edits.givens),
    entries: corrected(source.entries, edits.entries),
    rules,
    regions: rules.includes("jigsaw") ? (edits.regions ?? groupsOf([...source.regions], source.size)) : [],
    cages: rules.includes("killer") ? (edits.cages ?? source.cages) : [],
    clues: edits.clues ?? source.clues,
    doubts: [],
    reading: source.reading ?? null,
  };
  return { ...puzzle, doubts: doubtsOf(puzzle, edits) };
}

/**
 * @param {string} grid
 * @param {string} [corrections]
 */
export function corrected(grid, corrections) {
  return corrections?.replace(/\?/g, (_, index) => grid[index]) ?? grid;
}

/**
 * @param {number} index
 * @param {Edits} edits
 */
export function isEdited(index, edits = currentEdits()) {
  return (edits.givens?.[index] ?? "?") !== "?";
}

/**
 * @param {Puzzle} puzzle
 * @param {Edits} edits
 * @returns {Doubt[]} One for each cell or group that the user has yet to settle.
 */
function doubtsOf({ size, reading, regions, cages, clues }, edits) {
  /** @type {Record<string, string[][]>} */
  const groups = { cage: cages.map(({ cells }) => cells), region: regions, clue: clues.map(({ cells }) => cells) };
  const doubts = (reading?.review ?? []).flatMap((name) => {
    const index = indexOf(name, size);
    const about = reading?.cells[index].doubt ?? "digit";
    const settled = about in groups ? edits.confirmed?.includes(name) : isEdited(index, edits);
    return settled ? [] : { index, about, cells: groups[about]?.find((cells) => cells.includes(name)) ?? [name] };
  });
  return doubts.filter((doubt, i) => doubts.findIndex(({ cells }) => cells === doubt.cells) === i);
}

/**
 * Gathers the cells that have the same label.
 * @param {string[]} labels One for each cell.
 * @param {number} size
 */
export function groupsOf(labels, size) {
  return [...new Set(labels)]
    .filter((label) => label !== outside)
    .map((label) => labels.flatMap((other, index) => (other === label ? nameOf(index, size) : [])));
}

/** @param {Puzzle} puzzle */
export function emptyCount(puzzle) {
  return allDigits(puzzle).split(".").length - 1;
}

/**
 * The givens and the entries in one grid.
 * @param {Puzzle} puzzle
 */
export function allDigits({ givens, entries }) {
  return givens.replace(/\./g, (_, index) => entries[index]);
}

/**
 * Whether it has anything to go on, apart from the user's own answers.
 * @param {Puzzle} puzzle
 */
export function isSet({ givens, cages, clues }) {
  return filledCount(givens) + cages.length + clues.length > 0;
}

/**
 * @param {Puzzle} puzzle
 * @param {string} rule
 * @returns {string | undefined} The kind of group that the rule needs, if it is not all drawn yet.
 */
function kindLacking({ size, regions, cages, clues }, rule) {
  if (rule === "killer") return cages.length > 0 ? undefined : "cage";
  if (rule === "jigsaw") {
    return regions.length === size && regions.every((cells) => cells.length === size) ? undefined : "region";
  }
  const known = knownRule(rule);
  const kinds = known?.needs === "clues" ? known.clues.map(({ kind }) => kind) : [];
  return clues.some(({ kind }) => kinds.includes(kind)) ? undefined : kinds[0];
}

/**
 * The first kind of group that the user has yet to draw.
 * @param {Puzzle} puzzle
 */
export function missingKind(puzzle) {
  return puzzle.rules.map((rule) => kindLacking(puzzle, rule)).find(Boolean);
}

/**
 * The puzzle as the typed routes take it. A rule whose groups are not yet drawn is left out.
 * @param {Puzzle} puzzle
 */
export function typedRequest(puzzle) {
  const { size, box, symbols, givens, regions, cages, clues } = puzzle;
  const rules = puzzle.rules.filter((rule) => !kindLacking(puzzle, rule));
  const letterOf = (/** @type {number} */ index) =>
    String.fromCharCode(65 + regions.findIndex((cells) => cells.includes(nameOf(index, size))));
  const layout = rules.includes("jigsaw") ? { regions: [...givens].map((_, i) => letterOf(i)).join("") } : { box };
  return { givens, rules, cages, clues, symbols, ...layout };
}

/** @param {string} code */
export const hasWarning = (code) => state.warnings.some((warning) => warning.code === code);

/**
 * Whether the answer hangs on cages, regions or clues that were not read, of which the user has drawn none.
 * @param {Outcome | null} outcome
 */
export function lacksMarks(outcome) {
  const { cages, regions, clues } = currentEdits();
  return outcome?.status !== "solved" && hasWarning("unread_marks") && !cages && !regions && !clues;
}
