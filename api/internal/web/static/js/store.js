// The page's whole state. Views draw from it, and change it only through update.

/** @import {Conflict, Explanation, Outcome} from "./types.js" */
/** @import {Notice} from "./notices.js" */
/** @import {Photo} from "./photo.js" */
/** @import {Problem} from "./client.js" */
/** @import {Mode, Work} from "./saved-work.js" */

/** @typedef {"where" | "why" | "digit"} HintLevel */
/** @typedef {{cells: string[], detail: string}} Refusal A cage or clue that the server will not take, and why. */
/** @typedef {{conflicts: Conflict[], refused: Refusal[]}} Validation */
/** @typedef {{question: string, view: "answer" | "reading", url: string, outcome: Outcome}} Overlay And the answer that came with it. */

/**
 * @typedef {object} Display What goes with the work in hand, but is not saved with it.
 * @property {Outcome | null} outcome Null unless it answers the puzzle as it now stands, in this mode.
 * @property {Overlay | null} overlay The latest, which may be for an earlier question.
 * @property {Validation} validation
 * @property {{phase: "uploading" | "reading" | "thinking", fraction?: number} | null} busy
 * @property {Problem | null} problem
 * @property {number} attempt Counts the taps on "Try again".
 * @property {"answer" | "original" | "reading" | null} view The picture that is asked for, if any.
 * @property {boolean} showPhotoInGrid
 * @property {boolean} zoomed
 * @property {boolean} confirming The keypad was opened from the list of doubts, not from the grid.
 * @property {boolean} penChosen The user has chosen the pen, or written with it, since the keypad opened.
 * @property {HintLevel} hintLevel
 * @property {Explanation | null} explanation
 * @property {boolean} allCandidates
 * @property {number} step The step, or the solution, on show.
 */

/**
 * @typedef {object} Lasting What outlives the work in hand.
 * @property {"home" | "work" | "camera"} screen
 * @property {Photo | null} photo That of the work in hand, once it has loaded.
 * @property {Mode} nextMode The mode that the next puzzle opens in.
 * @property {string[]} nextRules Chosen on the start screen, for the next puzzle only.
 * @property {Notice | null} notice
 * @property {boolean} choosingFile
 * @property {Work[]} recent Newest first.
 */

/** @typedef {Work & Display & Lasting} State */

/** @returns {Work} */
export function blankWork() {
  return {
    id: "",
    name: "",
    changed: 0,
    mode: "check",
    startRules: ["auto"],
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
    drawing: null,
  };
}

/** @returns {Display} */
export function blankDisplay() {
  return {
    outcome: null,
    overlay: null,
    validation: { conflicts: [], refused: [] },
    busy: null,
    problem: null,
    attempt: 0,
    view: null,
    showPhotoInGrid: false,
    zoomed: false,
    confirming: false,
    penChosen: false,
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
  photo: null,
  nextMode: "solve",
  nextRules: ["auto"],
  notice: null,
  choosingFile: false,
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
