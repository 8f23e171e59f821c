// Drawing jigsaw regions and killer cages, a cell at a time.

import { editsWith } from "./actions.js";
import { refresh } from "./answer.js";
import { indexOf, nameOf } from "./cells.js";
import { currentPuzzle } from "./puzzle.js";
import { state, update } from "./store.js";

/** @param {"regions" | "cages"} kind */
export function startOutline(kind) {
  refresh({ outline: { kind, cells: [] }, selected: null });
}

export function finishOutline() {
  refresh({ outline: null });
}

/**
 * Adds a cell to the group in hand, or takes it out. A cell of a finished group undoes that group.
 * @param {number} index
 */
export function toggleCell(index) {
  const puzzle = currentPuzzle();
  if (!puzzle || !state.outline) return;
  const { kind } = state.outline;
  const held = state.outline.cells;
  const cells = held.includes(index) ? held.filter((other) => other !== index) : [...held, index];
  if (kind === "cages") {
    const cages = puzzle.cages.filter((cage) => !cage.cells.some((name) => indexOf(name, puzzle.size) === index));
    if (cells.length <= puzzle.size) update({ edits: editsWith({ cages }), outline: { kind, cells } });
    return;
  }
  const regions = puzzle.regions.filter((region) => !region.includes(index));
  if (cells.length < puzzle.size) {
    update({ edits: editsWith({ regions }), outline: { kind, cells } });
    return;
  }
  regions.push(cells);
  const left = [...puzzle.givens].map((_, i) => i).filter((i) => !regions.some((region) => region.includes(i)));
  if (left.length === puzzle.size) regions.push(left);
  update({ edits: editsWith({ regions }), outline: { kind, cells: [] } });
}

/** @param {number} sum */
export function addCage(sum) {
  const puzzle = currentPuzzle();
  if (!puzzle || !state.outline?.cells.length) return;
  const cage = { sum, cells: state.outline.cells.map((index) => nameOf(index, puzzle.size)) };
  update({ edits: editsWith({ cages: [...puzzle.cages, cage] }), outline: { kind: "cages", cells: [] } });
}
