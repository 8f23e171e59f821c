// The API's values, as far as the page uses them. /openapi.json has them in full.

/** @typedef {[number, number][]} Corners Pixels, clockwise from the puzzle's own top left. */
/** @typedef {{width: number, height: number}} Dimensions */
/** @typedef {{rows: number, columns: number}} Box */
/** @typedef {{sum: number, cells: string[]}} Cage */
/** @typedef {{kind: string, cells: string[], value?: number, digits?: number[]}} Clue */
/** @typedef {{rule: string, digit: number, cells: string[]}} Conflict */
/** @typedef {{cell: string, digit: number}} Candidate */
/** @typedef {{cell: string, written: number, expected: number}} Mistake */
/** @typedef {{verdict: string, mistakes: Mistake[], conflicts: Conflict[], ruled_out: string[]}} Check */
/** @typedef {{cell: string, digits: number[]}} Note */
/** @typedef {{code: string, detail: string}} Warning */
/** @typedef {{steps: Step[], mistakes: Mistake[], ruled_out: string[]}} Hint */
/** @typedef {Hint & {finished: boolean, rating: number, difficulty: string, fromEntries?: boolean}} Explanation */
/** @typedef {{kind: string, description: string, form: string, takes?: "value" | "digits"}} ClueKind */
/** @typedef {{name: string, description: string, sizes: number[], needs?: string, clues: ClueKind[]}} Rule */

/**
 * @typedef {object} Shape One piece of the drawing of a rule or clue. Lengths are in cells.
 * @property {"line" | "outline" | "circle" | "label"} kind
 * @property {[number, number][]} points
 * @property {string} rule
 * @property {number} [radius]
 * @property {string} [text]
 * @property {number} [height]
 * @property {string} [stroke]
 * @property {number} [width]
 * @property {boolean} [dashed]
 * @property {string} [fill]
 * @property {boolean} [under]
 */

/**
 * @typedef {object} Step
 * @property {string} technique
 * @property {string} text
 * @property {string} [title] These two, which a hint has, point at what is drawn instead of naming cells.
 * @property {string} [caption]
 * @property {boolean} [key] In a hint, it is the step that the player is missing.
 * @property {{supposed: Candidate[], excluded: Candidate[]}} [link] Where it is one link of a long chain.
 * @property {Candidate[]} placements
 * @property {Candidate[]} eliminations
 * @property {string[]} cells
 * @property {{kind: string, cells: string[]}[]} houses
 * @property {Note[]} candidates
 */

/**
 * @typedef {object} Spec A puzzle, as the typed routes take it and /v1/parse gives it.
 * @property {number} size
 * @property {Box} box
 * @property {string} givens
 * @property {string} entries
 * @property {string[]} rules
 * @property {string} regions
 * @property {Cage[]} cages
 * @property {Clue[]} clues
 * @property {string} symbols
 * @property {Note[]} [notes]
 */

/** @typedef {{kind: string, digit: number, doubt?: string, alternatives: {digit: number}[], corners: Corners}} Cell */

/** @typedef {Pick<Reading, "review" | "doubts" | "by_hand" | "warnings">} Caveats How far a puzzle can be trusted. */

/**
 * @typedef {object} Reading Where one grid is in a photo, and how its cells were read.
 * @property {number} position
 * @property {boolean} answer_key
 * @property {Corners} corners
 * @property {string[]} review
 * @property {Cell[]} cells
 * @property {{cell: string}[]} [doubts] These four may be missing from a stored reading.
 * @property {boolean} [by_hand]
 * @property {Warning[]} [warnings]
 * @property {string[]} [suggested_rules]
 * @property {string[]} [under] The page's own note of the rules that it has had the grid read under.
 */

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
 */

/**
 * @typedef {object} Scan
 * @property {Dimensions} image
 * @property {number} pages
 * @property {(Spec & Reading & Outcome)[]} puzzles
 * @property {Warning[]} warnings
 * @property {string} [overlay]
 */

/**
 * @typedef {object} Located What /v1/locate sees in a camera frame.
 * @property {Dimensions} image
 * @property {{corners: Corners}[]} grids
 * @property {boolean} ready
 * @property {string} [reason]
 * @property {string} [detail]
 */

export {};
