// Stepping through an explanation or a hint.

import { indexOf, symbols } from "./cells.js";
import { ruleBetween } from "./clashes.js";
import { rules } from "./rules.js";
import { state } from "./store.js";

/** @import {Step} from "./types.js" */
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
  const fromEntries = state.mode === "hint" || state.explanation?.fromEntries;
  const grid = [...puzzle.givens].map((given, i) => (given === "." && fromEntries ? puzzle.entries[i] : given));
  for (const step of currentSteps().slice(0, state.page)) {
    for (const { cell, digit } of step.placements) grid[indexOf(cell, puzzle.size)] = symbols[digit];
  }
  return grid;
}

/**
 * The digits that an empty cell could hold before the step on show.
 * @param {Puzzle} puzzle
 * @param {string[]} grid
 * @param {number} index
 * @returns {number[]} None under rules that only the server can reason about.
 */
export function candidates(puzzle, grid, index) {
  if (!state.rules.every((name) => rules[name]?.differ)) return [];
  const { size } = puzzle;
  const seen = grid.filter((_, other) => ruleBetween(puzzle, index, other));
  const struck = currentSteps()
    .slice(0, state.page)
    .flatMap((step) => digitsIn(step.eliminations, index, size));
  return Array.from({ length: size }, (_, i) => i + 1).filter(
    (digit) => !seen.includes(symbols[digit]) && !struck.includes(digit),
  );
}

/**
 * @param {Step["placements"]} list
 * @param {number} index
 * @param {number} size
 */
export function digitsIn(list, index, size) {
  return list.filter(({ cell }) => indexOf(cell, size) === index).map(({ digit }) => digit);
}
