// The little of the rules that the page applies itself, so that typing and pencil marks need no request.

import { nameOf, placeOf, symbols } from "./cells.js";
import { rules } from "./rules.js";
import { state } from "./store.js";

/** @import {Puzzle} from "./puzzle.js" */

/**
 * @param {Puzzle} puzzle
 * @param {number} first
 * @param {number} second
 * @returns {string | undefined} The rule under which two cells must differ, if any.
 */
export function ruleBetween({ size, box, regions }, first, second) {
  const [a, b] = [placeOf(first, size), placeOf(second, size)];
  if (a.row === b.row) return "row";
  if (a.column === b.column) return "column";
  if (regions.some((cells) => cells.includes(first) && cells.includes(second))) {
    return state.rules.includes("jigsaw") ? "region" : "box";
  }
  return state.rules.find((name) => rules[name]?.differ?.(a, b, size, box));
}

/**
 * The server's conflicts where it has answered, and for a puzzle still being typed, the digits that repeat.
 * @param {Puzzle} puzzle
 * @returns {import("./types.js").Conflict[]}
 */
export function currentConflicts(puzzle) {
  if (state.outcome || puzzle.reading) return state.outcome?.conflicts ?? [];
  const givens = [...puzzle.givens];
  return givens.flatMap((symbol, second) =>
    givens.slice(0, symbol === "." ? 0 : second).flatMap((other, first) => {
      const rule = other === symbol && ruleBetween(puzzle, first, second);
      const cells = [first, second].map((index) => nameOf(index, puzzle.size));
      return rule ? { rule, digit: symbols.indexOf(symbol), cells } : [];
    }),
  );
}
