// Keeps the outcome in step with what is asked. Any change to the question drops the old answer before a view can draw
// it, abandons its request, and starts another. That is why an answer for Solve is never on screen under Check.

import { filledCount } from "./cells.js";
import { Problem } from "./client.js";
import { judge, openWarnings, stepsOf, withOtherSolutions } from "./judge.js";
import { currentEdits, currentPuzzle, emptyCount, isSet, missingKind } from "./puzzle.js";
import { currentOverlay, currentQuestion, needsScan, readPhoto } from "./reading.js";
import { plainIdOf } from "./saved-work.js";
import { state, update, watch } from "./store.js";

/** @import {Puzzle} from "./puzzle.js" */
/** @import {State} from "./store.js" */

let running = new AbortController();

export function followQuestion() {
  let [question, level, asked, pageRead] = ["", "", "", ""];
  watch(() => {
    const wasRead = pageRead === plainIdOf(state);
    pageRead = state.sources.length > 0 ? plainIdOf(state) : "";
    if (currentQuestion() !== question || state.hintLevel !== level) {
      const hintLevel = currentQuestion() === question ? state.hintLevel : "where";
      [question, level, asked] = [currentQuestion(), hintLevel, ""];
      running.abort();
      // A new picture costs an upload, so it is put away until it is asked for again.
      const view = wasRead && state.view !== "original" ? null : state.view;
      return update({ outcome: null, explanation: null, problem: null, busy: null, step: 0, hintLevel, view });
    }
    const scanning = needsScan();
    const request = JSON.stringify([scanning && [state.view, state.sources.length], state.attempt]);
    const { photo } = state;
    if (request === asked || !isReady() || (scanning && !photo)) return;
    asked = request;
    if (scanning && photo) run({ phase: "uploading", fraction: 0 }, (signal) => readPhoto(photo, signal));
    else run({ phase: "thinking" }, answer);
  });
  addEventListener("online", () => state.problem?.code === "offline" && retry());
}

function isReady() {
  const puzzle = currentPuzzle();
  if (state.screen !== "work" || state.draft) return false;
  if (state.photoId) return !(puzzle && hasUnfinishedGroups(puzzle));
  if (!puzzle || missingKind(puzzle)) return false;
  const isParked = state.selected === null || (!state.penChosen && puzzle.givens[state.selected] !== ".");
  if (isParked) return isSet(puzzle) || filledCount(puzzle.entries) > 0;
  // A half-typed puzzle has many solutions, and showing one would only get in the way. Answers are checked as they come.
  return state.pen !== "given" && (emptyCount(puzzle) === 0 || (isSet(puzzle) && state.mode !== "solve"));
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
 * @param {(signal: AbortSignal) => Promise<Partial<State> | void>} task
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
 * The answer that came with the picture is used while it holds, so that the two never differ.
 * @param {AbortSignal} signal
 * @returns {Promise<Partial<State>>}
 */
async function answer(signal) {
  const puzzle = currentPuzzle();
  if (!puzzle || missingKind(puzzle)) return {};
  const scanned = currentOverlay()?.outcome;
  const judged = scanned ?? (await judge(puzzle, currentEdits(), state, signal));
  const isGuess = judged.status !== "solved" && openWarnings(puzzle, currentEdits()).length > 0;
  let outcome = judged;
  if (state.mode !== "solve" || isGuess) outcome = { ...judged, solution: undefined, solutions: undefined };
  else if (scanned) outcome = await withOtherSolutions(puzzle, scanned, signal);
  // The reason is in a hint's key step, and the digit in its last.
  const { steps = [] } = outcome.hint ?? {};
  const wanted = state.hintLevel === "digit" ? steps.length - 1 : steps.findIndex(({ key }) => key);
  const step = wanted < 0 ? state.step : wanted;
  return { outcome, step };
}

/**
 * Fetches the steps from the user's entries if those are right, or else from the givens.
 * @param {boolean} allCandidates
 */
export function explain(allCandidates) {
  const puzzle = currentPuzzle();
  if (!puzzle) return;
  const fromEntries = state.outcome?.check?.verdict === "correct-so-far" && puzzle.doubts.length === 0;
  run({ phase: "thinking" }, async (signal) => ({
    explanation: await stepsOf(puzzle, { fromEntries, allCandidates }, signal),
    allCandidates,
  }));
}
