// Says where things stand, and what to do next.

import { indexOf, spokenName, symbols } from "./cells.js";
import { currentConflicts } from "./clashes.js";
import { currentPuzzle, filledCount, missingOutline } from "./puzzle.js";
import { ruleLabels } from "./rules.js";
import { state } from "./store.js";

/** @import {Conflict, Outcome} from "./types.js" */
/** @import {Problem} from "./client.js" */
/** @import {Puzzle} from "./puzzle.js" */

/** @typedef {"cancel" | "retry" | "retake" | "choose" | "type" | "rules" | "regions" | "cages" | "answers" | "accept" | "suggested"} Offer */
/** @typedef {"good" | "bad" | "unsure" | "hint" | "edit" | "busy" | "trouble"} Tone */
/** @typedef {{tone: Tone, title: string, text: string, offers: Offer[]}} Verdict */

/**
 * @param {Tone} tone
 * @param {string} title
 * @param {string} text
 * @param {Offer[]} offers
 * @returns {Verdict}
 */
const say = (tone, title, text, ...offers) => ({ tone, title, text, offers });

/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

const phases = {
  preparing: ["Getting ready", "Making the photo quick to send."],
  uploading: ["Sending the photo", "It is read, and not kept."],
  reading: ["Reading the grid", "This takes a moment."],
  thinking: ["Working it out", "This takes a moment."],
};

/** @returns {Verdict} */
export function currentVerdict() {
  const { busy, problem, outcome } = state;
  if (busy) return say("busy", phases[busy.phase][0], phases[busy.phase][1], "cancel");
  if (problem) return aboutProblem(problem);
  const puzzle = currentPuzzle();
  if (!puzzle) return say("busy", phases.preparing[0], phases.preparing[1]);
  if (!outcome) return aboutEditing(puzzle);
  if (state.mode === "check" && outcome.check && outcome.check.verdict !== "uncheckable") {
    const verdict = aboutCheck(puzzle, outcome);
    if (outcome.suggested_rules.length === 0) return verdict;
    return say(
      verdict.tone,
      verdict.title,
      `${verdict.text} But this puzzle has several solutions: is a rule missing?`,
      "suggested",
    );
  }
  if (outcome.status !== "solved") return aboutUnsolved(puzzle, outcome);
  if (state.mode === "hint") return aboutHint(puzzle, outcome);
  if (state.mode === "solve") return aboutSolution(puzzle, outcome);
  if (puzzle.reading)
    return say(
      "edit",
      "Nothing to check yet",
      "There is no handwriting in this grid. If we missed yours, tap a cell to add it.",
    );
  return say("edit", "Nothing to check yet", "The puzzle is sound. Now add your own digits.", "answers");
}

/** @param {Problem} problem */
function aboutProblem({ code, message, retryAfter }) {
  const kept = state.photo ? "Your photo and corrections are kept." : "Your puzzle is kept.";
  const detail = (/** @type {string} */ fallback) => sentence(message || fallback);
  switch (code) {
    case "no_grid":
      return say("trouble", "That photo won’t do", detail("Get the whole grid in the picture"), "retake", "type");
    case "corrupt_image":
    case "unsupported_image":
      return say("trouble", "That file can’t be read", detail("Try a JPEG or PNG"), "choose", "type");
    case "too_large":
      return say("trouble", "That photo is too large", detail("Send a smaller copy"), "choose", "type");
    case "bad_request":
      return say("trouble", "That doesn’t fit this puzzle", detail("Try other rules"), "rules", ...outlineOffers());
    case "unauthorized":
      return say("trouble", "This server needs a key", `Ask whoever runs it for one. ${kept}`, "retry");
    case "busy":
    case "rate_limited":
      return say(
        "trouble",
        "The server is busy",
        `Try again in ${retryAfter ? count(retryAfter, "second") : "a moment"}. ${kept}`,
        "retry",
      );
    case "offline":
      return say("trouble", "No connection", `Check that you are online, then try again. ${kept}`, "retry");
    case "cancelled":
      return say("edit", "Cancelled", kept, "retry");
    default:
      return say("trouble", "That didn’t work", `${detail("Try again")} ${kept}`, "retry");
  }
}

/** @returns {Offer[]} */
function outlineOffers() {
  if (!currentPuzzle()) return [];
  return state.rules.flatMap((rule) => (rule === "jigsaw" ? "regions" : rule === "killer" ? "cages" : []));
}

/** @param {string} text */
function sentence(text) {
  return text[0].toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/** @param {Puzzle} puzzle */
function aboutEditing(puzzle) {
  if (state.outline) return say("edit", `Outline the ${state.outline.kind}`, "Tap Done when they are all in.");
  const missing = missingOutline(puzzle);
  if (missing && state.selected === null)
    return say("edit", `Outline the ${missing}`, "These rules need them. Draw them on the grid.", missing);
  const [conflict] = currentConflicts(puzzle);
  if (conflict) return say("bad", "Digits clash", describe(conflict));
  return say("edit", "Type the puzzle in", "Tap Done when it is all there.");
}

/** @param {Conflict} conflict */
function describe({ rule, digit }) {
  if (!digit) return rule === "killer" ? "A cage does not add up." : `Two ringed cells break the ${rule} rule.`;
  /** @type {Record<string, string>} */
  const relations = {
    "anti-knight": "are a knight’s move apart",
    "anti-king": "touch",
    killer: "share a cage",
    windoku: "share a window",
  };
  return `Two ${symbols[digit]}s ${relations[rule] ?? (rule === "disjoint-groups" ? "share a spot in their boxes" : `share a ${rule}`)}.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 */
function aboutUnsolved(puzzle, outcome) {
  const mend = puzzle.reading
    ? "Compare the grid with your photo, and tap any cell that we misread."
    : "Tap a cell to change it.";
  /** @type {Offer[]} */
  const offers = state.rules.length > 0 ? ["rules"] : [];
  switch (outcome.status) {
    case "invalid":
      return say("bad", "Digits clash", `${describe(outcome.conflicts[0])} ${mend}`, ...offers);
    case "unsolvable":
      return say(
        "bad",
        "No solution",
        `Nothing fits these digits under ${ruleLabels(state.rules).toLowerCase()} rules. ${mend}`,
        ...offers,
      );
    case "multiple": {
      const title =
        outcome.exhaustive && outcome.solutions ? count(outcome.solutions.length, "solution") : "Several solutions";
      if (outcome.suggested_rules.length > 0)
        return say("unsure", title, "With one more rule there is exactly one. Is it missing?", "suggested");
      return say("unsure", title, `A digit or a rule may be missing. ${mend}`, "rules");
    }
    default:
      return say("unsure", "No answer in time", `The search ran out of time. ${mend}`, "retry");
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 */
function aboutSolution(puzzle, outcome) {
  const mistakes = outcome.check?.mistakes.length ?? 0;
  if (puzzle.doubts.length > 0)
    return say("unsure", "Solved, if we read it right", `Confirm ${count(puzzle.doubts.length, "cell")} to be sure.`);
  if (mistakes > 0)
    return say(
      "good",
      "Solved",
      `${count(mistakes, "mistake")} of yours ${mistakes === 1 ? "is" : "are"} ringed and corrected.`,
    );
  return say(
    "good",
    "Solved",
    emptyCount(puzzle) > 0 ? "This is the only solution." : "It was already finished, and it is right.",
  );
}

/** @param {Puzzle} puzzle */
function emptyCount({ givens, entries }) {
  return givens.length - filledCount(givens) - filledCount(entries);
}

/**
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 */
function aboutCheck(puzzle, { check }) {
  const mistakes = check?.mistakes.length ?? 0;
  switch (check?.verdict) {
    case "correct":
      return say("good", "All correct", "Every digit is in its place. Well done!");
    case "correct-so-far":
      return say("good", "Correct so far", `${count(emptyCount(puzzle), "cell")} to go.`);
    case "mistakes":
      return say(
        "bad",
        count(mistakes, "mistake"),
        `Look again at the ringed ${mistakes === 1 ? "cell" : "cells"}. We won’t give the digits away.`,
      );
    default:
      return say(
        "unsure",
        "Nearly there",
        `No sure mistake. Confirm ${count(puzzle.doubts.length, "cell")} for the verdict.`,
      );
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 */
function aboutHint(puzzle, outcome) {
  const mistakes = outcome.hint?.mistakes.length ?? 0;
  if (mistakes > 0)
    return say("bad", `First mend ${count(mistakes, "mistake")}`, "What is ringed would lead you astray.");
  const steps = outcome.hint?.steps ?? [];
  const placement = steps.at(-1)?.placements[0];
  if (placement) {
    const where = spokenName(indexOf(placement.cell, puzzle.size), puzzle.size).toLowerCase();
    const reason = steps.length === 1 ? steps[0].text : `It takes ${steps.length} steps. Follow them under the grid.`;
    return say("hint", `${symbols[placement.digit]} goes in ${where}`, reason, "accept");
  }
  return emptyCount(puzzle) === 0 && outcome.check
    ? aboutCheck(puzzle, outcome)
    : say("unsure", "No hint this time", "We found no next digit to explain.", "retry");
}
