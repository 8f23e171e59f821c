// What a tap or a key does on a cell of the grid.

import { digitOfKey, outside, placeOf } from "../cells.js";
import { tapCell } from "../groups.js";
import { currentPuzzle } from "../puzzle.js";
import { state, update } from "../store.js";
import { backspace, closeKeypad, erase, press, select } from "../typing.js";

/** @import {Puzzle} from "../puzzle.js" */

const smallestTarget = 24; // px; a finger cannot pick among smaller cells, so a tap on one zooms in

/**
 * @param {number} index
 * @param {Element} [tapped]
 */
export function activate(index, tapped) {
  if (tapped && tapped.clientWidth < smallestTarget) update({ zoomed: true });
  if (state.draft) tapCell(index);
  else select(index);
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 * @param {number} stride
 * @returns {number} The next cell that way, across any gap, or the same one at the edge.
 */
function step({ givens }, index, stride) {
  let next = index + stride;
  while (givens[next] === outside) next += stride;
  return givens[next] ? next : index;
}

/**
 * @param {string} key
 * @param {number} index
 * @param {(index: number) => void} focusCell
 * @returns {boolean} Whether the key means anything here.
 */
export function handleKey(key, index, focusCell) {
  const puzzle = currentPuzzle();
  if (!puzzle) return false;
  const { size } = puzzle;
  const first = index - placeOf(index, size).column;
  /** @type {Record<string, number>} */
  const moves = {
    ArrowLeft: step(puzzle, index, -1),
    ArrowRight: step(puzzle, index, 1),
    ArrowUp: step(puzzle, index, -size),
    ArrowDown: step(puzzle, index, size),
    Home: step(puzzle, first - 1, 1),
    End: step(puzzle, first + size, -1),
  };
  const typing = state.selected !== null;
  const digit = digitOfKey(key, puzzle);
  if (key in moves) {
    if (typing) select(moves[key]);
    else focusCell(moves[key]);
  } else if (typing && (key === "Enter" || key === "Escape")) {
    closeKeypad();
  } else if (typing && key === " " && !puzzle.reading) {
    press(0);
  } else if (key === "Enter" || key === " ") {
    activate(index);
  } else if (state.draft) {
    return false;
  } else if (key === "Backspace") {
    backspace(index);
  } else if (key === "Delete") {
    erase(index);
  } else if (digit !== null) {
    if (!typing) select(index);
    press(digit);
  } else {
    return false;
  }
  return true;
}
