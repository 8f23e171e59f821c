// The API's values, as far as the page uses them. /openapi.json has them in full.

/** @typedef {[number, number][]} Corners Pixels, clockwise from the puzzle's own top left. */
/** @typedef {{rows: number, columns: number}} Box */
/** @typedef {{sum: number, cells: string[]}} Cage */
/** @typedef {{rule: string, digit: number, cells: string[]}} Conflict */
/** @typedef {{cell: string, digit: number}} Candidate */
/** @typedef {{cell: string, written: number, expected: number}} Mistake */
/** @typedef {{verdict: string, mistakes: Mistake[], conflicts: Conflict[]}} Check */
/** @typedef {{technique: string, text: string, placements: Candidate[], eliminations: Candidate[], cells: string[]}} Step */
/** @typedef {{steps: Step[], mistakes: Mistake[]}} Hint */
/** @typedef {Hint & {finished: boolean, rating: number, difficulty: string, fromEntries?: boolean}} Explanation */

/**
 * @typedef {object} Outcome What the rules make of a puzzle, scanned or typed.
 * @property {string} status
 * @property {string} [solution]
 * @property {Conflict[]} conflicts
 * @property {string[]} suggested_rules
 * @property {Check} [check]
 * @property {Hint} [hint]
 * @property {string[]} [solutions]
 * @property {boolean} [exhaustive]
 * @property {string} [link]
 */

/**
 * @typedef {object} Reading How one grid of a photo was read.
 * @property {number} size
 * @property {Box} box
 * @property {string} [regions]
 * @property {boolean} answer_key
 * @property {Corners} corners
 * @property {string} givens
 * @property {string} entries
 * @property {string[]} review
 * @property {{kind: string, digit: number, alternatives: {digit: number}[], corners: Corners}[]} cells
 */

/**
 * @typedef {object} Scan
 * @property {{width: number, height: number}} image
 * @property {(Reading & Outcome)[]} puzzles
 * @property {{code: string, detail: string}[]} warnings
 * @property {string} [overlay]
 */

export {};
