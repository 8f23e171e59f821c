// The tray that is up while cages, regions or clues are drawn.

import { sameMembers } from "../cells.js";
import { Problem } from "../client.js";
import { cropCells } from "../crops.js";
import { button, find, html, rebuild, setText } from "../dom.js";
import {
  cageTotals,
  deleteGroup,
  discardDraft,
  draftOf,
  freeCells,
  goOn,
  groupsOfKind,
  isClue,
  isUnsaved,
  nounOf,
  saveDraft,
  takes,
} from "../groups.js";
import { aboutProblem } from "../problems.js";
import { currentPuzzle } from "../puzzle.js";
import { clueKind, loadRules } from "../rules.js";
import { state, update, watch } from "../store.js";
import { count, label, withoutField } from "../words.js";
import { toast } from "./toast.js";

/** @import {Puzzle} from "../puzzle.js" */
/** @import {Draft} from "../saved-work.js" */

/** @type {Record<string, string>} By the form of a clue. */
const howToTap = {
  cell: "Tap its cell.",
  edge: "Tap the two cells.",
  corner: "Tap the four cells.",
  line: "Tap along it, from its start.",
  diagonal: "Tap the whole diagonal, from the number.",
  "row-or-column": "Tap the whole row or column, from the number.",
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
  kinds.addEventListener("change", () => goOn(kinds.value));
  find("group-done").addEventListener("click", () => goOn(null));
  find("group-discard").addEventListener("click", discardDraft);
  find("group-delete").addEventListener("click", deleteGroup);
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !state.draft || state.screen !== "work" || document.querySelector("dialog[open]")) return;
    if (state.draft.cells.length > 0) discardDraft();
    else goOn(null);
  });

  watch(() => {
    const { draft } = state;
    const puzzle = currentPuzzle();
    const opening = tray.hidden;
    tray.hidden = !draft;
    if (!draft || !puzzle) return;
    draw(puzzle, draft);
    if (!opening) return;
    scrollTo(0, 0);
    loadRules().catch((error) => {
      if (!(error instanceof Problem)) throw error;
      toast(`${aboutProblem(error).title}, so cages and clues can’t be shown.`);
    });
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Draft} draft
 */
function draw(puzzle, draft) {
  const { kind, cells, text, replaces } = draft;
  rebuild(kinds, [state.knownRules, puzzle.size, kind], () => {
    const fitting = (state.knownRules ?? []).filter(({ sizes }) => sizes.includes(puzzle.size));
    const regions = fitting.some(({ needs }) => needs === "regions") ? ["region"] : [];
    const all = new Set(["cage", ...regions, ...fitting.flatMap(({ clues }) => clues.map(({ kind }) => kind)), kind]);
    return [...all].map((value) => html("option", { value }, label(value)));
  });
  kinds.value = kind;
  field.hidden = !takes(kind);
  field.disabled = cells.length === 0;
  field.placeholder = field.ariaLabel = takes(kind) === "digits" ? "Digits" : "Sum";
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
    puzzle.reading && cells.length > 0 ? [cropCells(puzzle, cells, 240)] : [],
  );
  rebuild(find("group-nearby"), [puzzle, cells], () => nearbyClues(puzzle, draft));
}

/**
 * @param {Puzzle} puzzle
 * @param {Draft} draft
 */
function task({ size }, { kind, cells, replaces }) {
  const clue = clueKind(kind);
  if (isClue(kind)) return `${clue?.description ?? ""} ${howToTap[clue?.form ?? ""] ?? "Tap its cells."}`;
  if (cells.length === 0) return `Tap a ${kind} to change it, or the cells of a new one.`;
  if (kind === "region") return `${cells.length} of ${size} cells. Tap to add one or take it out.`;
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
 * Clues may overlap, so a tap starts a new one. Those that are already on that cell are offered here.
 * @param {Puzzle} puzzle
 * @param {Draft} draft
 */
function nearbyClues(puzzle, { kind, cells, replaces }) {
  if (!isClue(kind) || cells.length !== 1 || replaces !== null) return [];
  return puzzle.clues
    .filter((clue) => clue.cells.includes(cells[0]))
    .map((clue) => {
      const pickUp = () => update({ draft: draftOf(puzzle, clue.kind, groupsOfKind(puzzle, clue.kind).indexOf(clue)) });
      const ends = new Set([clue.cells[0], clue.cells.at(-1)]);
      return button({ class: "button" }, pickUp, `Change the ${nounOf(clue.kind)} ${[...ends].join("–")}`);
    });
}
