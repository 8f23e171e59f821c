// The puzzle as it now stands: its source, with the user's edits on top.

import { filledCount, indexOf, nameOf, outside } from "./cells.js";
import { kindsOfRule, knownRule, ruleOfKind } from "./rules.js";
import { state } from "./store.js";

/** @import {Box, Cage, Caveats, Clue, Note, Reading} from "./types.js" */
/** @import {Edits, Source} from "./saved-work.js" */

/**
 * @typedef {object} Puzzle
 * @property {number} size
 * @property {number} digits Its highest value.
 * @property {Box} box
 * @property {string} symbols
 * @property {string} givens
 * @property {string} entries
 * @property {Note[]} notes Those of the empty cells.
 * @property {string[]} rules Those in force. A classic puzzle has none.
 * @property {string[][]} regions The cells of each jigsaw region so far.
 * @property {Cage[]} cages
 * @property {Clue[]} clues
 * @property {Doubt[]} doubts Least sure first.
 * @property {Reading | null} reading
 * @property {Caveats | undefined} caveats Those of its reading, or that came with a paste.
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
  const { size } = source;
  const named = edits.rules ?? ["auto"];
  const clues = edits.clues ?? source.clues;
  const clueRules = clues.map(({ kind }) => ruleOfKind(kind));
  // A recognised rule lasts as long as one of its clues does.
  const recognised = source.rules.filter((rule) => knownRule(rule)?.needs !== "clues");
  const rules = [...new Set([...named.flatMap((rule) => (rule === "auto" ? recognised : rule)), ...clueRules])];
  const [givens, entries] = [corrected(source.givens, edits.givens), corrected(source.entries, edits.entries)];
  const noted = { ...Object.fromEntries((source.notes ?? []).map((note) => [note.cell, note.digits])), ...edits.notes };
  const notes = [...allDigits({ givens, entries })].flatMap((digit, index) => {
    const cell = nameOf(index, size);
    return digit === "." && noted[cell]?.length ? { cell, digits: noted[cell] } : [];
  });
  const puzzle = {
    size,
    digits: source.givens.includes(outside) ? 9 : size,
    box: source.box,
    symbols: edits.symbols ?? source.symbols,
    givens,
    entries,
    notes,
    rules,
    regions: rules.includes("jigsaw") ? (edits.regions ?? groupsOf([...source.regions], size)) : [],
    cages: rules.includes("killer") ? (edits.cages ?? source.cages) : [],
    clues,
    doubts: [],
    reading: source.reading ?? null,
    caveats: source.reading ?? source.pasted,
  };
  return { ...puzzle, doubts: doubtsOf(puzzle, edits) };
}

/** The rules that the user has named for this puzzle. */
export function namedRules() {
  return currentEdits().rules ?? ["auto"];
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
 * @param {string} name A cell in review.
 */
export function isInDoubt({ size, reading }, edits, name) {
  const index = indexOf(name, size);
  const ofGroup = ["cage", "region", "clue"].includes(reading?.cells[index].doubt ?? "");
  return ofGroup ? !edits.confirmed?.includes(name) : !isEdited(index, edits);
}

/**
 * @param {Puzzle} puzzle
 * @param {Edits} edits
 * @returns {Doubt[]} One for each cell or group that the user has yet to settle.
 */
function doubtsOf(puzzle, edits) {
  const { size, reading, regions, cages, clues } = puzzle;
  /** @type {Record<string, string[][]>} */
  const groups = { cage: cages.map(({ cells }) => cells), region: regions, clue: clues.map(({ cells }) => cells) };
  const doubts = (reading?.review ?? [])
    .filter((name) => isInDoubt(puzzle, edits, name))
    .map((name) => {
      const index = indexOf(name, size);
      const about = reading?.cells[index].doubt ?? "digit";
      const holding = groups[about] ?? [];
      // A clue that starts in the cell is likelier meant than one that passes through it.
      const cells = holding.find(([first]) => first === name) ?? holding.find((cells) => cells.includes(name));
      return { index, about, cells: cells ?? [name] };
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
 * @param {Pick<Puzzle, "givens" | "entries">} puzzle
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
export function kindLacking({ size, regions, cages, clues }, rule) {
  if (rule === "killer") return cages.length > 0 ? undefined : "cage";
  if (rule === "jigsaw") {
    return regions.length === size && regions.every((cells) => cells.length === size) ? undefined : "region";
  }
  const kinds = kindsOfRule(rule);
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
 * The kind of group that the user most likely wants to draw: one that is lacking, one that the scan saw and could not
 * read, or one that the puzzle has.
 * @param {Puzzle} puzzle
 */
export function kindToDraw(puzzle) {
  const unread = lacksMarks(puzzle) ? warningOf(puzzle, "unread_marks")?.detail : undefined;
  const seen = unread && (unread.match(/cage|region/)?.[0] ?? "thermometer");
  const present = puzzle.rules.flatMap(kindsOfRule).filter((kind) => groupsOfKind(puzzle, kind).length > 0);
  return missingKind(puzzle) ?? seen ?? present.at(0);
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

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
export function notesAt({ notes, size }, index) {
  return notes.find(({ cell }) => cell === nameOf(index, size))?.digits ?? [];
}

/** @typedef {{cells: string[], value?: number, digits?: number[]}} Group A cage, a region or a clue. */

/**
 * @param {Puzzle} puzzle
 * @param {string} kind
 * @returns {Group[]}
 */
export function groupsOfKind(puzzle, kind) {
  if (kind === "cage") return puzzle.cages.map(({ sum, cells }) => ({ cells, value: sum }));
  if (kind === "region") return puzzle.regions.map((cells) => ({ cells }));
  return puzzle.clues.filter((clue) => clue.kind === kind);
}

/**
 * What the scan or the paste said about this grid. One that has no warnings of its own goes by its page's.
 * @param {Puzzle} puzzle
 * @param {string} code
 */
export function warningOf({ caveats }, code) {
  return (caveats?.warnings ?? state.warnings).find((warning) => warning.code === code);
}

/**
 * Whether the paper has cages, regions or clues that were not read, of which the user has drawn none.
 * @param {Puzzle} puzzle
 * @param {Edits} [edits]
 */
export function lacksMarks(puzzle, { cages, regions, clues } = currentEdits()) {
  return Boolean(warningOf(puzzle, "unread_marks")) && !cages && !regions && !clues;
}

/**
 * Whether the givens are handwriting, on a page with no print.
 * @param {Puzzle} puzzle
 */
export function isByHand({ reading, caveats, entries }) {
  if (filledCount(entries) > 0) return false;
  const kinds = reading?.cells.map(({ kind }) => kind) ?? [];
  return caveats?.by_hand ?? (kinds.includes("handwritten") && !kinds.includes("printed"));
}
