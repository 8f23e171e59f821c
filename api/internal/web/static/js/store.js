// The page's whole state. Views draw from it, and change it only through update.

/** @import {Cage, Explanation, Outcome, Scan} from "./types.js" */
/** @import {Photo} from "./photo.js" */
/** @import {Problem} from "./client.js" */

/** @typedef {"solve" | "check" | "hint"} Mode */
/** @typedef {"given" | "entry"} Role */

/**
 * @typedef {object} Edits What the user has typed into one grid, or corrected in it.
 * @property {Record<number, {digit: number, role: Role}>} digits By cell index; 0 empties the cell.
 * @property {number[][] | null} regions Null leaves them as read from the photo.
 * @property {Cage[]} cages
 */

/**
 * @typedef {object} Work Everything about the puzzle in hand.
 * @property {Photo | null} photo Null for a typed puzzle.
 * @property {Scan | null} scan The latest reading of the photo, which outlives a failed request.
 * @property {number} puzzle Which of the photo's grids is in hand.
 * @property {number} typedSize
 * @property {Record<number, Edits>} edits By puzzle.
 * @property {Outcome | null} outcome Null unless it answers the grid as it now stands.
 * @property {{phase: "preparing" | "uploading" | "reading" | "thinking", fraction?: number} | null} busy
 * @property {Problem | null} problem
 * @property {"answer" | "original" | "reading"} view
 * @property {number | null} selected The cell that the keypad writes to.
 * @property {boolean} confirming The keypad was opened from the list of doubts, not from the grid.
 * @property {Role} pen
 * @property {{kind: "regions" | "cages", cells: number[]} | null} outline The group being drawn.
 * @property {Explanation | null} explanation
 * @property {number} page The step or solution on show.
 */

/** @typedef {Work & {screen: "home" | "work", started: boolean, mode: Mode, rules: string[]}} State */

/** @returns {Work} */
export function blankWork() {
  return {
    photo: null,
    scan: null,
    puzzle: 0,
    typedSize: 9,
    edits: {},
    outcome: null,
    busy: null,
    problem: null,
    view: "answer",
    selected: null,
    confirming: false,
    pen: "given",
    outline: null,
    explanation: null,
    page: 0,
  };
}

/** @type {Readonly<State>} */
export const state = { ...blankWork(), screen: "home", started: false, mode: "solve", rules: [] };

/** @type {(() => void)[]} */
const views = [];

/** @param {() => void} draw Runs now, and after every update. */
export function watch(draw) {
  views.push(draw);
  draw();
}

/** @param {Partial<State>} change */
export function update(change) {
  Object.assign(state, change);
  for (const draw of views) draw();
}
