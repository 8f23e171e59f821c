// The grid: its cells, for eyes, keyboard and screen reader.

import { closeKeypad, press, select, setCell } from "../actions.js";
import { digitOfKey, placeOf, spokenName, symbols } from "../cells.js";
import { find, html, rebuild } from "../dom.js";
import { looksOf, meanings } from "../looks.js";
import { toggleCell } from "../outline.js";
import { currentPuzzle } from "../puzzle.js";
import { state, watch } from "../store.js";
import { drawLines } from "./board-lines.js";

/** @import {Look} from "../looks.js" */

const board = find("board");
const cells = () => /** @type {HTMLElement[]} */ ([...board.querySelectorAll(".cell")]);
const wordsFor = (/** @type {string} */ mark) => meanings[/** @type {keyof typeof meanings} */ (mark)];

export function mountBoard() {
  board.setAttribute("role", "grid");
  board.setAttribute("aria-labelledby", "board-title");
  /** @type {number | null} */
  let selected = null;
  watch(() => {
    const puzzle = currentPuzzle();
    find("board-card").hidden = !puzzle;
    if (!puzzle) return;
    const { size } = puzzle;
    board.style.setProperty("--size", String(size));
    rebuild(board, [size], () => Array.from({ length: size }, (_, row) => buildRow(row, size)));
    const looks = looksOf(puzzle);
    for (const [index, cell] of cells().entries()) paint(cell, looks[index], index, size);
    drawLines(puzzle);
    drawLegend(looks);

    const before = selected;
    selected = state.selected;
    if (state.confirming) return; // the list of doubts stays in view, and keeps the focus
    if (selected !== null && selected !== before) {
      // The keypad, which the cell must stay clear of, is drawn after the board.
      queueMicrotask(() => focusCell(state.selected ?? 0));
    } else if (selected === null && before !== null && find("keypad").contains(document.activeElement)) {
      focusCell(before);
    }
  });
}

/** @param {number} index */
function focusCell(index) {
  for (const [i, cell] of cells().entries()) cell.tabIndex = i === index ? 0 : -1;
  cells()[index]?.focus({ preventScroll: true });
  cells()[index]?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {number} row
 * @param {number} size
 */
function buildRow(row, size) {
  const build = (/** @type {number} */ index) => {
    const cell = html("div", { role: "gridcell", class: "cell", tabindex: index === 0 ? 0 : -1, "data-index": index });
    cell.addEventListener("click", () => activate(index));
    cell.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && handleKey(event.key, index, size))
        event.preventDefault();
    });
    return cell;
  };
  return html("div", { role: "row" }, ...Array.from({ length: size }, (_, column) => build(row * size + column)));
}

/** @param {number} index */
function activate(index) {
  if (state.outline) toggleCell(index);
  else select(index);
}

/**
 * @param {string} key
 * @param {number} index
 * @param {number} size
 * @returns {boolean} Whether the key means anything here.
 */
function handleKey(key, index, size) {
  const { row, column } = placeOf(index, size);
  /** @type {Record<string, number>} */
  const moves = {
    ArrowLeft: Math.max(index - 1, 0),
    ArrowRight: Math.min(index + 1, size * size - 1),
    ArrowUp: row > 0 ? index - size : index,
    ArrowDown: row < size - 1 ? index + size : index,
    Home: index - column,
    End: index - column + size - 1,
  };
  const digit = digitOfKey(key, size);
  if (key in moves) {
    if (state.selected === null) focusCell(moves[key]);
    else select(moves[key]);
  } else if (state.selected !== null && (key === "Enter" || key === "Escape")) {
    closeKeypad();
  } else if (state.selected !== null && key === " " && !state.photo) {
    press(0);
  } else if (key === "Enter" || key === " ") {
    activate(index);
  } else if (state.outline) {
    return false;
  } else if (key === "Backspace" || key === "Delete") {
    setCell(index, 0, state.pen, state.selected);
  } else if (digit !== null) {
    if (state.selected !== index) select(index);
    press(digit);
  } else {
    return false;
  }
  return true;
}

/**
 * @param {HTMLElement} cell
 * @param {Look} look
 * @param {number} index
 * @param {number} size
 */
function paint(cell, { symbol, marks, pencil }, index, size) {
  const pencilled = pencil.map(
    ({ digit, struck }) => `${struck ? "not" : symbol ? "should be" : "maybe"} ${symbols[digit]}`,
  );
  const label = `${spokenName(index, size)}: ${[symbol || "empty", ...marks.map(wordsFor), ...pencilled].join(", ")}`;
  cell.className = ["cell", ...marks].join(" ");
  cell.setAttribute("aria-selected", String(state.selected === index));
  cell.setAttribute("aria-label", label);
  rebuild(cell, [label], () => [
    symbol,
    ...pencil.map(({ digit, struck }) => pencilMark(digit, struck, size, Boolean(symbol))),
  ]);
}

/**
 * @param {number} digit
 * @param {boolean} struck
 * @param {number} size
 * @param {boolean} besideDigit
 */
function pencilMark(digit, struck, size, besideDigit) {
  const mark = html(struck ? "s" : "small", { class: besideDigit ? "instead" : "pencil" }, symbols[digit]);
  const across = size > 9 ? 4 : 3;
  const { row, column } = placeOf(digit - 1, across);
  mark.style.setProperty("--x", String((column + 0.5) / across));
  mark.style.setProperty("--y", String((row + 0.5) / across));
  return mark;
}

/** @param {Look[]} looks */
function drawLegend(looks) {
  const used = Object.keys(meanings).filter((mark) => looks.some(({ marks }) => marks.includes(mark)));
  const sample = (/** @type {string} */ mark) =>
    html("span", { class: `swatch ${mark}`, "aria-hidden": "true" }, mark === "notes" ? "" : "5");
  rebuild(find("legend"), used, () => used.map((mark) => html("li", {}, sample(mark), wordsFor(mark))));
}
