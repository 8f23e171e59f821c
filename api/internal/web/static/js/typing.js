// Writing digits in cells, from the keypad or a keyboard.

import { filledCount, outside } from "./cells.js";
import { setCell } from "./edits.js";
import { currentEdits, currentPuzzle, isSet } from "./puzzle.js";
import { state, update } from "./store.js";
import { toast } from "./views/toast.js";

/** @import {Role} from "./saved-work.js" */
/** @import {Puzzle} from "./puzzle.js" */

/** @type {{cells: number[], leaving?: object}} The run of digits that Backspace takes back, and the edits that it left. */
let typed = { cells: [] };

/** Whether the user has chosen the pen since the keypad opened. */
let penChosen = false;

/** @param {Role} pen */
export function choosePen(pen) {
  penChosen = true;
  update({ pen });
}

/**
 * Whether a digit put in a cell is most likely part of the puzzle, or the user's answer.
 * @param {Puzzle} puzzle
 * @param {number} index
 * @returns {Role}
 */
export function likelyRole(puzzle, index) {
  if (puzzle.givens[index] !== ".") return puzzle.doubts.some((doubt) => doubt.index === index) ? "given" : state.pen;
  if (filledCount(puzzle.entries) > 0 || state.outcome?.status === "solved") return "entry";
  if (state.mode === "solve" || !isSet(puzzle)) return "given";
  // Someone checking a puzzle is answering it, unless it has no single solution and may lack a digit of its own.
  const mayLackDigit = !puzzle.reading || puzzle.doubts.some((doubt) => doubt.index === index);
  return state.outcome && mayLackDigit ? "given" : "entry";
}

/**
 * @param {number} index
 * @param {boolean} [confirming]
 * @param {Role} [role] Where the user has said whose digit it is.
 */
export function select(index, confirming = false, role = undefined) {
  const puzzle = currentPuzzle();
  if (!puzzle) return;
  typed = { cells: [] };
  const wasOpen = state.selected !== null && !confirming;
  penChosen &&= wasOpen;
  const stillTyping = !puzzle.reading && !state.outcome;
  const keepsPen = wasOpen && (state.pen === "entry" || penChosen || stillTyping);
  update({ selected: index, confirming, pen: role ?? (keepsPen ? state.pen : likelyRole(puzzle, index)) });
}

export function closeKeypad() {
  update({ selected: null });
}

/**
 * An answer never overwrites one of the puzzle's own digits, unless the reading of that cell is in doubt.
 * @param {Puzzle} puzzle
 * @param {number} index
 */
export function isProtected({ givens, doubts }, index) {
  return state.pen === "entry" && givens[index] !== "." && !doubts.some((doubt) => doubt.index === index);
}

/**
 * Writes in the selected cell. A correction closes the keypad, and typing goes on to the next cell.
 * @param {number} digit
 */
export function press(digit) {
  const puzzle = currentPuzzle();
  const { selected } = state;
  if (!puzzle || selected === null) return;
  const cells = currentRun();
  if (write(puzzle, selected, digit, puzzle.reading ? null : nextCell(puzzle, selected))) {
    typed = { cells: [...cells, selected], leaving: currentEdits() };
  }
}

/** Any other edit, or an undo, ends the run. */
const currentRun = () => (state.selected !== null && typed.leaving === currentEdits() ? typed.cells : []);

/**
 * Deletes the last digit typed, or if the user has moved since, the one in the cell.
 * @param {number} index
 */
export function backspace(index) {
  const cells = currentRun();
  erase(cells.at(-1) ?? index);
  typed = { cells: cells.slice(0, -1), leaving: currentEdits() };
}

/** @param {number} index */
export function erase(index) {
  const puzzle = currentPuzzle();
  if (!puzzle) return;
  if (state.selected === null) update({ pen: likelyRole(puzzle, index) });
  write(puzzle, index, 0, state.selected === null ? null : index);
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 * @param {number} digit
 * @param {number | null} next
 * @returns {boolean} False if the cell is protected.
 */
function write(puzzle, index, digit, next) {
  const refused = isProtected(puzzle, index);
  if (refused) toast("That digit is part of the puzzle. Choose Puzzle to change it.");
  else setCell(index, digit, state.pen, next);
  return !refused;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
function nextCell({ givens }, index) {
  // Answers skip over the puzzle's own digits.
  const next = [...givens].findIndex(
    (given, i) => i > index && (state.pen === "entry" ? given === "." : given !== outside),
  );
  return next < 0 ? index : next;
}
