// The variant rules, as the page names, pictures and pencils them.

/** @import {Place} from "./cells.js" */
/** @import {Box} from "./types.js" */

/**
 * @typedef {object} Rule
 * @property {string} label
 * @property {string} text
 * @property {string} diagram Rows of a small grid: "o" is the cell in question, "#" a marked cell, a digit itself.
 * @property {number[]} [sizes] Where it does not fit them all.
 * @property {(a: Place, b: Place, size: number, box: Box) => boolean} [differ] Whether two cells must differ, where that is all of the rule.
 */

/**
 * @param {Place} place
 * @param {Box} box
 * @returns {string | null} Names the windoku window that holds a cell.
 */
export function windowOf({ row, column }, box) {
  const pitch = box.rows + 1;
  return row % pitch && column % pitch ? `${Math.floor(row / pitch)},${Math.floor(column / pitch)}` : null;
}

/** @type {Record<string, Rule>} */
export const rules = {
  "anti-knight": {
    label: "Anti-knight",
    text: "Cells a knight’s move apart differ.",
    diagram: ".#.#. #...# ..o.. #...# .#.#.",
    differ: (a, b) => Math.abs((a.row - b.row) * (a.column - b.column)) === 2,
  },
  "anti-king": {
    label: "Anti-king",
    text: "Cells that touch, even at a corner, differ.",
    diagram: "..... .###. .#o#. .###. .....",
    differ: (a, b) => Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1,
  },
  diagonal: {
    label: "Diagonal",
    text: "Both long diagonals hold every digit.",
    diagram: "#...# .#.#. ..#.. .#.#. #...#",
    differ: (a, b, size) =>
      (a.row === a.column && b.row === b.column) || (a.row + a.column === size - 1 && b.row + b.column === size - 1),
  },
  windoku: {
    label: "Windoku",
    text: "The shaded windows are boxes too.",
    diagram: "......... .###.###. .###.###. .###.###. ......... .###.###. .###.###. .###.###. .........",
    sizes: [9, 16],
    differ: (a, b, _, box) => windowOf(a, box) !== null && windowOf(a, box) === windowOf(b, box),
  },
  "disjoint-groups": {
    label: "Disjoint groups",
    text: "The same spot in each box differs.",
    diagram: "o.#.#. ...... #.#.#. ...... #.#.#. ......",
    differ: (a, b, _, box) => (a.row - b.row) % box.rows === 0 && (a.column - b.column) % box.columns === 0,
  },
  "non-consecutive": {
    label: "Non-consecutive",
    text: "Neighbours are never one apart.",
    diagram: ".2. 851 .7.",
  },
  jigsaw: {
    label: "Jigsaw",
    text: "Odd shapes take the place of boxes.",
    diagram: "##... .#.oo .##.o ...oo .....",
    differ: () => false, // its regions stand in for the boxes
  },
  killer: {
    label: "Killer",
    text: "The digits of a cage add up to its sum.",
    diagram: "124 ... ...",
  },
};

/** @param {string[]} names */
export function ruleLabels(names) {
  return names.map((name) => rules[name]?.label ?? name).join(", ") || "Classic";
}
