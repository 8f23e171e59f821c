import { closeKeypad, press } from "../actions.js";
import { digitOfKey, symbols } from "../cells.js";
import { button, find, rebuild, segments } from "../dom.js";
import { crop } from "../photo.js";
import { currentPuzzle } from "../puzzle.js";
import { state, update, watch } from "../store.js";

export function mountKeypad() {
  const keys = find("keys");
  const showPen = segments(find("pens"), { given: "Puzzle", entry: "My answer" }, (pen) => update({ pen }));
  find("keypad-done").addEventListener("click", closeKeypad);
  // While the keypad is up, a real keyboard works it from anywhere. The grid has had first pick of the keys.
  addEventListener("keydown", (event) => {
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (state.selected === null || event.defaultPrevented || shortcut || document.querySelector("dialog[open]")) return;
    const digit = digitOfKey(event.key, currentPuzzle()?.size ?? 0);
    if (event.key === "Escape") closeKeypad();
    else if (digit !== null) press(digit);
  });

  watch(() => {
    const puzzle = currentPuzzle();
    const { selected } = state;
    const opening = find("keypad").hidden;
    find("keypad").hidden = selected === null;
    if (!puzzle || selected === null) return;
    const corners = puzzle.reading?.cells[selected].corners;
    rebuild(find("keypad-crop"), [corners], () => (corners ? [crop(state.photo, state.scan, corners)] : []));
    keys.dataset.size = String(puzzle.size);
    keys.dataset.pen = state.pen;
    rebuild(keys, [puzzle.size], () => [...Array.from({ length: puzzle.size }, (_, i) => key(i + 1)), key(0)]);
    showPen(state.pen);
    if (opening && state.confirming) keys.querySelector("button")?.focus();
  });
}

/** @param {number} digit */
function key(digit) {
  return button({ "data-digit": digit }, () => press(digit), digit ? symbols[digit] : "Empty");
}
