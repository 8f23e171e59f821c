// What each cell of the grid shows.

import { digitAt, indexOf } from "./cells.js";
import { allDigits, isEdited, notesAt } from "./puzzle.js";
import { currentSteps, gridBeforeStep } from "./steps.js";
import { state } from "./store.js";
import { currentConflicts } from "./validation.js";

/** @import {Doubt, Puzzle} from "./puzzle.js" */
/** @import {Step} from "./types.js" */

/**
 * @typedef {object} Content
 * @property {number} digit 0 for none.
 * @property {(keyof typeof meanings)[]} marks
 * @property {{digit: number, struck: boolean}[]} pencil
 */

/** Each mark is a class of the cell, with these words in its label and in the legend. */
export const meanings = {
  printed: "printed",
  written: "handwritten",
  answer: "answer",
  notes: "unread notes",
  varies: "varies",
  wrong: "mistake",
  "ruled-out": "notes lack the digit",
  clash: "clash",
  doubt: "to confirm",
  edited: "corrected",
  house: "look here",
  reason: "the reason",
  supposed: "supposed",
  placed: "goes here",
  held: "in hand",
};

/**
 * The reader leans towards the digit that fits. So outside Solve, its guess at a doubtful answer is a spoiler.
 * @param {Puzzle} puzzle
 * @param {Doubt} doubt
 */
export function guessIsSpoiler({ givens }, { index, about }) {
  return state.mode !== "solve" && givens[index] === "." && (about === "digit" || about === "covered");
}

const mistakenCells = () => (state.outcome?.check?.mistakes ?? []).map(({ cell }) => cell);

/**
 * The clashes to ring. With mistakes known, the right digits that they clash with are left alone.
 * @param {Puzzle} puzzle
 */
function currentClashes(puzzle) {
  return mistakenCells().length > 0 ? (state.outcome?.conflicts ?? []) : currentConflicts(puzzle);
}

/**
 * @param {Puzzle} puzzle
 * @returns {Content[]}
 */
export function cellContents(puzzle) {
  const digits = allDigits(puzzle);
  const contents = [...digits].map((_, index) => asWritten(puzzle, index, digitAt(digits, index)));
  const mark = (/** @type {string[]} */ names, /** @type {keyof typeof meanings} */ meaning) => {
    for (const name of new Set(names)) contents[indexOf(name, puzzle.size)].marks.push(meaning);
  };
  if (state.draft) {
    mark(state.draft.cells, "held");
    return contents;
  }
  const mistakes = mistakenCells();
  mark(
    currentClashes(puzzle)
      .flatMap(({ cells }) => cells)
      .filter((name) => !mistakes.includes(name)),
    "clash",
  );

  mark((state.outcome?.hint ?? state.outcome?.check)?.ruled_out ?? [], "ruled-out");

  const step = currentSteps()[state.step];
  if (step) {
    showStep(puzzle, contents, step);
    mark(
      step.houses.flatMap(({ cells }) => cells),
      "house",
    );
    mark(
      step.cells.filter((name) => !step.placements.some(({ cell }) => cell === name)),
      "reason",
    );
  } else {
    mark(mistakes, "wrong");
    showSolution(contents);
  }
  return contents;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 * @param {number} digit
 * @returns {Content}
 */
function asWritten(puzzle, index, digit) {
  const { givens, reading } = puzzle;
  const edited = reading && isEdited(index);
  const kind = edited ? null : reading?.cells[index].kind;
  const doubt = puzzle.doubts.find((doubt) => doubt.index === index);
  if (doubt && guessIsSpoiler(puzzle, doubt)) return { digit: 0, marks: ["doubt"], pencil: [] };
  /** @type {Content["marks"]} */
  const marks = [];
  const pencil = notesAt(puzzle, index).map((digit) => ({ digit, struck: false }));
  if (digit) marks.push(givens[index] === "." || kind === "handwritten" ? "written" : "printed");
  else if (kind === "notes" && pencil.length === 0) marks.push("notes");
  if (doubt) marks.push("doubt");
  if (edited) marks.push("edited");
  return { digit, marks, pencil };
}

/** @param {Content[]} contents */
function showSolution(contents) {
  const solutions = state.outcome?.solutions ?? [];
  const solution = solutions[state.step] ?? state.outcome?.solution;
  if (!solution || state.mode !== "solve") return;
  contents.forEach((content, index) => {
    const digit = digitAt(solution, index);
    if (digit && !content.digit) {
      const marks = ["answer", ...content.marks.filter((mark) => mark !== "notes" && mark !== "ruled-out")];
      Object.assign(content, { digit, marks, pencil: [] });
    } else if (content.digit !== digit) {
      content.pencil = [{ digit, struck: false }];
    }
    if (solutions.some((other) => other[index] !== solution[index])) content.marks.push("varies");
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Content[]} contents
 * @param {Step} step
 */
function showStep(puzzle, contents, step) {
  const grid = gridBeforeStep(puzzle);
  const contentOf = (/** @type {string} */ name) => contents[indexOf(name, puzzle.size)];
  contents.forEach((content, index) => {
    const digit = digitAt(grid, index);
    if (digit || state.explanation) content.pencil = []; // the user's notes are no part of an explanation
    if (content.marks.includes("doubt") && !content.digit) return;
    if (!digit) Object.assign(content, { digit, marks: [] });
    else if (digit !== content.digit) Object.assign(content, { digit, marks: ["answer"] });
  });
  for (const { cell, digits } of step.candidates) {
    Object.assign(contentOf(cell), { digit: 0, pencil: digits.map((digit) => ({ digit, struck: false })) });
  }
  for (const { cell, digit } of [...step.eliminations, ...(step.link?.excluded ?? [])]) {
    const content = contentOf(cell);
    content.pencil = [...content.pencil.filter((other) => other.digit !== digit), { digit, struck: true }];
  }
  for (const { cell, digit } of step.link?.supposed ?? [])
    Object.assign(contentOf(cell), { digit, marks: ["supposed"], pencil: [] });
  for (const { cell, digit } of step.placements)
    Object.assign(contentOf(cell), { digit, marks: ["placed"], pencil: [] });
}
