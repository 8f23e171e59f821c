// The tray that is up while cages, regions or clues are drawn.

import { sameMembers } from "../cells.js";
import { cropCells } from "../crops.js";
import { button, find, html, rebuild, setText } from "../dom.js";
import { formOf, isInMargin } from "../forms.js";
import {
  cageTotals,
  changeKind,
  deleteGroup,
  discardDraft,
  draftOf,
  freeCells,
  isClue,
  isLooking,
  isUnsaved,
  nounOf,
  saveDraft,
  stopDrawing,
  takes,
  turned,
} from "../groups.js";
import { currentPuzzle, groupsOfKind, lacksMarks } from "../puzzle.js";
import { allRules, clueKind } from "../rules.js";
import { state, update, watch } from "../store.js";
import { count, label, withoutField } from "../words.js";

/** @import {Puzzle} from "../puzzle.js" */
/** @import {Draft} from "../saved-work.js" */

/** @type {Record<string, string>} By the form of a clue. */
const howToTap = {
  cell: "Tap its cell.",
  edge: "Tap the two cells.",
  corner: "Tap the four cells.",
  line: "Tap along it, from its start.",
  diagonal: "Tap its place in the margin.",
  "row-or-column": "Tap its place in the margin.",
};

const tray = find("group-editor");
const kinds = find("group-kind", HTMLSelectElement);
const field = find("group-value", HTMLInputElement);

export function mountGroupEditor() {
  tray.addEventListener("submit", (event) => {
    event.preventDefault();
    if (saveDraft()) field.blur(); // puts a phone's keyboard away, and the grid back in sight
  });
  field.addEventListener("input", () => update({ draft: state.draft && { ...state.draft, text: field.value } }));
  field.addEventListener("focus", () => field.select());
  kinds.addEventListener("change", () => changeKind(kinds.value));
  find("group-done").addEventListener("click", stopDrawing);
  find("group-discard").addEventListener("click", discardDraft);
  find("group-delete").addEventListener("click", deleteGroup);
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !state.draft || state.screen !== "work" || document.querySelector("dialog[open]")) return;
    if (state.draft.cells.length > 0) discardDraft();
    else stopDrawing();
  });

  watch(() => {
    const { draft } = state;
    const puzzle = currentPuzzle();
    const opening = tray.hidden;
    tray.hidden = !draft;
    if (!draft || !puzzle) return;
    draw(puzzle, draft);
    if (opening) scrollTo(0, 0);
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Draft} draft
 */
function draw(puzzle, draft) {
  const { kind, cells, text, replaces } = draft;
  rebuild(kinds, [puzzle.size, kind], () => {
    const fitting = allRules.filter(({ sizes }) => sizes.includes(puzzle.size));
    const regions = fitting.some(({ needs }) => needs === "regions") ? ["region"] : [];
    const all = new Set(["cage", ...regions, ...fitting.flatMap(({ clues }) => clues.map(({ kind }) => kind)), kind]);
    return [...all].map((value) => html("option", { value }, label(value)));
  });
  kinds.value = kind;
  field.hidden = !takes(kind);
  field.disabled = cells.length === 0;
  field.placeholder = field.ariaLabel = takes(kind) === "digits" ? "Digits" : isClue(kind) ? "Number" : "Sum";
  field.inputMode = takes(kind) === "digits" && puzzle.digits > 9 ? "text" : "numeric";
  if (field.value !== text) field.value = text;
  find("group-save", HTMLButtonElement).disabled = !isUnsaved(puzzle, draft);
  find("group-discard", HTMLButtonElement).disabled = cells.length === 0 && replaces === null && !text;
  find("group-delete").hidden = replaces === null;

  const refusal = state.validation.refused.find((refused) => cells.length === 0 || sameMembers(refused.cells, cells));
  const totals = kind === "cage" ? cageTotals(puzzle) : null;
  setText(find("group-task"), refusal ? withoutField(refusal.detail) : task(puzzle, draft));
  find("group-task").classList.toggle("complaint", Boolean(refusal));
  setText(find("group-tally"), tally(puzzle, kind));
  find("group-tally").classList.toggle("complaint", totals?.total !== totals?.expected);
  rebuild(find("group-crop"), [cells, state.photo], () =>
    puzzle.reading && cells.length > 0 && !isInMargin(kind) ? [cropCells(puzzle, cells, 240)] : [],
  );
  rebuild(find("group-nearby"), [puzzle, kind, cells, draft.reshaping], () => choices(puzzle, draft));
}

/**
 * @param {Puzzle} puzzle
 * @param {Draft} draft
 */
function task(puzzle, draft) {
  const { kind, cells, replaces } = draft;
  const clue = clueKind(kind);
  if (isClue(kind) && cells.length === 0 && lacksMarks(puzzle))
    return `Choose above what the paper shows. ${howToTap[formOf(kind)] ?? "Tap its cells."}`;
  if (isClue(kind)) return `${clue?.description ?? ""} ${howToTap[formOf(kind)] ?? "Tap its cells."}`;
  if (cells.length === 0) return `Tap a ${kind} to look at it, or the cells of a new one.`;
  if (isLooking(draft)) return `Change ${kind === "cage" ? "its sum or " : ""}its cells, or tap another ${kind}.`;
  if (kind === "region") return `${cells.length} of ${puzzle.size} cells. Tap to add one or take it out.`;
  return `Tap cells to add or take out, ${replaces === null ? "then give" : "or change"} the sum.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {string} kind
 */
function tally(puzzle, kind) {
  const groups = groupsOfKind(puzzle, kind);
  if (isClue(kind)) return `${groups.length} drawn`;
  if (kind === "region")
    return `${groups.filter(({ cells }) => cells.length === puzzle.size).length} of ${puzzle.size} complete`;
  const totals = cageTotals(puzzle);
  if (!totals) return `${count(groups.length, "cage")}, ${count(freeCells(puzzle, groups).length, "cell")} left`;
  return `Sums total ${totals.total}${totals.total === totals.expected ? ", as they should" : `, not ${totals.expected}`}`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Draft} draft
 */
function choices(puzzle, draft) {
  const choice = (/** @type {string} */ id, /** @type {string} */ words, /** @type {Partial<Draft>} */ change) =>
    button({ id, class: "button" }, () => update({ draft: state.draft && { ...state.draft, ...change } }), words);
  if (isLooking(draft) && draft.replaces !== null) return [choice("reshape", "Change its cells", { reshaping: true })];
  const cells = turned(puzzle, draft);
  return cells ? [choice("turn", "Point it the other way", { cells })] : nearbyClues(puzzle, draft);
}

/**
 * Clues may overlap, so a tap starts a new one. Those that are already on that cell are offered here.
 * @param {Puzzle} puzzle
 * @param {Draft} draft
 */
function nearbyClues(puzzle, { kind, cells, replaces }) {
  if (!isClue(kind) || isInMargin(kind) || cells.length !== 1 || replaces !== null) return [];
  return puzzle.clues
    .filter((clue) => clue.cells.includes(cells[0]) && !isInMargin(clue.kind))
    .map((clue) => {
      const pickUp = () => update({ draft: draftOf(puzzle, clue.kind, groupsOfKind(puzzle, clue.kind).indexOf(clue)) });
      const ends = new Set([clue.cells[0], clue.cells.at(-1)]);
      return button({ class: "button" }, pickUp, `Change the ${nounOf(clue.kind)} ${[...ends].join("–")}`);
    });
}
