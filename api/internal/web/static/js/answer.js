// Keeps the outcome in step with what is asked. Any change to the question drops the old answer before a view can draw
// it, abandons its request, and starts another. That is why an answer for Solve is never on screen under Check.

import { filledCount } from "./cells.js";
import { Problem, post } from "./client.js";
import { currentEdits, currentPuzzle, emptyCount, isSet, lacksMarks, missingKind, typedRequest } from "./puzzle.js";
import { readPhoto } from "./reading.js";
import { loadRules } from "./rules.js";
import { state, update, watch } from "./store.js";

/** @import {Outcome} from "./types.js" */
/** @import {Puzzle} from "./puzzle.js" */
/** @import {State} from "./store.js" */

const mostSolutions = 50;

let running = new AbortController();

/** Must be the first watcher. */
export function followQuestion() {
  let [question, level, asked] = ["", "", ""];
  watch(() => {
    const now = JSON.stringify([state.id, state.chosen, state.mode, currentEdits()]);
    if (now !== question || state.hintLevel !== level) {
      const hintLevel = now === question ? state.hintLevel : "where";
      [question, level, asked] = [now, hintLevel, ""];
      running.abort();
      const busy = state.busy?.phase === "preparing" ? state.busy : null;
      return update({ outcome: null, explanation: null, problem: null, step: 0, hintLevel, busy });
    }
    const request = JSON.stringify([state.view, state.attempt]);
    if (request === asked || !isReady()) return;
    asked = request;
    run(state.photo ? { phase: "uploading", fraction: 0 } : { phase: "thinking" }, answer);
  });
}

function isReady() {
  const puzzle = currentPuzzle();
  if (state.screen !== "work" || state.draft) return false;
  if (state.photoId) return state.photo !== null && !(puzzle && hasUnfinishedGroups(puzzle));
  if (!puzzle || missingKind(puzzle)) return false;
  if (state.selected === null) return isSet(puzzle) || filledCount(puzzle.entries) > 0;
  // A half-typed puzzle has many solutions, and showing one would only get in the way. Answers are checked as they come.
  return state.pen === "entry" && (emptyCount(puzzle) === 0 || (isSet(puzzle) && state.mode !== "solve"));
}

/**
 * Groups that the user has not touched are for the server to read from the photo.
 * @param {Puzzle} puzzle
 */
function hasUnfinishedGroups(puzzle) {
  const { regions, cages, clues } = currentEdits();
  const kind = missingKind(puzzle);
  return Boolean(kind && (kind === "region" ? regions : kind === "cage" ? cages : clues));
}

/**
 * Runs a task in place of any that is running, and applies its result unless it is replaced in turn.
 * @param {State["busy"]} busy
 * @param {(signal: AbortSignal) => Promise<Partial<State>>} task
 */
async function run(busy, task) {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  update({ busy, problem: null });
  try {
    const change = await task(signal);
    if (!signal.aborted) update({ ...change, busy: null });
  } catch (error) {
    if (signal.aborted) return;
    const problem = error instanceof Problem ? error : new Problem("internal");
    update({ busy: null, problem, pages: Math.max(state.pages, problem.pages) });
    if (problem !== error) throw error;
  }
}

export function cancel() {
  running.abort();
  update({ busy: null, problem: new Problem("cancelled") });
}

export function retry() {
  update({ attempt: state.attempt + 1 });
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Partial<State>>}
 */
async function answer(signal) {
  const { outcome: scanned, ...picture } = state.photo ? await readPhoto(state.photo, signal) : { outcome: null };
  const puzzle = currentPuzzle();
  if (puzzle?.rules.length) await loadRules();
  if (!puzzle || missingKind(puzzle)) return {};
  const outcome = scanned ? await withOtherSolutions(puzzle, scanned, signal) : await answerTyped(puzzle, signal);
  // The digit is in a hint's last step.
  const step = state.hintLevel === "digit" ? Math.max((outcome.hint?.steps.length ?? 0) - 1, 0) : state.step;
  return { ...picture, outcome, step };
}

/**
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 * @param {AbortSignal} signal
 */
async function withOtherSolutions(puzzle, outcome, signal) {
  if (outcome.status !== "multiple" || !outcome.solution) return outcome;
  if (lacksMarks(outcome)) return { ...outcome, solution: undefined }; // it would be a guess
  /** @type {Outcome} */
  const { solutions = [], exhaustive } = await post(
    "v1/solve",
    { ...typedRequest(puzzle), limit: mostSolutions },
    { signal },
  );
  // The picture shows the scan's own solution, so that one comes first.
  return { ...outcome, solutions: [...new Set([outcome.solution, ...solutions])], exhaustive };
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
async function answerTyped(puzzle, signal) {
  const request = { ...typedRequest(puzzle), entries: puzzle.entries };
  const limit = state.mode === "solve" ? mostSolutions : 1;
  /** @type {Outcome} */
  const outcome = isSet(puzzle)
    ? await post("v1/solve", { ...request, limit }, { signal })
    : { status: "multiple", conflicts: [], suggested_rules: [] };
  if (filledCount(puzzle.entries) > 0 || emptyCount(puzzle) === 0)
    outcome.check = await post("v1/check", request, { signal });
  if (state.mode === "hint" && outcome.status === "solved") {
    outcome.hint = await post("v1/hint", { ...request, hint_level: state.hintLevel }, { signal });
  }
  return state.mode === "solve" ? outcome : { ...outcome, solution: undefined, solutions: undefined };
}

/**
 * Fetches the steps from the user's entries if those are right, or else from the givens.
 * @param {boolean} allCandidates
 */
export function explain(allCandidates) {
  const puzzle = currentPuzzle();
  if (!puzzle) return;
  const fromEntries = state.outcome?.check?.verdict === "correct-so-far" && puzzle.doubts.length === 0;
  const entries = fromEntries ? puzzle.entries : undefined;
  run({ phase: "thinking" }, async (signal) => {
    const request = { ...typedRequest(puzzle), entries, all_candidates: allCandidates };
    return { explanation: { ...(await post("v1/explain", request, { signal })), fromEntries }, allCandidates };
  });
}
