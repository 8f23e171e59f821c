// Stepping through an explanation or a hint.

import { indexOf, replaceAt, spelling } from "./cells.js";
import { allDigits } from "./puzzle.js";
import { state } from "./store.js";

/** @import {Puzzle} from "./puzzle.js" */

/** The steps on offer: none in Check, and in Hint only those up to the next digit. */
export function currentSteps() {
  return (state.mode === "hint" ? state.outcome?.hint?.steps : state.explanation?.steps) ?? [];
}

/**
 * The grid as it is before the step on show.
 * @param {Puzzle} puzzle
 */
export function gridBeforeStep(puzzle) {
  return currentSteps()
    .slice(0, state.step)
    .flatMap(({ placements }) => placements)
    .reduce(
      (grid, { cell, digit }) => replaceAt(grid, indexOf(cell, puzzle.size), spelling[digit]),
      state.mode === "hint" || state.explanation?.fromEntries ? allDigits(puzzle) : puzzle.givens,
    );
}
