// The page's whole state. Views draw from it, and change it only through update.

/** @import {Conflict, Explanation, Outcome, Rule, Shape} from "./types.js" */
/** @import {Photo} from "./photo.js" */
/** @import {Problem} from "./client.js" */
/** @import {Work} from "./saved-work.js" */

/** @typedef {"solve" | "check" | "hint"} Mode */
/** @typedef {"where" | "why" | "digit"} HintLevel */
/** @typedef {{cells: string[], detail: string}} Refusal A cage or clue that the server will not take, and why. */
/** @typedef {{shapes: Shape[], conflicts: Conflict[], refused: Refusal[]}} Validation */

/**
 * @typedef {object} Display What goes with the work in hand, but is not saved with it.
 * @property {Photo | null} photo
 * @property {Outcome | null} outcome Null unless it answers the puzzle as it now stands, in this mode.
 * @property {{subject: string, url: string} | null} overlay
 * @property {Validation} validation
 * @property {{phase: "preparing" | "uploading" | "reading" | "thinking", fraction?: number} | null} busy
 * @property {Problem | null} problem
 * @property {number} attempt Counts the taps on "Try again".
 * @property {"answer" | "reading"} view Which overlay is asked for.
 * @property {boolean} showOriginal
 * @property {boolean} showPhotoInGrid
 * @property {boolean} zoomed
 * @property {boolean} confirming The keypad was opened from the list of doubts, not from the grid.
 * @property {HintLevel} hintLevel
 * @property {Explanation | null} explanation
 * @property {boolean} allCandidates
 * @property {number} step The step, or the solution, on show.
 */

/**
 * @typedef {object} Lasting What outlives the work in hand.
 * @property {"home" | "work" | "camera"} screen
 * @property {Mode} mode
 * @property {string[]} nextRules Chosen on the start screen, for the next puzzle only.
 * @property {Rule[] | null} knownRules The server's list, once it has been needed.
 * @property {Work[]} recent Newest first.
 */

/** @typedef {Work & Display & Lasting} State */

/** @returns {Work} */
export function blankWork() {
  return {
    id: "",
    name: "",
    changed: 0,
    photoId: null,
    page: 1,
    pages: 1,
    image: null,
    sources: [],
    warnings: [],
    chosen: 0,
    edits: {},
    undo: [],
    redo: [],
    selected: null,
    pen: "given",
    draft: null,
  };
}

/** @returns {Display} */
export function blankDisplay() {
  return {
    photo: null,
    outcome: null,
    overlay: null,
    validation: { shapes: [], conflicts: [], refused: [] },
    busy: null,
    problem: null,
    attempt: 0,
    view: "answer",
    showOriginal: false,
    showPhotoInGrid: false,
    zoomed: false,
    confirming: false,
    hintLevel: "where",
    explanation: null,
    allCandidates: false,
    step: 0,
  };
}

/** @type {Readonly<State>} */
export const state = {
  ...blankWork(),
  ...blankDisplay(),
  screen: "home",
  mode: "solve",
  nextRules: ["auto"],
  knownRules: null,
  recent: [],
};

/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher Runs now, and after every update, in the order of these calls. */
export function watch(watcher) {
  watchers.push(watcher);
  watcher();
}

/** @param {Partial<State>} change */
export function update(change) {
  Object.assign(state, change);
  for (const watcher of watchers) watcher();
}
