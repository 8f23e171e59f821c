// Says where things stand, and what to do next.

import { filledCount, indexOf, spokenName, symbolOf } from "./cells.js";
import { cageTotals, nounOf } from "./groups.js";
import { aboutProblem } from "./problems.js";
import { currentPuzzle, emptyCount, hasWarning, isSet, lacksMarks, missingKind } from "./puzzle.js";
import { knownRule, ruleLabels } from "./rules.js";
import { state } from "./store.js";
import { currentConflicts } from "./validation.js";
import { count, label, sentence, unbroken } from "./words.js";

/** @import {Conflict, Outcome} from "./types.js" */
/** @import {Puzzle} from "./puzzle.js" */
/** @import {Offer} from "./views/status.js" */

/** @typedef {"good" | "bad" | "unsure" | "hint" | "edit" | "busy" | "trouble"} Tone */
/** @typedef {{tone: Tone, title: string, text: string, offers: Offer[]}} Verdict */

/**
 * @param {Tone} tone
 * @param {string} title
 * @param {string} text
 * @param {Offer[]} offers
 * @returns {Verdict}
 */
export const say = (tone, title, text, ...offers) => ({ tone, title, text: text.trim(), offers });

const phases = {
  preparing: say("busy", "Getting ready", "Opening the photo."),
  uploading: say("busy", "Sending the photo", "The server won’t keep it.", "cancel"),
  reading: say("busy", "Reading the grid", "This takes a moment.", "cancel"),
  thinking: say("busy", "Working it out", "This takes a moment.", "cancel"),
};

/** @returns {Verdict} */
export function currentVerdict() {
  const { busy, problem, outcome, draft } = state;
  if (draft) return say("edit", `Draw the ${nounOf(draft.kind)}s`, "Tap Done when they are all in.");
  if (busy) return phases[busy.phase];
  if (problem) return aboutProblem(problem);
  const puzzle = currentPuzzle();
  if (!puzzle) return phases.preparing;
  if (!outcome || (!puzzle.reading && !isSet(puzzle))) return aboutUnfinished(puzzle);
  if (lacksMarks(outcome)) {
    const text = "The answer may depend on them. Draw them over your photo, or take a closer one.";
    return say("unsure", "Some marks weren’t read", text, "missing", "retake");
  }
  const verdict = aboutOutcome(puzzle, outcome);
  const offerRule = hasWarning("variant_seen") && !verdict.offers.includes("suggested");
  return offerRule ? { ...verdict, offers: [...verdict.offers, "suggested"] } : verdict;
}

/**
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 */
function aboutOutcome(puzzle, outcome) {
  if (state.mode === "check" && outcome.check && outcome.check.verdict !== "uncheckable") {
    const verdict = aboutCheck(puzzle, outcome);
    if (outcome.suggested_rules.length === 0 || outcome.status !== "multiple") return verdict;
    const text = `${verdict.text} But this puzzle has several solutions: is a rule missing?`;
    return say(verdict.tone, verdict.title, text, "suggested");
  }
  if (state.mode === "check" && isAllHandwritten(puzzle)) return aboutHandwritten(puzzle, outcome);
  if (outcome.status !== "solved") return aboutUnsolved(puzzle, outcome);
  if (state.mode === "hint") return aboutHint(puzzle, outcome);
  if (state.mode === "solve") return aboutSolution(puzzle, outcome);
  if (puzzle.doubts.length > 0) return aboutCheck(puzzle, outcome);
  if (emptyCount(puzzle) === 0) return say("good", "All correct", "The grid is full, and it breaks no rule.");
  const text = puzzle.reading
    ? "We saw no handwriting in this grid. If we missed yours, add it."
    : "The puzzle is sound. Now add your own digits.";
  return say("edit", "Nothing to check yet", text, "answers");
}

/** @param {Puzzle} puzzle */
function aboutUnfinished(puzzle) {
  const missing = missingKind(puzzle);
  if (missing && state.selected === null) {
    return say("edit", `Draw the ${nounOf(missing)}s`, "These rules need them all on the grid.", "missing", "rules");
  }
  const conflicts = currentConflicts(puzzle);
  if (conflicts.length > 0) return say("bad", "Digits clash", describe(puzzle, conflicts));
  if (state.outcome?.check?.verdict === "correct")
    return say("good", "All correct", "The grid is full, and it breaks no rule.");
  if (state.outcome)
    return say("edit", "Nothing clashes", "To be sure of your answers, add the puzzle’s own digits as Puzzle.");
  const title = state.pen === "entry" ? "Type your answers in" : "Type the puzzle in";
  return say("edit", title, state.selected === null ? "Tap a cell to begin." : "Tap Done when it is all there.");
}

/**
 * Names the first clash, and every other variant rule that is broken.
 * @param {Puzzle} puzzle
 * @param {Conflict[]} conflicts
 */
function describe(puzzle, conflicts) {
  const variants = conflicts.filter(({ rule }) => puzzle.rules.includes(rule));
  const { rule, digit } = variants[0] ?? conflicts[0];
  const culprits = digit ? `Two ${symbolOf(digit, puzzle.symbols)}s` : "The ringed digits";
  if (variants.length === 0) return `${culprits} share a ${rule}.`;
  const others = [...new Set(variants.map((other) => other.rule))].slice(1);
  const also = others.length > 0 ? ` Also broken: ${ruleLabels(others)}.` : "";
  return `${culprits} break the ${label(rule)} rule. ${knownRule(rule)?.description ?? ""}${also}`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 */
function aboutUnsolved(puzzle, outcome) {
  const totals = cageTotals(puzzle);
  if (totals && totals.total !== totals.expected) {
    const text = `They total ${totals.total}, and a full grid totals ${totals.expected}. At least one sum is wrong.`;
    return say("bad", "The cages don’t add up", text, "cages");
  }
  const mend = puzzle.reading
    ? "Compare the grid with your photo, and tap any cell that we misread."
    : "Tap a cell to change it.";
  /** @type {Offer[]} */
  const offers = puzzle.cages.length > 0 ? ["cages", "rules"] : puzzle.rules.length > 0 ? ["rules"] : [];
  switch (outcome.status) {
    case "invalid":
      return say("bad", "Digits clash", `${describe(puzzle, outcome.conflicts)} ${mend}`, ...offers);
    case "unsolvable":
      return say("bad", "No solution", `Nothing fits under these rules. ${mend}`, ...offers);
    case "multiple": {
      const { exhaustive, solutions, suggested_rules } = outcome;
      const title = exhaustive && solutions ? count(solutions.length, "solution") : "Several solutions";
      if (suggested_rules.length > 0) {
        return say("unsure", title, "With one more rule there is exactly one. Is it missing?", "suggested");
      }
      return say("unsure", title, `A digit, a clue or a rule may be missing. ${mend}`, "rules");
    }
    default:
      return say("unsure", "No answer in time", `The search ran out of time. ${mend}`, "retry");
  }
}

/** @param {Puzzle} puzzle */
function toConfirm({ doubts }) {
  const [about, ...others] = new Set(doubts.map(({ about }) => (/cage|region|clue/.test(about) ? about : "cell")));
  return count(doubts.length, others.length > 0 ? "reading" : about);
}

/**
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 */
function aboutSolution(puzzle, outcome) {
  const mistakes = outcome.check?.mistakes.length ?? 0;
  const yours =
    mistakes > 0 ? `${count(mistakes, "mistake")} of yours ${mistakes === 1 ? "is" : "are"} ringed and corrected.` : "";
  if (puzzle.doubts.length > 0)
    return say("unsure", "Solved, if we read it right", `Confirm ${toConfirm(puzzle)} to be sure. ${yours}`);
  return say(
    "good",
    "Solved",
    yours || (emptyCount(puzzle) > 0 ? "This is the only solution." : "It was already finished, and it is right."),
  );
}

/**
 * Then the puzzle's own digits cannot be told from the answers, and all count as givens.
 * @param {Puzzle} puzzle
 */
function isAllHandwritten({ reading, givens, entries }) {
  return (
    filledCount(givens) > 0 &&
    filledCount(entries) === 0 &&
    reading?.cells.some(({ kind }) => kind === "handwritten") &&
    reading.cells.every(({ kind }) => kind !== "printed")
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 */
function aboutHandwritten(puzzle, { status }) {
  const why = "The whole grid is handwritten, so we can’t tell the puzzle’s digits from yours.";
  const doubts = puzzle.doubts.length > 0 ? `Confirm ${toConfirm(puzzle)} to be sure.` : "";
  if (status === "invalid")
    return say("bad", "Digits clash", `${describe(puzzle, currentConflicts(puzzle))} ${why} ${doubts}`);
  if (status === "unsolvable") return say("bad", "A digit is wrong", `This grid can’t be finished. ${why} ${doubts}`);
  if (status === "undecided") return say("unsure", "No answer in time", "The search ran out of time.", "retry");
  return say(
    doubts ? "unsure" : "good",
    "Nothing wrong so far",
    `${why} Together they can still be finished. ${doubts}`,
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 */
function aboutCheck(puzzle, { check }) {
  const mistakes = check?.mistakes.length ?? 0;
  const inDoubt = puzzle.doubts.length > 0;
  if (check && mistakes > 0) {
    const doubts = unbroken(`${toConfirm(puzzle)} to confirm`);
    const title = count(mistakes, "mistake") + (inDoubt ? `, ${doubts}` : "");
    const broken = check.conflicts.filter(({ rule }) => puzzle.rules.includes(rule));
    const advice = `Look again at the ringed ${mistakes === 1 ? "cell" : "cells"}. We won’t give the digits away.`;
    return say("bad", title, `${broken.length > 0 ? describe(puzzle, broken) : ""} ${advice}`);
  }
  if (inDoubt) return say("unsure", "Nearly there", `No sure mistake. Confirm ${toConfirm(puzzle)} for the verdict.`);
  if (check?.verdict === "correct") return say("good", "All correct", "Every digit is in its place. Well done!");
  if (check?.verdict === "correct-so-far")
    return say("good", "Correct so far", `${count(emptyCount(puzzle), "cell")} to go.`);
  return say("unsure", "Nearly there", "No sure mistake. Compare the grid with your photo.");
}

/**
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 */
function aboutHint(puzzle, outcome) {
  const { steps = [], mistakes = [] } = outcome.hint ?? {};
  if (mistakes.length > 0) {
    return say("bad", `First mend ${count(mistakes.length, "mistake")}`, "What is ringed would lead you astray.");
  }
  const last = steps.at(-1);
  if (!last) {
    if (puzzle.doubts.length > 0) return say("unsure", "No hint yet", `Confirm ${toConfirm(puzzle)} first.`);
    if (emptyCount(puzzle) === 0) return say("good", "Nothing left to hint at", "The grid is full, and it is right.");
    return say("unsure", "No hint this time", "We found no next digit to explain in time.", "retry");
  }
  if (state.hintLevel === "where") return say("hint", "Where to look", sentence(last.title ?? last.text), "why");
  const reason =
    steps.length > 1 ? `It takes ${steps.length} steps. Follow them under the grid.` : (last.caption ?? last.text);
  const [placement] = last.placements;
  if (state.hintLevel === "why") return say("hint", (steps.length === 1 && last.title) || "Why", reason, "digit");
  if (!placement) return say("hint", "No digit follows yet", reason);
  const where = spokenName(indexOf(placement.cell, puzzle.size), puzzle.size).toLowerCase();
  return say(
    "hint",
    `${symbolOf(placement.digit, puzzle.symbols)} ${unbroken("goes in")} ${unbroken(where)}`,
    reason,
    "accept",
  );
}
