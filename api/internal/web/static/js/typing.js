// Writing digits in cells, from the keypad or a keyboard.

import { filledCount, outside } from "./cells.js";
import { setCell, toggleNote } from "./edits.js";
import { notify } from "./notices.js";
import { allDigits, currentEdits, currentPuzzle, isSet } from "./puzzle.js";
import { state, update } from "./store.js";

/** @import {Role} from "./saved-work.js" */
/** @import {Puzzle} from "./puzzle.js" */

/** @type {{cells: number[], leaving?: object}} The run of digits that Backspace takes back, and the edits that it left. */
let typed = { cells: [] };

/** @param {Role | "note"} pen */
export function choosePen(pen) {
  update({ pen, penChosen: true });
}

/**
 * Whether a digit put in a cell is most likely part of the puzzle, or the user's answer. An answer that is taken for
 * print is never checked, so it is print only where something says so.
 * @param {Puzzle} puzzle
 * @param {number} index
 * @returns {Role}
 */
export function likelyRole(puzzle, index) {
  const doubted = puzzle.doubts.some((doubt) => doubt.index === index);
  if (puzzle.givens[index] !== ".") return doubted || state.pen === "given" ? "given" : "entry";
  if (filledCount(puzzle.entries) > 0) return "entry";
  if (!isSet(puzzle)) return "given";
  const lacksDigit = state.outcome !== null && state.outcome.status !== "solved";
  return lacksDigit && (state.mode === "solve" || !puzzle.reading || doubted) ? "given" : "entry";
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
  const penChosen = wasOpen && state.penChosen;
  // The pen that came with a printed digit is for that cell alone.
  const keepsPen = wasOpen && (penChosen || state.pen !== "given" || puzzle.givens[state.selected ?? 0] === ".");
  update({ selected: index, confirming, penChosen, pen: role ?? (keepsPen ? state.pen : likelyRole(puzzle, index)) });
}

export function closeKeypad() {
  update({ selected: null });
}

/**
 * An answer never overwrites one of the puzzle's own digits, unless the reading of that cell is in doubt.
 * Notes go only in an empty cell.
 * @param {Puzzle} puzzle
 * @param {number} index
 */
export function isProtected(puzzle, index) {
  if (state.pen === "note") return allDigits(puzzle)[index] !== ".";
  return state.pen === "entry" && puzzle.givens[index] !== "." && !puzzle.doubts.some((doubt) => doubt.index === index);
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
  const { pen } = state;
  if (refused) {
    notify(
      pen === "note" ? "Notes go in an empty cell." : "That digit is part of the puzzle. Choose Puzzle to change it.",
    );
    return false;
  }
  if (!state.penChosen) update({ penChosen: true });
  if (pen === "note") toggleNote(puzzle, index, digit);
  else setCell(index, digit, pen, next);
  return true;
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
