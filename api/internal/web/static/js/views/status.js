// The verdict, the buttons that follow from it, and the progress of a request.

import { chooseRules, select, setCell, typeIn } from "../actions.js";
import { cancel, refresh } from "../answer.js";
import { indexOf } from "../cells.js";
import { button, find, html, icon, rebuild, setText } from "../dom.js";
import { startOutline } from "../outline.js";
import { currentPuzzle } from "../puzzle.js";
import { ruleLabels } from "../rules.js";
import { state, update, watch } from "../store.js";
import { currentVerdict } from "../verdict.js";
import { choosePhoto, takePhoto } from "./intake.js";
import { openRules } from "./rules-dialog.js";
import { toast } from "./toast.js";

/** @import {Offer, Tone} from "../verdict.js" */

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
  retry: ["Try again", () => refresh()],
  retake: ["Try another photo", takePhoto],
  choose: ["Choose another", choosePhoto],
  type: ["Type it in", () => typeIn(9)],
  rules: ["Change the rules", openRules],
  regions: ["Outline the regions", () => startOutline("regions")],
  cages: ["Outline the cages", () => startOutline("cages")],
  answers: ["Add my answers", addAnswers],
  accept: ["Fill it in, and hint again", acceptHint],
};

function addAnswers() {
  update({ pen: "entry" });
  select(Math.max(currentPuzzle()?.givens.indexOf(".") ?? 0, 0));
}

function acceptHint() {
  const placement = state.outcome?.hint?.steps.at(-1)?.placements[0];
  const puzzle = currentPuzzle();
  if (placement && puzzle) setCell(indexOf(placement.cell, puzzle.size), placement.digit, "entry");
}

/** @param {Offer} offer */
function buttonsFor(offer) {
  if (offer !== "suggested")
    return [button({ class: "button", "data-offer": offer }, offers[offer][1], offers[offer][0])];
  return (state.outcome?.suggested_rules ?? []).map((rule) =>
    button(
      { class: "button", "data-offer": rule },
      () => chooseRules([...state.rules, rule]),
      `Add ${ruleLabels([rule]).toLowerCase()}`,
    ),
  );
}

/**
 * After a correction far down the page, the verdict would change unseen.
 * @param {HTMLElement} status
 * @param {string} title
 */
function bringToNotice(status, title) {
  if (status.getBoundingClientRect().top >= 0 || state.explanation) return;
  if (state.problem) scrollTo(0, 0);
  else if (state.outcome) toast(html("span", { "aria-hidden": "true" }, title)); // the status itself is read aloud
}

export function mountStatus() {
  let wasBusy = false;
  const status = find("status");
  const actions = find("status-actions");
  const progress = find("progress", HTMLProgressElement);
  watch(() => {
    const verdict = currentVerdict();
    status.dataset.tone = verdict.tone;
    rebuild(find("status-sign"), [verdict.tone], () => [icon(signs[verdict.tone])]);
    setText(find("status-title"), verdict.title);
    setText(find("status-text"), verdict.text);
    const hadFocus = actions.contains(document.activeElement);
    rebuild(actions, [verdict.offers.join(), state.outcome], () => verdict.offers.flatMap(buttonsFor));
    if (hadFocus && !actions.contains(document.activeElement)) status.focus({ preventScroll: true });

    if (wasBusy && !state.busy) bringToNotice(status, verdict.title);
    wasBusy = state.busy !== null;

    progress.hidden = !state.busy;
    if (state.busy?.fraction === undefined) progress.removeAttribute("value");
    else progress.value = state.busy.fraction;

    const warnings = state.scan?.warnings.map(({ detail }) => detail) ?? [];
    rebuild(find("warnings"), warnings, () => warnings.map((detail) => html("li", {}, detail)));
  });
}
