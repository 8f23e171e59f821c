// Puzzles as they were read or pasted, before any edit.

import { indexOf } from "./cells.js";
import { isEdited } from "./puzzle.js";

/** @import {Caveats, Reading, Spec} from "./types.js" */
/** @import {Edits, Source} from "./saved-work.js" */

/**
 * Keeps just the puzzle, and so never a solution that came with it.
 * @param {Pick<Spec, "size" | "box" | "givens"> & Partial<Spec>} spec
 * @returns {Source}
 */
export function sourceOf({ size, box, givens, entries, notes, rules = [], regions = "", cages, clues, symbols }) {
  return {
    size,
    box,
    givens,
    entries: entries || givens.replace(/\w/g, "."),
    notes,
    rules: rules.filter((rule) => rule !== "classic"),
    regions,
    cages: cages ?? [],
    clues: clues ?? [],
    symbols: symbols || "1-G",
  };
}

/**
 * @param {Spec & Caveats} parsed
 * @returns {Source}
 */
export function asPasted(parsed) {
  const { review, doubts, by_hand, warnings } = parsed;
  return { ...sourceOf(parsed), pasted: { review, doubts, by_hand, warnings } };
}

/**
 * A scan echoes the corrections that it was sent. Wherever it does, the earlier reading is kept, so that taking an edit
 * back shows what was read, and confirming one cage leaves the others in doubt.
 * @param {Spec & Reading} scanned
 * @param {Source | null} before
 * @param {Edits} edits Those that were sent.
 * @returns {Source}
 */
export function asRead(scanned, before, edits) {
  const { size, position, answer_key, corners, review, doubts, cells, by_hand, warnings, suggested_rules } = scanned;
  const named = edits.rules ?? ["auto"];
  const fresh = sourceOf(scanned);
  const recognised = fresh.rules.filter((rule) => !named.includes(rule) || before?.rules.includes(rule));
  const earlier = before?.reading;
  const under = [...new Set([...(earlier?.under ?? []), ...named])];
  const reading = { position, answer_key, corners, review, doubts, cells, by_hand, warnings, suggested_rules, under };
  if (!before || !earlier) return { ...fresh, rules: recognised, reading };

  /** @type {Record<string, unknown>} */
  const edited = { cage: edits.cages, region: edits.regions, clue: edits.clues };
  const echoed = (/** @type {number} */ index) =>
    isEdited(index, edits) || (Boolean(edited[earlier.cells[index].doubt ?? ""]) && !cells[index].doubt);
  const unedited = (/** @type {"givens" | "entries"} */ grid) =>
    [...fresh[grid]].map((character, index) => (isEdited(index, edits) ? before[grid][index] : character)).join("");
  const stillInReview = earlier.review.filter((name) => echoed(indexOf(name, size)));
  const drawn = Object.values(edited).some(Boolean);
  return {
    ...fresh,
    givens: unedited("givens"),
    entries: unedited("entries"),
    notes: edits.notes || edits.givens ? before.notes : fresh.notes,
    rules: named.includes("auto") ? recognised : before.rules,
    cages: edits.cages || !scanned.rules.includes("killer") ? before.cages : fresh.cages,
    regions: edits.regions || !scanned.rules.includes("jigsaw") ? before.regions : fresh.regions,
    clues: edits.clues ? before.clues : fresh.clues,
    reading: {
      ...reading,
      review: [...new Set([...stillInReview, ...review])],
      doubts: [...(earlier.doubts ?? []).filter(({ cell }) => stillInReview.includes(cell)), ...(doubts ?? [])],
      cells: cells.map((cell, index) => (echoed(index) ? earlier.cells[index] : cell)),
      warnings: drawn ? earlier.warnings : warnings,
    },
  };
}
