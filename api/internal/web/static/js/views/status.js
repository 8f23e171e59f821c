// The verdict, the buttons that follow from it, and the progress of a request.

import { cancel, retry } from "../answer.js";
import { indexOf } from "../cells.js";
import { button, find, html, icon, rebuild, setText } from "../dom.js";
import { chooseRules, namedRules, setCell } from "../edits.js";
import { startChanging, startDrawing } from "../groups.js";
import { openPage, typeIn } from "../open.js";
import { allDigits, currentPuzzle, lacksMarks, missingKind } from "../puzzle.js";
import { state, update, watch } from "../store.js";
import { currentVerdict } from "../verdict.js";
import { label } from "../words.js";
import { choosePhoto, takePhoto } from "./inputs.js";
import { openRules } from "./rules-dialog.js";
import { toast } from "./toast.js";

/** @import {Tone} from "../verdict.js" */

/** @type {Record<Tone, string>} */
const signs = {
  good: "tick",
  bad: "cross",
  unsure: "question",
  hint: "bulb",
  edit: "pencil",
  busy: "busy",
  trouble: "alert",
};

// The server's own advice is for a program.
const unreadMarks = "Some cages, regions or clues couldn’t be read. Any that you don’t draw are left out.";

/** @satisfies {Record<string, [string, () => void]>} */
const offers = {
  cancel: ["Cancel", cancel],
  retry: ["Try again", retry],
  retake: ["Try another photo", takePhoto],
  choose: ["Choose another", choosePhoto],
  type: ["Type it in", () => typeIn(9)],
  page: ["Try the next page", () => openPage((state.page % state.pages) + 1)],
  rules: ["Change the rules", openRules],
  missing: ["Draw them", drawMissing],
  cages: ["Check the cages", () => startDrawing("cage")],
  refused: ["Change them", () => startChanging(state.problem?.cells ?? [])],
  answers: ["Add my answers", addAnswers],
  why: ["Show me why", () => update({ hintLevel: "why" })],
  digit: ["Show the digit", () => update({ hintLevel: "digit" })],
  accept: ["Fill it in, and hint again", acceptHint],
};

/** @typedef {keyof typeof offers | "suggested"} Offer */

function drawMissing() {
  const puzzle = currentPuzzle();
  startDrawing((puzzle && missingKind(puzzle)) ?? "cage");
}

function addAnswers() {
  const puzzle = currentPuzzle();
  if (puzzle) update({ pen: "entry", confirming: false, selected: allDigits(puzzle).indexOf(".") });
}

function acceptHint() {
  const placement = state.outcome?.hint?.steps.at(-1)?.placements[0];
  const puzzle = currentPuzzle();
  if (placement && puzzle) setCell(indexOf(placement.cell, puzzle.size), placement.digit, "entry");
}

/** @param {Offer} offer */
function buttonsFor(offer) {
  if (offer !== "suggested") {
    const [words, act] = offers[offer];
    return [button({ class: "button", "data-offer": offer }, act, words)];
  }
  return (state.outcome?.suggested_rules ?? []).map((rule) =>
    button({ class: "button", "data-offer": rule }, () => chooseRules([...namedRules(), rule]), `Add ${label(rule)}`),
  );
}

const isInView = () =>
  find("status-title").getBoundingClientRect().top >= find("source").getBoundingClientRect().bottom;

function withdrawNotice() {
  if (find("toast").querySelector("[aria-hidden]")) find("toast").replaceChildren();
}

/**
 * After a correction far down the page, the verdict would change unseen.
 * @param {string} title
 */
function bringToNotice(title) {
  if (isInView() || state.explanation || state.draft) return;
  if (state.problem) scrollTo(0, 0);
  // The status itself is read aloud. A message that is already up matters more.
  else if (state.outcome && !find("toast").querySelector("button"))
    toast(html("span", { "aria-hidden": "true" }, title));
}

export function mountStatus() {
  let wasBusy = false;
  const status = find("status");
  const actions = find("status-actions");
  const progress = find("progress", HTMLProgressElement);
  addEventListener("scroll", () => isInView() && withdrawNotice());
  watch(() => {
    const verdict = currentVerdict();
    status.dataset.tone = verdict.tone;
    rebuild(find("status-sign"), [verdict.tone], () => [icon(signs[verdict.tone])]);
    setText(find("status-title"), verdict.title);
    setText(find("status-text"), verdict.text);
    const hadFocus = actions.contains(document.activeElement);
    rebuild(actions, [verdict.offers.join(), state.outcome], () => verdict.offers.flatMap(buttonsFor));
    if (hadFocus && !actions.contains(document.activeElement)) status.focus({ preventScroll: true });

    if (wasBusy && !state.busy) bringToNotice(verdict.title);
    if (state.busy) withdrawNotice();
    wasBusy = state.busy !== null;

    progress.hidden = !state.busy;
    if (state.busy?.fraction === undefined) progress.removeAttribute("value");
    else progress.value = state.busy.fraction;

    const warnings = state.warnings.flatMap(({ code, detail }) => {
      if (code !== "unread_marks") return detail;
      return lacksMarks(state.outcome) ? [] : unreadMarks; // in the first case the verdict says it
    });
    rebuild(find("warnings"), warnings, () => warnings.map((detail) => html("li", {}, detail)));
  });
}
