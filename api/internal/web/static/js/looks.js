// What each cell of the grid shows. This is where Check and Hint keep the solution to themselves.

import { indexOf, symbols } from "./cells.js";
import { currentConflicts } from "./clashes.js";
import { currentEdits } from "./puzzle.js";
import { state } from "./store.js";
import { candidates, currentSteps, digitsIn, gridBeforeStep } from "./walk.js";

/** @import {Puzzle} from "./puzzle.js" */
/** @import {Step} from "./types.js" */

/**
 * @typedef {object} Look
 * @property {string} symbol Empty for none.
 * @property {string[]} marks Keys of meanings.
 * @property {{digit: number, struck: boolean}[]} pencil
 */

/** Each mark is a class of the cell, with these words in its label and in the legend. */
export const meanings = {
  printed: "printed",
  written: "handwritten",
  answer: "answer",
  notes: "notes",
  varies: "varies",
  wrong: "mistake",
  clash: "clash",
  doubt: "to confirm",
  edited: "corrected",
  reason: "the reason",
  placed: "goes here",
  held: "in this group",
};

/**
 * @param {Puzzle} puzzle
 * @returns {Look[]}
 */
export function looksOf(puzzle) {
  const looks = [...puzzle.givens].map((_, index) => asRead(puzzle, index));
  const mark = (/** @type {string[]} */ names, /** @type {keyof typeof meanings} */ meaning) => {
    for (const name of new Set(names)) looks[indexOf(name, puzzle.size)].marks.push(meaning);
  };
  const { outcome } = state;
  const conflicts = currentConflicts(puzzle);
  const mistakes = (outcome?.check?.mistakes ?? []).map(({ cell }) => cell);
  const clashing = conflicts.flatMap(({ cells }) => cells).filter((name) => !mistakes.includes(name));
  mark(clashing, "clash");
  for (const index of state.outline?.cells ?? []) looks[index].marks.push("held");

  const step = currentSteps()[state.page];
  if (step) {
    showStep(puzzle, looks, step);
  } else {
    mark(mistakes, "wrong");
    if (state.mode === "solve") showSolution(looks);
  }
  return looks;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 * @returns {Look}
 */
function asRead({ givens, entries, reading, doubts }, index) {
  const edited = reading && currentEdits().digits[index];
  const kind = edited ? null : reading?.cells[index].kind;
  const marks = [];
  if (givens[index] !== ".") marks.push(kind === "handwritten" ? "written" : "printed");
  else if (entries[index] !== ".") marks.push("written");
  else if (kind === "notes") marks.push("notes");
  if (doubts.includes(index)) marks.push("doubt");
  if (edited) marks.push("edited");
  return { symbol: (givens[index] + entries[index]).replaceAll(".", "").slice(0, 1), marks, pencil: [] };
}

/** @param {Look[]} looks */
function showSolution(looks) {
  const solutions = state.outcome?.solutions ?? [];
  const solution = solutions[state.page] ?? state.outcome?.solution;
  if (!solution) return;
  looks.forEach((look, index) => {
    if (!look.symbol) {
      look.symbol = solution[index];
      look.marks = ["answer", ...look.marks.filter((mark) => mark !== "notes")];
    } else if (look.symbol !== solution[index]) {
      look.pencil = [{ digit: symbols.indexOf(solution[index]), struck: false }];
    }
    if (solutions.some((other) => other[index] !== solution[index])) look.marks.push("varies");
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Look[]} looks
 * @param {Step} step
 */
function showStep(puzzle, looks, step) {
  const grid = gridBeforeStep(puzzle);
  const reasons = step.cells.map((name) => indexOf(name, puzzle.size));
  looks.forEach((look, index) => {
    const [placed] = digitsIn(step.placements, index, puzzle.size);
    const struck = digitsIn(step.eliminations, index, puzzle.size);
    if (placed) {
      Object.assign(look, { symbol: symbols[placed], marks: ["placed"] });
      return;
    }
    if (grid[index] === ".") {
      // Pencil marks everywhere would bury the step, so only the cells that it concerns have them.
      const concerned = struck.length > 0 || (step.eliminations.length > 0 && reasons.includes(index));
      const digits = concerned ? new Set([...candidates(puzzle, grid, index), ...struck]) : [];
      Object.assign(look, {
        symbol: "",
        marks: [],
        pencil: [...digits].map((digit) => ({ digit, struck: struck.includes(digit) })),
      });
    } else if (grid[index] !== look.symbol) {
      Object.assign(look, { symbol: grid[index], marks: ["answer"] });
    }
    if (reasons.includes(index)) look.marks.push("reason");
  });
}
