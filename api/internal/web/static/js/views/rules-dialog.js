// Choosing the rules: for the puzzle in hand, or on the start screen for the next one.

import { find, html, setText } from "../dom.js";
import { chooseRules } from "../edits.js";
import { currentPuzzle, namedRules } from "../puzzle.js";
import { allRules, ruleLabels } from "../rules.js";
import { state, update, watch } from "../store.js";
import { label } from "../words.js";
import { rulePicture } from "./rule-pictures.js";

const dialog = find("rules-dialog", HTMLDialogElement);
const boxes = () => [...dialog.querySelectorAll("input")];
const atWork = () => state.screen === "work";
const named = () => (atWork() ? namedRules() : state.nextRules);

/** The rules that came with the puzzle: recognised in its photo, or pasted with it. */
const ownRules = () => (atWork() ? (state.sources[state.chosen]?.rules ?? []) : []);

/** With those that clues have brought. */
function inForce() {
  const puzzle = atWork() ? currentPuzzle() : null;
  return puzzle?.rules ?? named().filter((rule) => rule !== "auto");
}

export function openRules() {
  const size = atWork() ? currentPuzzle()?.size : undefined;
  const ticked = [...named(), ...inForce()];
  // Samurai is the grid's shape, and no choice.
  const rules = allRules
    .filter(
      ({ name, sizes }) =>
        name !== "classic" && name !== "samurai" && (!size || sizes.includes(size) || ticked.includes(name)),
    )
    .sort((a, b) => Number(ticked.includes(b.name)) - Number(ticked.includes(a.name)));
  const recognised = size ? `Recognised on this page: ${ruleLabels(ownRules())}.` : "Recognised from the photo.";
  const automatic = atWork() && !state.photoId ? [] : [row("auto", "Automatic", recognised)];
  find("rule-list").replaceChildren(
    ...automatic,
    ...rules.map(({ name, description }) => row(name, label(name), description)),
  );
  for (const box of boxes()) box.defaultChecked = ticked.includes(box.value);
  dialog.showModal();
}

/**
 * @param {string} name
 * @param {string} title
 * @param {string} description
 */
function row(name, title, description) {
  const words = html("span", {}, html("b", {}, title), html("span", { class: "quiet" }, description));
  return html("label", {}, rulePicture(name), words, html("input", { type: "checkbox", value: name }));
}

/**
 * Automatic stands for the rules that were recognised, so it and they are ticked together.
 * @param {HTMLInputElement} changed
 */
function keepConsistent({ value, checked }) {
  for (const box of boxes()) {
    if (value === "auto" && checked && ownRules().includes(box.value)) box.checked = true;
    if (box.value === "auto" && !checked && ownRules().includes(value)) box.checked = false;
  }
}

function apply() {
  const ticked = boxes().flatMap((box) => (box.checked ? box.value : []));
  const rules = ticked.includes("auto")
    ? ticked.filter((rule) => !ownRules().includes(rule) || named().includes(rule))
    : [...ownRules().filter((rule) => rule === "samurai"), ...ticked];
  const changed = boxes().flatMap((box) => (box.checked === box.defaultChecked ? [] : box.value));
  const added = changed.filter((rule) => ticked.includes(rule));
  if (!atWork()) update({ nextRules: rules });
  else if (changed.length > 0)
    chooseRules(
      rules,
      added,
      changed.filter((rule) => !added.includes(rule)),
    );
}

function summary() {
  const puzzle = atWork() ? currentPuzzle() : null;
  const automatic = named().includes("auto");
  if (puzzle) return (automatic && puzzle.reading ? "Auto: " : "") + ruleLabels(puzzle.rules);
  return ruleLabels(named().map((rule) => (rule === "auto" ? "automatic" : rule)));
}

export function mountRules() {
  for (const opener of document.querySelectorAll("[data-open-rules]")) opener.addEventListener("click", openRules);
  dialog.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) keepConsistent(target);
  });
  dialog.addEventListener("submit", apply);
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target === find("rules-cancel")) dialog.close(); // the dialog itself is its backdrop
  });
  watch(() => {
    for (const names of document.querySelectorAll("[data-rule-names]")) setText(names, summary());
    find("rules-chip", HTMLButtonElement).disabled = state.draft !== null;
  });
}
