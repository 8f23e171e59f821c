// The verdict, the buttons that follow from it, and the progress of a request.

import { cancel, retry } from "../answer.js";
import { indexOf } from "../cells.js";
import { button, find, html, icon, rebuild, setText } from "../dom.js";
import { chooseRules, setCell } from "../edits.js";
import { startChanging, startDrawing } from "../groups.js";
import { openPage, passOnChoices, typeIn } from "../open.js";
import { allDigits, currentPuzzle, kindToDraw, namedRules } from "../puzzle.js";
import { state, update, watch } from "../store.js";
import { currentAdvice, currentVerdict } from "../verdict.js";
import { label } from "../words.js";
import { choosePhoto, takePhoto } from "./inputs.js";
import { askForKey } from "./key-dialog.js";
import { openRules } from "./rules-dialog.js";

/** @import {Offer, Tone} from "../saying.js" */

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

/** @type {Record<Exclude<Offer, "suggested">, [string, () => void]>} */
const offers = {
  cancel: ["Cancel", cancel],
  retry: ["Try again", retry],
  key: ["Enter the key", enterKey],
  retake: ["Try another photo", takePhoto],
  choose: ["Choose another", choosePhoto],
  type: ["Type it in", typeInstead],
  page: ["Try the next page", () => openPage((state.page % state.pages) + 1)],
  rules: ["Change the rules", openRules],
  missing: ["Draw them", drawMissing],
  cages: ["Check the cages", () => startDrawing("cage")],
  clues: ["Check the clues", drawMissing],
  refused: ["Change them", () => startChanging(state.problem?.cells ?? [])],
  answers: ["Add my answers", addAnswers],
  why: ["Show me why", () => update({ hintLevel: "why" })],
  digit: ["Show the digit", () => update({ hintLevel: "digit" })],
  accept: ["Fill it in, and hint again", acceptHint],
};

async function enterKey() {
  if (await askForKey()) retry();
}

function typeInstead() {
  passOnChoices();
  typeIn(9);
}

function drawMissing() {
  const puzzle = currentPuzzle();
  startDrawing((puzzle && kindToDraw(puzzle)) ?? "cage");
}

function addAnswers() {
  const puzzle = currentPuzzle();
  if (puzzle) update({ pen: "entry", penChosen: true, confirming: false, selected: allDigits(puzzle).indexOf(".") });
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
    button(
      { class: "button", "data-offer": rule },
      () => chooseRules([...namedRules(), rule], [rule]),
      `Add ${label(rule)}`,
    ),
  );
}

const isInView = () =>
  find("status-title").getBoundingClientRect().top >= find("source").getBoundingClientRect().bottom;

function withdrawNotice() {
  if (state.notice?.echo) update({ notice: null });
}

/**
 * After a correction far down the page, the verdict would change unseen.
 * @param {string} title
 */
function bringToNotice(title) {
  if (isInView() || state.explanation || state.draft) return;
  if (state.problem) scrollTo(0, 0);
  // The status itself is read aloud. A message that is already up matters more.
  else if (state.outcome && !state.notice) update({ notice: { text: title, echo: true } });
}

export function mountStatus() {
  let wasBusy = false;
  const status = find("status");
  const actions = find("status-actions");
  const progress = find("progress", HTMLProgressElement);
  addEventListener("scroll", () => isInView() && withdrawNotice());
  watch(() => {
    const verdict = currentVerdict();
    // While the next answer is on its way the status keeps its height, so that the grid does not jump and jump back.
    const waiting = state.busy?.phase === "thinking";
    if (waiting !== Boolean(status.style.minHeight)) status.style.minHeight = waiting ? `${status.offsetHeight}px` : "";
    status.dataset.tone = verdict.tone;
    rebuild(find("status-sign"), [verdict.tone], () => [icon(signs[verdict.tone])]);
    setText(find("status-title"), verdict.title);
    setText(find("status-text"), verdict.text);
    const hadFocus = actions.contains(document.activeElement);
    rebuild(actions, [verdict.offers.join(), state.outcome], () => verdict.offers.flatMap(buttonsFor));
    if (hadFocus && !actions.contains(document.activeElement)) status.focus({ preventScroll: true });

    const hasAnswered = wasBusy && !state.busy;
    wasBusy = state.busy !== null;
    if (hasAnswered) bringToNotice(verdict.title);
    if (state.busy) withdrawNotice();

    progress.hidden = !state.busy;
    if (state.busy?.fraction === undefined) progress.removeAttribute("value");
    else progress.value = state.busy.fraction;

    const warnings = currentAdvice(verdict);
    rebuild(find("warnings"), warnings, () => warnings.map((detail) => html("li", {}, detail)));
  });
}
