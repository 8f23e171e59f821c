// Asks /v1/validate for the shapes of the puzzle's rules, and for the clashes in a grid that is still being typed.

import { filledCount, sameMembers } from "./cells.js";
import { asProblem, post } from "./client.js";
import { allDigits, currentPuzzle, groupsOfKind, typedRequest } from "./puzzle.js";
import { kindsOfRule } from "./rules.js";
import { blankDisplay, state, update, watch } from "./store.js";

/** @import {Puzzle} from "./puzzle.js" */
/** @import {Refusal, Validation} from "./store.js" */
/** @import {Shape} from "./types.js" */

const typingPause = 250; // ms; a run of digits is then one request

/**
 * @param {Puzzle} puzzle
 * @returns {Record<string, string>} For each rule, all that its shapes depend on.
 */
export function layoutsOf(puzzle) {
  const groupsOf = (/** @type {string} */ rule) => kindsOfRule(rule).map((kind) => groupsOfKind(puzzle, kind));
  return Object.fromEntries(
    puzzle.rules.map((rule) => [rule, JSON.stringify([puzzle.size, puzzle.symbols, groupsOf(rule)])]),
  );
}

export function followValidation() {
  let [layout, digits] = ["", ""];
  let timer = 0;
  let running = new AbortController();
  watch(() => {
    const puzzle = currentPuzzle();
    const before = { layout, digits };
    layout = puzzle ? JSON.stringify([state.id, state.chosen, layoutsOf(puzzle), state.attempt]) : "";
    digits = !puzzle || puzzle.reading ? "" : allDigits(puzzle);
    if (layout === before.layout && digits === before.digits) return;

    clearTimeout(timer);
    running.abort();
    running = new AbortController();
    const { signal } = running;
    if (layout !== before.layout || filledCount(digits) < 2) update({ validation: blankDisplay().validation });
    if (!puzzle || (puzzle.rules.length === 0 && filledCount(digits) < 2)) return;
    const ask = async () => {
      try {
        const { shapes, ...validation } = await validate(puzzle, signal);
        const drawing = { shapes, layouts: layoutsOf(puzzle) };
        const isNew = puzzle.rules.length > 0 && JSON.stringify(drawing) !== JSON.stringify(state.drawing);
        if (!signal.aborted) update(isNew ? { validation, drawing } : { validation });
      } catch (error) {
        // The request for the answer fails in the same way, and says why.
        const { retryAfter } = asProblem(error);
        if (retryAfter && !signal.aborted) timer = setTimeout(ask, retryAfter * 1000);
      }
    };
    timer = setTimeout(ask, layout === before.layout ? typingPause : 0);
  });
}

/**
 * Sets aside each cage or clue that is refused, so that the others can still be drawn.
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<Validation & {shapes: Shape[]}>}
 */
async function validate(puzzle, signal) {
  /** @type {Refusal[]} */
  const refused = [];
  const accepted = (/** @type {{cells: string[]}} */ group) =>
    !refused.some(({ cells }) => sameMembers(cells, group.cells));
  for (;;) {
    const [cages, clues] = [puzzle.cages.filter(accepted), puzzle.clues.filter(accepted)];
    try {
      const request = { ...typedRequest({ ...puzzle, cages, clues }), givens: allDigits(puzzle) };
      const { shapes, conflicts } = await post("v1/validate", request, { signal });
      return { shapes, conflicts, refused };
    } catch (error) {
      const { code, cells, message } = asProblem(error);
      if (code !== "bad_request") throw error;
      refused.push({ cells, detail: message });
      if (cages.every(accepted) && clues.every(accepted)) return { shapes: [], conflicts: [], refused };
    }
  }
}

/**
 * The clashes to ring: those of the answer, or while there is none, those of the digits typed so far.
 * @param {Puzzle} puzzle
 */
export function currentConflicts(puzzle) {
  const { outcome, validation } = state;
  if (outcome) return outcome.check?.conflicts.length ? outcome.check.conflicts : outcome.conflicts;
  return puzzle.reading ? [] : validation.conflicts;
}
