// Asks /v1/validate for the shapes of the puzzle's rules, and for the clashes in a grid that is still being typed.

import { filledCount, sameMembers } from "./cells.js";
import { Problem, post } from "./client.js";
import { allDigits, currentPuzzle, typedRequest } from "./puzzle.js";
import { loadRules } from "./rules.js";
import { blankDisplay, state, update, watch } from "./store.js";

/** @import {Puzzle} from "./puzzle.js" */
/** @import {Refusal, Validation} from "./store.js" */

const typingPause = 250; // ms; a run of digits is then one request

export function followValidation() {
  let [subject, layout, digits] = ["", "", ""];
  let timer = 0;
  let running = new AbortController();
  watch(() => {
    const puzzle = currentPuzzle();
    if (!puzzle) return;
    const before = { subject, layout, digits };
    subject = `${state.id} ${state.chosen}`;
    layout = JSON.stringify([
      subject,
      puzzle.rules,
      puzzle.regions,
      puzzle.cages,
      puzzle.clues,
      puzzle.symbols,
      state.attempt,
    ]);
    digits = puzzle.reading ? "" : allDigits(puzzle);
    if (layout === before.layout && digits === before.digits) return;

    clearTimeout(timer);
    running.abort();
    running = new AbortController();
    const { signal } = running;
    const nothingToAsk = puzzle.rules.length === 0 && filledCount(digits) < 2;
    if (nothingToAsk || subject !== before.subject) update({ validation: blankDisplay().validation });
    if (nothingToAsk) return;
    const ask = async () => {
      try {
        const validation = await validate(puzzle, signal);
        if (!signal.aborted) update({ validation });
      } catch (error) {
        // The last shapes stay. The request for the answer fails in the same way, and says why.
        if (!(error instanceof Problem)) throw error;
        if (error.retryAfter && !signal.aborted) timer = setTimeout(ask, error.retryAfter * 1000);
      }
    };
    timer = setTimeout(ask, layout === before.layout ? typingPause : 0);
  });
}

/**
 * Sets aside each cage or clue that is refused, so that the others can still be drawn.
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<Validation>}
 */
async function validate(puzzle, signal) {
  if (puzzle.rules.length > 0) await loadRules();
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
      if (!(error instanceof Problem) || error.code !== "bad_request") throw error;
      refused.push({ cells: error.cells, detail: error.message });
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
