// The tray that is up while a cell is selected.

import { guessIsSpoiler } from "../cell-marks.js";
import { digitAt, digitOfKey, nameOf, symbolOf } from "../cells.js";
import { crop } from "../crops.js";
import { button, find, rebuild, segments } from "../dom.js";
import { restoreCell, setCell } from "../edits.js";
import { currentPuzzle, isEdited, notesAt } from "../puzzle.js";
import { state, watch } from "../store.js";
import { backspace, choosePen, closeKeypad, isProtected, press } from "../typing.js";

/** @import {Puzzle} from "../puzzle.js" */

export function mountKeypad() {
  const keys = find("keys");
  const showPen = segments(find("pens"), { given: "Puzzle", entry: "My answer", note: "Notes" }, choosePen);
  find("keypad-done").addEventListener("click", closeKeypad);
  find("backspace").addEventListener("click", () => backspace(state.selected ?? 0));
  // While the keypad is up, a real keyboard works it from anywhere. The grid has had first pick of the keys.
  addEventListener("keydown", (event) => {
    const puzzle = currentPuzzle();
    const elsewhere = event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]");
    if (!puzzle || state.screen !== "work" || state.selected === null || event.defaultPrevented || elsewhere) return;
    const digit = digitOfKey(event.key, puzzle);
    if (event.key === "Escape") closeKeypad();
    else if (event.key === "Backspace") backspace(state.selected);
    else if (digit !== null) press(digit);
    else return;
    event.preventDefault();
  });

  watch(() => {
    const puzzle = currentPuzzle();
    const { selected, pen } = state;
    const opening = find("keypad").hidden;
    find("keypad").hidden = selected === null;
    if (!puzzle || selected === null) return;
    const { digits, symbols, reading } = puzzle;
    const corners = reading?.cells[selected].corners;
    rebuild(find("keypad-crop"), [corners, state.photo], () => (corners ? [crop(corners)] : []));
    find("backspace").hidden = Boolean(reading);
    keys.dataset.digits = String(digits);
    keys.dataset.pen = pen;
    keys.classList.toggle("protected", isProtected(puzzle, selected));
    const key = (/** @type {number} */ digit) =>
      button(
        { "data-digit": digit, "data-repeats": digit === 0 },
        () => press(digit),
        symbolOf(digit, symbols) || "Empty",
      );
    rebuild(keys, [digits, symbols], () => [...Array.from({ length: digits }, (_, i) => key(i + 1)), key(0)]);
    for (const [i, key] of [...keys.children].slice(0, -1).entries()) {
      key.ariaPressed = pen === "note" ? String(notesAt(puzzle, selected).includes(i + 1)) : null;
    }
    rebuild(find("keypad-more"), [puzzle, selected, pen], () => otherCorrections(puzzle, selected));
    showPen(pen);
    if (opening && state.confirming) keys.querySelector("button")?.focus();
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
function otherCorrections(puzzle, index) {
  const { reading, symbols, size } = puzzle;
  if (!reading) return [];
  const choices = [];
  if (state.pen === "entry" && isProtected(puzzle, index)) {
    const digit = digitAt(puzzle.givens, index);
    const words = `This ${symbolOf(digit, symbols)} is my handwriting`;
    choices.push(button({ id: "mine", class: "button" }, () => setCell(index, digit, "entry"), words));
  }
  if (isEdited(index)) {
    const { digit, doubt = "digit" } = reading.cells[index];
    const secret =
      reading.review.includes(nameOf(index, size)) && guessIsSpoiler(puzzle, { index, about: doubt, cells: [] });
    const words = secret ? "Put back as read" : `Put back as read: ${symbolOf(digit, symbols) || "empty"}`;
    choices.push(button({ id: "as-read", class: "button" }, () => restoreCell(index), words));
  }
  return choices;
}
