// Asking the typed routes about a puzzle as it now stands. They are told what the scan was unsure of, so they say
// what a scan would, in a few kilobytes.

import { filledCount } from "./cells.js";
import { post } from "./client.js";
import { emptyCount, isByHand, isInDoubt, isSet, lacksMarks, typedRequest, warningOf } from "./puzzle.js";

/** @import {Check, Explanation, Outcome} from "./types.js" */
/** @import {Puzzle} from "./puzzle.js" */
/** @import {Edits, Mode} from "./saved-work.js" */

const mostSolutions = 50;

/**
 * The warnings by which the paper may have a rule or a clue that the puzzle lacks. Unless the user has named all its
 * rules, a photo is open whenever it has several solutions, which any edit may bring about.
 * @param {Puzzle} puzzle
 * @param {Edits} edits
 */
export function openWarnings(puzzle, edits) {
  const isAutomatic = edits.rules?.includes("auto") ?? true;
  const holds = {
    unread_marks: lacksMarks(puzzle, edits),
    unread_rules: warningOf(puzzle, "unread_rules"),
    open_puzzle: isAutomatic && (puzzle.reading ?? warningOf(puzzle, "open_puzzle")),
  };
  return Object.entries(holds).flatMap(([code, does]) => (does ? { code, detail: "" } : []));
}

/**
 * The puzzle, the work on it, and the doubts that are left.
 * @param {Puzzle} puzzle
 * @param {Edits} edits
 */
function sheetRequest(puzzle, edits) {
  const { entries, notes, caveats } = puzzle;
  const review = (caveats?.review ?? []).filter((name) => isInDoubt(puzzle, edits, name));
  const doubts = caveats?.doubts?.filter(({ cell }) => review.includes(cell));
  const warnings = openWarnings(puzzle, edits);
  return { ...typedRequest(puzzle), entries, notes, review, doubts, warnings, by_hand: isByHand(puzzle) };
}

/**
 * @param {Puzzle} puzzle
 * @param {Edits} edits
 * @param {AbortSignal} signal
 * @returns {Promise<Check>}
 */
export function check(puzzle, edits, signal) {
  return post("v1/check", { ...sheetRequest(puzzle, edits), spoilers: false }, { signal });
}

/**
 * @param {Puzzle} puzzle
 * @param {Edits} edits
 * @param {{mode: Mode, hintLevel: string}} asked
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
export async function judge(puzzle, edits, { mode, hintLevel }, signal) {
  const limit = mode === "solve" ? mostSolutions : 1;
  const isCopy = emptyCount(puzzle) === 0 && (!puzzle.reading || isByHand(puzzle));
  const hasWork = filledCount(puzzle.entries) + puzzle.notes.length > 0 || isCopy;
  const [solved, checked, hint] = await Promise.all([
    isSet(puzzle)
      ? post("v1/solve", { ...typedRequest(puzzle), limit }, { signal })
      : { status: "multiple", conflicts: [], suggested_rules: [] },
    hasWork ? check(puzzle, edits, signal) : undefined,
    mode === "hint" && isSet(puzzle)
      ? post("v1/hint", { ...sheetRequest(puzzle, edits), hint_level: hintLevel }, { signal })
      : undefined,
  ]);
  // Only a scan can tell of a rule that the page shows.
  const seen = warningOf(puzzle, "variant_seen") ? (puzzle.reading?.suggested_rules ?? []) : [];
  const suggested = [...new Set([...solved.suggested_rules, ...seen])].filter((rule) => !puzzle.rules.includes(rule));
  return { ...solved, suggested_rules: suggested, check: checked, hint };
}

/**
 * Adds the other solutions to a scan's answer. The picture shows the scan's own, so that one comes first.
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
export async function withOtherSolutions(puzzle, outcome, signal) {
  if (outcome.status !== "multiple" || !outcome.solution) return outcome;
  const request = { ...typedRequest(puzzle), limit: mostSolutions };
  const { solutions, exhaustive } = await post("v1/solve", request, { signal });
  return { ...outcome, solutions: [...new Set([outcome.solution, ...solutions])], exhaustive };
}

/**
 * @param {Puzzle} puzzle
 * @param {{fromEntries: boolean, allCandidates: boolean}} how
 * @param {AbortSignal} signal
 * @returns {Promise<Explanation>}
 */
export async function stepsOf(puzzle, { fromEntries, allCandidates }, signal) {
  const entries = fromEntries ? puzzle.entries : undefined;
  const request = { ...typedRequest(puzzle), entries, all_candidates: allCandidates };
  return { ...(await post("v1/explain", request, { signal })), fromEntries };
}
