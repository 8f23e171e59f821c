// Keeps the outcome in step with the puzzle: each change starts a request, and abandons the one before.

import { Problem, post } from "./client.js";
import { loadImage } from "./photo.js";
import { currentEdits, currentPuzzle, filledCount, missingOutline, typedRequest, withEdits } from "./puzzle.js";
import { state, update } from "./store.js";

/** @import {Explanation, Outcome, Scan} from "./types.js" */
/** @import {Photo} from "./photo.js" */
/** @import {Puzzle} from "./puzzle.js" */
/** @import {State} from "./store.js" */

const mostSolutions = 50;
const mostStepsInHint = 60;

let running = new AbortController();

/**
 * Runs a task in place of any that is running, and applies its result unless it is replaced in turn.
 * @param {State["busy"]} busy
 * @param {(signal: AbortSignal) => Promise<Partial<State>>} task
 */
export async function run(busy, task) {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  update({ busy, problem: null });
  try {
    const change = await task(signal);
    if (!signal.aborted) update({ ...change, busy: null });
  } catch (error) {
    if (signal.aborted) return;
    update({ busy: null, problem: error instanceof Problem ? error : new Problem("internal") });
    if (!(error instanceof Problem)) throw error;
  }
}

export function cancel() {
  running.abort();
  update({ busy: null, problem: new Problem("cancelled") });
}

/** @param {Partial<State>} [change] Something that outdates the outcome. */
export function refresh(change = {}) {
  update({ ...change, outcome: null, explanation: null, page: 0 });
  // The photo's first scan will take the change into account.
  if (state.busy?.phase === "preparing") return;
  const { photo } = state;
  const puzzle = currentPuzzle();
  if (photo && !state.outline) {
    run({ phase: "uploading", fraction: 0 }, (signal) => answerPhoto(photo, signal));
  } else if (puzzle && !state.outline && isTypedIn(puzzle)) {
    run({ phase: "thinking" }, async (signal) => ({ outcome: await answerTyped(puzzle, signal) }));
  } else {
    running.abort();
    update({ busy: null, problem: null });
  }
}

/**
 * A half-typed puzzle has many solutions, and showing one would only get in the way.
 * @param {Puzzle} puzzle
 */
function isTypedIn(puzzle) {
  return state.selected === null && filledCount(puzzle.givens) + puzzle.cages.length > 0 && !missingOutline(puzzle);
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
async function answerTyped(puzzle, signal) {
  const request = { ...typedRequest(puzzle), entries: puzzle.entries };
  /** @type {Outcome} */
  const outcome = await post("v1/solve", { ...request, limit: mostSolutions }, { signal });
  const full = filledCount(puzzle.givens) === puzzle.givens.length;
  if (filledCount(puzzle.entries) > 0 || full) outcome.check = await post("v1/check", request, { signal });
  if (state.mode === "hint" && outcome.status === "solved") {
    /** @type {Explanation} */
    const { steps, mistakes = [] } = await post("v1/explain", { ...request, max_steps: mostStepsInHint }, { signal });
    const placing = steps.findIndex((step) => step.placements.length > 0);
    outcome.hint = { steps: placing < 0 ? steps : steps.slice(0, placing + 1), mistakes };
  }
  return outcome;
}

/**
 * @param {Photo} photo
 * @param {AbortSignal} signal
 * @returns {Promise<Partial<State>>}
 */
async function answerPhoto(photo, signal) {
  const overlay = state.view === "reading" ? "reading" : state.mode === "solve" ? "solution" : state.mode;
  const scan = await scanPhoto(photo, overlay, signal);
  // Crops must show what is on the paper, so they never come from a picture with answers on it.
  photo.cropSource ??= await loadImage((await scanPhoto(photo, "reading", signal)).overlay ?? "");
  signal.throwIfAborted();
  update({ scan });

  const puzzle = currentPuzzle();
  const outcome = scan.puzzles[state.puzzle];
  if (!puzzle || missingOutline(puzzle)) return {};
  if (outcome.status !== "multiple" || state.mode !== "solve") return { outcome };
  /** @type {Outcome} */
  const { solutions = [], exhaustive } = await post(
    "v1/solve",
    { ...typedRequest(puzzle), limit: mostSolutions },
    { signal },
  );
  // The picture shows the scan's own solution, so that one comes first.
  return {
    outcome: { ...outcome, solutions: [...new Set([outcome.solution ?? solutions[0], ...solutions])], exhaustive },
  };
}

/**
 * @param {Photo} photo
 * @param {string} overlay
 * @param {AbortSignal} signal
 * @returns {Promise<Scan>}
 */
function scanPhoto(photo, overlay, signal) {
  const form = new FormData();
  // Killer is refused without cages, which cannot be drawn until the grid has been read.
  const puzzle = currentPuzzle();
  const rules = state.rules.filter((rule) => rule !== "killer" || puzzle?.cages.length);
  form.set("rules", rules.join(",") || "classic");
  form.set("overlay", overlay);
  if (state.mode === "hint") form.set("hint", "true");
  if (puzzle) {
    const asRead = "?".repeat(puzzle.size ** 2);
    const request = typedRequest(puzzle);
    form.set("puzzle", String(state.puzzle));
    form.set("givens", withEdits(asRead, "given"));
    form.set("entries", withEdits(asRead, "entry"));
    if (request.cages.length > 0) form.set("cages", JSON.stringify(request.cages));
    if ("regions" in request && currentEdits().regions) form.set("regions", request.regions);
  }
  form.set("image", photo.upload, "photo");
  return post("v1/scan", form, {
    signal,
    onProgress: (fraction) => update({ busy: fraction < 1 ? { phase: "uploading", fraction } : { phase: "reading" } }),
  });
}

/** Fetches the steps from the user's entries if those are right, or else from the givens. */
export function explain() {
  const puzzle = currentPuzzle();
  if (!puzzle) return;
  const entries =
    state.outcome?.check?.verdict === "correct-so-far" && puzzle.doubts.length === 0 ? puzzle.entries : undefined;
  run({ phase: "thinking" }, async (signal) => ({
    explanation: {
      ...(await post("v1/explain", { ...typedRequest(puzzle), entries }, { signal })),
      fromEntries: Boolean(entries),
    },
    page: 0,
  }));
}
