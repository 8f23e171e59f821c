// What the reader is unsure of, each beside its own piece of the photo.

import { guessIsSpoiler } from "../cell-marks.js";
import { digitAt, spokenName, symbolOf } from "../cells.js";
import { crop, cropCells } from "../crops.js";
import { button, find, html, rebuild, setText } from "../dom.js";
import { setCell } from "../edits.js";
import { isInMargin } from "../forms.js";
import { confirmGroup, nounOf, startChanging } from "../groups.js";
import { allDigits, currentPuzzle } from "../puzzle.js";
import { state, watch } from "../store.js";
import { likelyRole, select } from "../typing.js";
import { count } from "../words.js";

/** @import {Role} from "../saved-work.js" */
/** @import {Cell} from "../types.js" */
/** @import {Doubt, Puzzle} from "../puzzle.js" */

// The list refills as doubts are settled; a long one would push the picture out of sight.
const mostShown = 3;

export function mountDoubts() {
  const list = find("doubt-list");
  const title = find("doubts-title");
  watch(() => {
    const puzzle = currentPuzzle();
    const doubts = puzzle?.doubts ?? [];
    const backFromKeypad = state.confirming && state.selected === null && !find("keypad").hidden;
    const hadFocus = backFromKeypad || list.contains(document.activeElement);
    find("doubts").hidden = doubts.length === 0 || state.draft !== null;
    setText(title, `Help us read the page${doubts.length > mostShown ? ` (${doubts.length} to go)` : ""}`);
    rebuild(list, [puzzle, state.mode, state.photo], () =>
      doubts
        .slice(0, mostShown)
        .flatMap((doubt) => (puzzle?.reading ? row(puzzle, doubt, puzzle.reading.cells[doubt.index]) : [])),
    );
    for (const row of list.querySelectorAll("li"))
      row.classList.toggle("open", row.dataset.index === String(state.selected));
    if (hadFocus && !list.contains(document.activeElement)) {
      (doubts.length > 0 ? title : find("status")).focus({ preventScroll: true });
    }
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Doubt} doubt
 * @param {Cell} cell
 */
function row(puzzle, doubt, cell) {
  const ofGroup = ["cage", "region", "clue"].includes(doubt.about);
  const { question, choices } = ofGroup ? askGroup(puzzle, doubt) : askCell(puzzle, doubt, cell);
  const inMargin = puzzle.clues.some(({ kind, cells }) => cells === doubt.cells && isInMargin(kind));
  return html(
    "li",
    { "data-index": doubt.index, "data-about": doubt.about, class: ofGroup && "of-group" },
    ofGroup ? cropCells(puzzle, doubt.cells, 360, inMargin ? 1 : 0) : crop(cell.corners),
    html(
      "fieldset",
      {},
      html("legend", {}, question, html("span", { class: "quiet" }, spokenName(doubt.index, puzzle.size))),
      html("div", { class: choices.length > 3 ? "guesses every" : "guesses" }, ...choices),
    ),
  );
}

/** @param {number} index */
const otherButton = (index) => button({ class: "button other" }, () => select(index, true), "Other");

/**
 * @param {Puzzle} puzzle
 * @param {Doubt} doubt
 * @param {Cell} cell
 */
function askCell(puzzle, doubt, cell) {
  if (doubt.about === "covered") return askCovered(doubt);
  const ofKind = doubt.about === "kind" && digitAt(allDigits(puzzle), doubt.index) > 0;
  return ofKind ? askKind(puzzle, doubt) : askDigit(puzzle, doubt, cell);
}

/** @param {Doubt} doubt */
function askCovered({ index }) {
  const digitOf = (/** @type {Role} */ role, /** @type {string} */ words) =>
    button({ class: "button", "data-role": role }, () => select(index, true, role), words);
  return {
    question: "Is a digit hidden here?",
    choices: [
      button({ class: "button", "data-guess": 0 }, () => setCell(index, 0, "given"), "No"),
      digitOf("given", "Printed"),
      digitOf("entry", "Mine"),
    ],
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {Doubt} doubt
 * @param {Cell} cell
 */
function askDigit(puzzle, doubt, cell) {
  const { index } = doubt;
  const choice = (/** @type {number} */ digit, likeliest = false) =>
    button(
      { class: `button guess${likeliest ? " likeliest" : ""}`, "data-guess": digit },
      () => setCell(index, digit, likelyRole(puzzle, index)),
      digit ? symbolOf(digit, puzzle.symbols) : html("small", {}, "Empty"),
    );
  if (guessIsSpoiler(puzzle, doubt)) {
    const digits = Array.from({ length: puzzle.digits }, (_, i) => choice(i + 1));
    const question = likelyRole(puzzle, index) === "entry" ? "What did you write here?" : "What is printed here?";
    return { question, choices: [...digits, choice(0)] };
  }
  const guesses = [...new Set([cell.digit, ...cell.alternatives.map(({ digit }) => digit)])].slice(0, 2);
  return {
    question: "What is in this cell?",
    choices: [...guesses.map((digit, rank) => choice(digit, rank === 0)), otherButton(index)],
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {Doubt} doubt
 */
function askKind(puzzle, { index }) {
  const digit = digitAt(allDigits(puzzle), index);
  return {
    question: `Whose is this ${symbolOf(digit, puzzle.symbols)}?`,
    choices: [
      button({ class: "button", "data-role": "given" }, () => setCell(index, digit, "given"), "Printed"),
      button({ class: "button", "data-role": "entry" }, () => setCell(index, digit, "entry"), "Mine"),
      otherButton(index),
    ],
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {Doubt} doubt
 */
function askGroup(puzzle, { about, cells }) {
  const cage = puzzle.cages.find((cage) => cage.cells === cells);
  const clue = puzzle.clues.find((clue) => clue.cells === cells);
  const number = clue?.value ?? clue?.digits?.join(" ");
  const question = cage
    ? `Is this a cage of ${count(cells.length, "cell")}, with the sum ${cage.sum}?`
    : clue
      ? `Is there ${/^[aeox]/.test(clue.kind) ? "an" : "a"} ${nounOf(clue.kind)}${number === undefined ? "" : ` of ${number}`} here?`
      : puzzle.regions.includes(cells)
        ? "Are the bright cells one region?"
        : `Is this cell without a ${about}?`;
  return {
    question,
    choices: [
      button({ class: "button confirm" }, () => confirmGroup(puzzle, about, cells), "Yes"),
      button(
        { class: "button change" },
        () => startChanging(cells, about === "clue" ? (clue ?? puzzle.clues[0])?.kind : about),
        "Change",
      ),
    ],
  };
}
