// Puts what the server has judged into words, and says what to do next. Nothing is judged here.

import { filledCount, indexOf, spokenName, symbolOf } from "./cells.js";
import { cageTotals, nounOf } from "./groups.js";
import { openWarnings } from "./judge.js";
import { aboutProblem } from "./problems.js";
import {
  currentEdits,
  currentPuzzle,
  emptyCount,
  isByHand,
  isSet,
  lacksMarks,
  missingKind,
  warningOf,
} from "./puzzle.js";
import { knownRule, ruleLabels } from "./rules.js";
import { say } from "./saying.js";
import { state } from "./store.js";
import { currentConflicts } from "./validation.js";
import { count, label, sentence, unbroken } from "./words.js";

/** @import {Check, Conflict, Outcome} from "./types.js" */
/** @import {Puzzle} from "./puzzle.js" */
/** @import {Offer, Verdict} from "./saying.js" */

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
  if (!outcome && state.photoId && !missingKind(puzzle)) return phases.preparing;
  if (!outcome || (!puzzle.reading && !isSet(puzzle))) return aboutUnfinished(puzzle);
  const verdict = aboutOutcome(puzzle, outcome);
  const offerRule = warningOf(puzzle, "variant_seen") && !verdict.offers.includes("suggested");
  return offerRule ? { ...verdict, offers: [...verdict.offers, "suggested"] } : verdict;
}

/**
 * The warnings that still hold, and that the verdict does not put in its own words.
 * @param {Verdict} verdict
 */
export function currentAdvice({ offers }) {
  const puzzle = currentPuzzle();
  const ofGrids = state.sources.flatMap(({ reading }) => reading?.warnings ?? []).map(({ code }) => code);
  const warnings = [
    ...state.warnings.filter(({ code }) => !ofGrids.includes(code)),
    ...(puzzle?.reading?.warnings ?? []),
  ];
  if (puzzle && state.photo?.file === null)
    warnings.push({ code: "", detail: "This browser no longer has the photo." });
  return warnings.flatMap(({ code, detail }) => {
    if (!puzzle) return detail;
    const hasAddedRule = puzzle.reading?.suggested_rules?.some((rule) => puzzle.rules.includes(rule));
    if (code === "open_puzzle" || (code === "variant_seen" && hasAddedRule)) return [];
    if (code === "covered" && !puzzle.doubts.some(({ about }) => about === "covered")) return [];
    if (code !== "unread_marks") return detail;
    return offers.includes("missing")
      ? []
      : "Some cages, regions or clues couldn’t be read. Any that you don’t draw are left out.";
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 */
function aboutOutcome(puzzle, outcome) {
  const { check, status } = outcome;
  if (state.mode === "hint" && outcome.hint?.steps.length) return aboutHint(puzzle, outcome);
  const isOpen = lacksMarks(puzzle) || (status === "multiple" && openWarnings(puzzle, currentEdits()).length > 0);
  if (check?.verdict === "mistakes" && (state.mode === "check" || (isOpen && status !== "solved"))) {
    const verdict = aboutMistakes(puzzle, check);
    if (!isOpen && (status !== "multiple" || outcome.suggested_rules.length === 0)) return verdict;
    const { title, offers } = aboutUnsolved(puzzle, outcome);
    return say("bad", verdict.title, `${verdict.text} ${title}, so there may be more.`, ...offers);
  }
  if (isOpen && (status !== "solved" || check?.verdict === "unsure")) return aboutUnsolved(puzzle, outcome);
  if (state.mode === "check" && (status === "solved" || status === "multiple")) return aboutCheck(puzzle, outcome);
  if (status !== "solved") return aboutUnsolved(puzzle, outcome);
  return state.mode === "hint" ? aboutHint(puzzle, outcome) : aboutSolution(puzzle, outcome);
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
  if (lacksMarks(puzzle)) {
    const text = "The answer may depend on them. Draw them over your photo, or take a closer one.";
    return say("unsure", "Some marks weren’t read", text, "missing", "retake");
  }
  const totals = cageTotals(puzzle);
  if (totals && totals.total !== totals.expected) {
    const text = `They total ${totals.total}, and a full grid totals ${totals.expected}. At least one sum is wrong.`;
    return say("bad", "The cages don’t add up", text, "cages");
  }
  const { status, exhaustive, solutions, suggested_rules } = outcome;
  const [mend, ...offers] = remedy(puzzle);
  switch (status) {
    case "invalid":
      return say("bad", "Digits clash", `${describe(puzzle, outcome.conflicts)} ${mend}`, ...offers);
    case "unsolvable":
      return say("bad", "No solution", `Nothing fits under these rules. ${mend}`, ...offers);
    case "multiple": {
      const title = exhaustive && solutions ? count(solutions.length, "solution") : "Several solutions";
      if (puzzle.doubts.length > 0) return say("unsure", title, `A digit or a clue may be missing. ${mend}`);
      if (suggested_rules.length > 0) {
        return say("unsure", title, "With one more rule there is exactly one. Is it missing?", "suggested");
      }
      return say("unsure", title, `A digit, a clue or a rule may be missing. ${mend}`, "rules");
    }
    default:
      return say("unsure", "No answer in time", `The search ran out of time. ${mend}`, "retry");
  }
}

/**
 * @param {Puzzle} puzzle
 * @returns {[string, ...Offer[]]} What to do about a puzzle that does not have one solution.
 */
function remedy({ doubts, reading, cages, clues, rules }) {
  if (doubts.length > 0) return [`First answer the question${doubts.length > 1 ? "s" : ""} below.`];
  const words = reading
    ? "Compare the grid with your photo, and tap any cell that we misread."
    : "Tap a cell to change it.";
  if (cages.length + clues.length > 0) return [words, cages.length > 0 ? "cages" : "clues", "rules"];
  return rules.length > 0 ? [words, "rules"] : [words];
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
  const yours = mistakes > 0 ? `Your wrong ${mistakes === 1 ? "digit is" : "digits are"} ringed.` : "";
  if (puzzle.doubts.length > 0)
    return say("unsure", "Solved, if we read it right", `Confirm ${toConfirm(puzzle)} to be sure. ${yours}`);
  if (lacksMarks(puzzle) || outcome.check?.verdict === "unsure")
    return say("unsure", "Solved, if we read it right", `Compare the grid with the paper. ${yours}`);
  return say(
    mistakes > 0 ? "bad" : "good",
    mistakes > 0 ? `Solved, with ${count(mistakes, "mistake")} corrected` : "Solved",
    yours || (emptyCount(puzzle) > 0 ? "This is the only solution." : "It was already finished, and it is right."),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {Check} check
 */
function aboutMistakes(puzzle, { mistakes, conflicts }) {
  const doubts = puzzle.doubts.length > 0 ? `, ${unbroken(`${toConfirm(puzzle)} to confirm`)}` : "";
  const broken = conflicts.filter(({ rule }) => puzzle.rules.includes(rule));
  const advice = `Look again at the ringed ${mistakes.length === 1 ? "cell" : "cells"}. We won’t give the digits away.`;
  const text = `${broken.length > 0 ? describe(puzzle, broken) : ""} ${advice}`;
  return say("bad", count(mistakes.length, "mistake") + doubts, text);
}

/**
 * For a check that found no mistake.
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 */
function aboutCheck(puzzle, outcome) {
  const { check, status, suggested_rules } = outcome;
  const confirm = puzzle.doubts.length > 0 ? `Confirm ${toConfirm(puzzle)} below.` : "";
  if (check?.ruled_out.length) return aboutRuledOut(check.ruled_out);
  if (check?.verdict === "uncheckable")
    return say("unsure", "No answer in time", "The search ran out of time.", "retry");
  if (!check || (filledCount(puzzle.entries) === 0 && emptyCount(puzzle) > 0)) {
    if (status === "multiple" && !isByHand(puzzle)) return aboutUnsolved(puzzle, outcome);
    return aboutNoAnswers(puzzle, confirm);
  }
  if (check.verdict === "unsure") {
    return say("unsure", "Nearly there", `No sure mistake. ${confirm || "Compare the grid with the paper."}`);
  }
  const title = check.verdict === "correct" ? "All correct" : "Correct so far";
  const left = emptyCount(puzzle);
  const text = `${left > 0 ? `${count(left, "cell")} to go.` : "Every digit is in its place. Well done!"} ${confirm}`;
  if (status !== "multiple" || suggested_rules.length === 0) return say("good", title, text);
  return say("good", title, `${text} But this puzzle has several solutions: is a rule missing?`, "suggested");
}

/**
 * @param {Puzzle} puzzle
 * @param {string} confirm
 */
function aboutNoAnswers(puzzle, confirm) {
  if (isByHand(puzzle)) {
    const why = "The whole grid is handwritten, so we can’t tell the puzzle’s digits from yours.";
    return say("edit", "Nothing wrong so far", `${why} Together they can still be finished. ${confirm}`);
  }
  if (confirm) return say("edit", "Nothing to check yet", confirm);
  if (emptyCount(puzzle) === 0) return say("edit", "Nothing to check", "Every digit in this grid is printed.");
  const text = puzzle.reading
    ? "We saw no answers in this grid. If we missed yours, add them."
    : "The puzzle is sound. Now add your own digits.";
  return say("edit", "Nothing to check yet", text, "answers");
}

/** @param {string[]} cells */
function aboutRuledOut(cells) {
  const text = `The notes in the framed ${cells.length > 1 ? "cells" : "cell"} lack the digit that goes there.`;
  return say("unsure", "Look at your notes", text);
}

/**
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 */
function aboutHint(puzzle, outcome) {
  const { steps = [], mistakes = [], ruled_out = [] } = outcome.hint ?? {};
  if (mistakes.length > 0) {
    return say("bad", `First mend ${count(mistakes.length, "mistake")}`, "What is ringed would lead you astray.");
  }
  const last = steps.at(-1);
  if (!last) {
    if (ruled_out.length > 0) return aboutRuledOut(ruled_out);
    if (puzzle.doubts.length > 0) return say("unsure", "No hint yet", `Confirm ${toConfirm(puzzle)} first.`);
    if (emptyCount(puzzle) === 0) return say("edit", "Nothing left to hint at", "The grid is full.");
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
