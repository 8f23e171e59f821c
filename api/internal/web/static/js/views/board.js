// The grid: its cells, for eyes, keyboard and screen reader.

import { cellContents, meanings } from "../cell-marks.js";
import { indexOf, nameOf, outside, placeOf, spokenName, symbolOf } from "../cells.js";
import { cropCells } from "../crops.js";
import { find, html, rebuild } from "../dom.js";
import { currentPuzzle } from "../puzzle.js";
import { state, watch } from "../store.js";
import { currentConflicts } from "../validation.js";
import { activate, handleKey } from "./board-keys.js";
import { drawLines, hasMargin } from "./board-lines.js";
import { drawMargin } from "./board-margin.js";

/** @import {Content} from "../cell-marks.js" */
/** @import {Puzzle} from "../puzzle.js" */

const photoPixels = 1400; // a zoomed samurai is some 750 CSS px wide

const board = find("board");
/** @type {HTMLElement[]} */
let cells = [];

export function mountBoard() {
  board.setAttribute("role", "grid");
  board.setAttribute("aria-labelledby", "board-title");
  /** @type {number | null} */
  let selected = null;
  let zoomed = false;
  watch(() => {
    const puzzle = currentPuzzle();
    find("board-card").hidden = !puzzle;
    if (!puzzle) return;
    find("board-window").style.setProperty("--size", String(puzzle.size));
    find("board-window").classList.toggle("zoomed", state.zoomed);
    rebuild(board, [state.id, state.chosen, puzzle.size], () => buildRows(puzzle));
    const contents = cellContents(puzzle);
    for (const [index, cell] of cells.entries()) {
      if (puzzle.givens[index] !== outside) paint(cell, contents[index], index, puzzle);
    }
    drawPhoto(puzzle);
    // A line to a digit that is withheld would give it away.
    const isShown = (/** @type {string} */ name) => contents[indexOf(name, puzzle.size)].digit > 0;
    const clashes = currentConflicts(puzzle).filter(({ cells }) => cells.every(isShown));
    drawLines(puzzle, clashes);
    drawMargin(puzzle);
    drawLegend(contents, symbolOf(4, puzzle.symbols));

    const [before, wasZoomed] = [selected, zoomed];
    ({ selected, zoomed } = state);
    if (zoomed && !wasZoomed)
      centreOn(cells.find((cell) => cell === document.activeElement) ?? board.querySelector(".held, .placed, .house"));
    if (state.confirming) return; // the list of doubts stays in view, and keeps the focus
    if (selected !== null && selected !== before) {
      // The keypad, which the cell must stay clear of, is drawn after the board.
      queueMicrotask(() => focusCell(state.selected ?? 0));
    } else if (selected === null && before !== null && find("keypad").contains(document.activeElement)) {
      focusCell(before);
    }
    // The verdict on a typed puzzle is just above its grid.
    if (selected === null && before !== null && !puzzle.reading && !state.explanation) scrollTo(0, 0);
  });
}

/**
 * Pans a zoomed grid, and leaves the page where it is.
 * @param {Element | null} cell
 */
export function centreOn(cell) {
  if (!cell) return;
  const pane = find("board-window");
  const [inner, outer] = [cell.getBoundingClientRect(), pane.getBoundingClientRect()];
  pane.scrollBy(
    inner.x - outer.x - (outer.width - inner.width) / 2,
    inner.y - outer.y - (outer.height - inner.height) / 2,
  );
}

/** @param {number} index */
function focusCell(index) {
  for (const [i, cell] of cells.entries()) if (cell.matches(".cell")) cell.tabIndex = i === index ? 0 : -1;
  cells[index]?.focus({ preventScroll: true });
  cells[index]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {Puzzle} puzzle */
function buildRows({ givens, size }) {
  cells = [...givens].map((given, index) => {
    if (given === outside) return html("div", { role: "gridcell", class: "gap", "aria-label": "Outside the grids" });
    const cell = html("div", { role: "gridcell", class: "cell", tabindex: index === 0 ? 0 : -1, "data-index": index });
    cell.addEventListener("click", () => activate(index, cell));
    cell.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (handleKey(event.key, index, focusCell)) event.preventDefault();
    });
    return cell;
  });
  return Array.from({ length: size }, (_, row) =>
    html("div", { role: "row" }, ...cells.slice(row * size, (row + 1) * size)),
  );
}

/**
 * @param {HTMLElement} cell
 * @param {Content} content
 * @param {number} index
 * @param {Puzzle} puzzle
 */
function paint(cell, { digit, marks, pencil }, index, puzzle) {
  const symbol = symbolOf(digit, puzzle.symbols);
  const pencilled = pencil.map(
    (mark) => `${mark.struck ? "not" : symbol ? "should be" : "maybe"} ${symbolOf(mark.digit, puzzle.symbols)}`,
  );
  const words = [
    symbol || (marks.includes("doubt") ? "unread" : "empty"),
    ...marks.map((mark) => meanings[mark]),
    ...pencilled,
  ];
  const label = `${spokenName(index, puzzle.size)}: ${words.join(", ")}`;
  const selected = state.selected === index;
  rebuild(cell, [label, selected], () => {
    cell.className = ["cell", ...marks].join(" ");
    cell.setAttribute("aria-selected", String(selected));
    cell.setAttribute("aria-label", label);
    return [symbol, ...pencil.map((mark) => pencilMark(mark, puzzle, Boolean(symbol)))];
  });
}

/**
 * @param {Content["pencil"][0]} mark
 * @param {Puzzle} puzzle
 * @param {boolean} besideDigit
 */
function pencilMark({ digit, struck }, { digits, symbols }, besideDigit) {
  const mark = html(struck ? "s" : "small", { class: besideDigit ? "instead" : "pencil" }, symbolOf(digit, symbols));
  const across = Math.ceil(Math.sqrt(digits));
  const { row, column } = placeOf(digit - 1, across);
  mark.style.setProperty("--across", String(Math.max(across, 3)));
  mark.style.setProperty("--x", String((column + 0.5) / across));
  mark.style.setProperty("--y", String((row + 0.5) / Math.ceil(digits / across)));
  return mark;
}

/** @param {Puzzle} puzzle */
function drawPhoto(puzzle) {
  const source = state.showPhotoInGrid ? state.photo?.image : null;
  const margin = hasMargin(puzzle) ? 1 : 0;
  find("board-wrap").classList.toggle("over-photo", Boolean(source));
  find("board-photo").style.setProperty("--beyond", String(margin));
  const everyCell = () => [...puzzle.givens].map((_, index) => nameOf(index, puzzle.size));
  rebuild(find("board-photo"), [source, state.chosen, String(puzzle.reading?.corners), margin], () =>
    source ? [cropCells(puzzle, everyCell(), photoPixels, margin)] : [],
  );
}

/**
 * @param {Content[]} contents
 * @param {string} symbol What the samples show.
 */
function drawLegend(contents, symbol) {
  const used = new Set(contents.flatMap(({ marks }) => marks));
  const entries = Object.entries(meanings).filter(([mark]) => used.has(/** @type {keyof typeof meanings} */ (mark)));
  const sample = (/** @type {string} */ mark) =>
    html(
      "span",
      { class: `swatch ${mark}`, "aria-hidden": "true" },
      ["notes", "ruled-out", "house", "doubt"].includes(mark) ? "" : symbol,
    );
  find("legend").hidden = state.draft !== null;
  rebuild(find("legend"), [entries.join(), symbol], () =>
    entries.map(([mark, words]) => html("li", {}, sample(mark), words)),
  );
}
