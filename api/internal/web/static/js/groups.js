// Drawing and correcting cages, regions and clues. Taps change only the draft; the puzzle changes when that is saved.

import { digitOfKey, indexOf, nameOf, outside, placeOf, sameMembers, symbolOf } from "./cells.js";
import { edit, namedRules, undo } from "./edits.js";
import { applyEdits, currentEdits, currentPuzzle } from "./puzzle.js";
import { clueKind, ruleOfKind } from "./rules.js";
import { state, update } from "./store.js";
import { toast } from "./views/toast.js";
import { count, label } from "./words.js";

/** @import {Puzzle} from "./puzzle.js" */
/** @import {Draft, Edits} from "./saved-work.js" */

/** @typedef {{cells: string[], value?: number, digits?: number[]}} Group A cage, a region or a clue. */

/** @param {string} kind */
export const nounOf = (kind) => (kind.length === 1 ? label(kind) : label(kind).toLowerCase());

/**
 * No cell is in two cages or two regions, but clues may overlap.
 * @param {string} kind
 */
export const isClue = (kind) => kind !== "cage" && kind !== "region";

/**
 * What a group needs besides its cells, if anything.
 * @param {string} kind
 */
export const takes = (kind) => (kind === "cage" ? "value" : clueKind(kind)?.takes);

/**
 * @param {Puzzle} puzzle
 * @param {string} kind
 * @returns {Group[]}
 */
export function groupsOfKind(puzzle, kind) {
  if (kind === "cage") return puzzle.cages.map(({ sum, cells }) => ({ cells, value: sum }));
  if (kind === "region") return puzzle.regions.map((cells) => ({ cells }));
  return puzzle.clues.filter((clue) => clue.kind === kind);
}

/**
 * @param {string} kind
 * @returns {Draft}
 */
const blankDraft = (kind) => ({ kind, cells: [], text: "", replaces: null });

/**
 * @param {Puzzle} puzzle
 * @param {string} kind
 * @param {number} place
 * @returns {Draft} A blank one if there is no such group.
 */
export function draftOf(puzzle, kind, place) {
  const group = groupsOfKind(puzzle, kind)[place];
  if (!group) return blankDraft(kind);
  const text = group.digits?.map((digit) => symbolOf(digit, puzzle.symbols)).join(" ") ?? String(group.value ?? "");
  return { kind, cells: group.cells, text, replaces: place };
}

/**
 * @param {string} kind
 * @param {string[]} [cells] Those of a group to start with.
 */
export function startDrawing(kind, cells = []) {
  if (!currentPuzzle()) return;
  // Cages and regions that were set aside come back, or new ones would take their place.
  const rules = withRule(kind);
  const restored = applyEdits(state.sources[state.chosen], { ...currentEdits(), rules });
  const groups = groupsOfKind(restored, kind);
  const draft = draftOf(
    restored,
    kind,
    groups.findIndex((group) => sameMembers(group.cells, cells)),
  );
  const comeBack = groups.length > 0 && !currentPuzzle()?.rules.includes(ruleOfKind(kind));
  edit(comeBack ? { rules } : {}, { draft, selected: null, showPhotoInGrid: Boolean(state.photo?.cropSource) });
}

/**
 * Starts on the cage, region or clue that has these cells, or else on one of the fallback's kind.
 * @param {string[]} cells
 * @param {string} [fallback]
 */
export function startChanging(cells, fallback = "cage") {
  const puzzle = currentPuzzle();
  if (!puzzle) return;
  const kinds = [fallback, "cage", "region", ...puzzle.clues.map(({ kind }) => kind)];
  const kind = kinds.find((kind) => groupsOfKind(puzzle, kind).some((group) => sameMembers(group.cells, cells)));
  startDrawing(kind ?? fallback, cells);
}

/** @param {string} kind */
const withRule = (kind) => [...new Set([...namedRules(), ruleOfKind(kind)])];

/**
 * @param {Puzzle} puzzle
 * @param {Draft} draft
 */
export function isUnsaved(puzzle, draft) {
  return JSON.stringify(draft) !== JSON.stringify(draftOf(puzzle, draft.kind, draft.replaces ?? -1));
}

/**
 * Adds a cell to the draft, or takes it out. With nothing in hand, a cell of a cage or region picks that up.
 * @param {number} index
 */
export function toggleCell(index) {
  const puzzle = currentPuzzle();
  const { draft } = state;
  if (!puzzle || !draft) return;
  const { size } = puzzle;
  const name = nameOf(index, size);
  const { kind } = draft;
  const owner = isClue(kind) ? -1 : groupsOfKind(puzzle, kind).findIndex(({ cells }) => cells.includes(name));
  const held = draft.cells.includes(name);
  const touches = draft.cells.some((other) => distance(index, indexOf(other, size), size) === 1);
  if (!isClue(kind) && !held && !touches && !isUnsaved(puzzle, draft)) {
    update({ draft: owner < 0 ? { ...blankDraft(kind), cells: [name] } : draftOf(puzzle, kind, owner) });
    return;
  }
  const cells = held ? draft.cells.filter((other) => other !== name) : [...draft.cells, name];
  update({ draft: { ...draft, cells } });
  if (kind === "region" && draft.replaces === null && cells.length === size) saveDraft();
}

/**
 * @param {number} first
 * @param {number} second
 * @param {number} size
 */
function distance(first, second, size) {
  const [a, b] = [placeOf(first, size), placeOf(second, size)];
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

/**
 * @param {Puzzle} puzzle
 * @param {Draft} draft
 * @returns {Group | string} The group, or what it still needs.
 */
function groupOf(puzzle, { kind, cells, text }) {
  const noun = nounOf(kind);
  if (cells.length === 0) return `This ${noun} has no cells. Tap some, or discard it.`;
  if (takes(kind) === "value") {
    return /^\d+$/.test(text.trim())
      ? { cells, value: Number(text) }
      : `This ${noun} needs its sum. Give it one, or discard it.`;
  }
  if (takes(kind) !== "digits") return { cells };
  const words = (puzzle.symbols === "1-16" ? text.match(/\d+/g) : text.match(/\w/g)) ?? [];
  const digits = words.map((word) => (word.length > 1 ? Number(word) : (digitOfKey(word, puzzle) ?? 0)));
  return digits.length > 0 && !digits.includes(0)
    ? { cells, digits }
    : `This ${noun} needs its digits. Give them, or discard it.`;
}

/** @returns {boolean} False, having said why, if the draft is not complete. */
export function saveDraft() {
  const puzzle = currentPuzzle();
  const { draft } = state;
  if (!puzzle || !draft) return true;
  const group = groupOf(puzzle, draft);
  if (typeof group === "string") {
    toast(group);
    return false;
  }
  const { kind } = draft;
  const others = groupsOfKind(puzzle, kind).filter((_, place) => place !== draft.replaces);
  const taken = isClue(kind) ? [] : others.flatMap(({ cells }) => cells).filter((name) => group.cells.includes(name));
  const groups = others
    .map((other) => ({ ...other, cells: other.cells.filter((name) => !taken.includes(name)) }))
    .filter(({ cells }) => cells.length > 0)
    .concat(group);
  if (kind === "region") {
    const free = freeCells(puzzle, groups);
    if (groups.length === puzzle.size - 1 && free.length === puzzle.size) groups.push({ cells: free });
  }
  setGroups(puzzle, kind, groups, group.cells);
  if (taken.length > 0) toast(`Took ${count(taken.length, "cell")} from another ${kind}.`, undo);
  return true;
}

/**
 * @param {Puzzle} puzzle
 * @param {Group[]} groups
 */
export function freeCells({ givens, size }, groups) {
  const taken = new Set(groups.flatMap(({ cells }) => cells));
  return [...givens].flatMap((given, index) =>
    given === outside || taken.has(nameOf(index, size)) ? [] : nameOf(index, size),
  );
}

export function discardDraft() {
  if (state.draft) update({ draft: blankDraft(state.draft.kind) });
}

export function deleteGroup() {
  const puzzle = currentPuzzle();
  const { draft } = state;
  if (!puzzle || !draft || draft.replaces === null) return;
  const groups = groupsOfKind(puzzle, draft.kind);
  const others = groups.filter((_, place) => place !== draft.replaces);
  setGroups(puzzle, draft.kind, others, groups[draft.replaces].cells);
  toast(`${label(draft.kind)} deleted.`, undo);
}

/**
 * Saves what is in hand, and goes on to another kind or stops. An incomplete draft stays, with a word on what it needs.
 * @param {string | null} kind
 */
export function goOn(kind) {
  const puzzle = currentPuzzle();
  if (puzzle && state.draft && isUnsaved(puzzle, state.draft) && !saveDraft()) update({});
  else if (kind) startDrawing(kind);
  else update({ draft: null, showPhotoInGrid: false });
}

/**
 * Says that a doubtful cage, region or clue was read rightly.
 * @param {Puzzle} puzzle
 * @param {string} about
 * @param {string[]} cells
 */
export function confirmGroup(puzzle, about, cells) {
  if (about === "clue") edit({ clues: puzzle.clues, confirmed: withConfirmed(cells) });
  else setGroups(puzzle, about, groupsOfKind(puzzle, about), cells);
}

/** @param {string[]} cells */
const withConfirmed = (cells) => [...new Set([...(currentEdits().confirmed ?? []), ...cells])];

/**
 * @param {Puzzle} puzzle
 * @param {string} kind
 * @param {Group[]} groups All of that kind.
 * @param {string[]} settled The cells that the user has now looked at.
 */
function setGroups(puzzle, kind, groups, settled) {
  /** @type {Edits} */
  const change = { rules: groups.length > 0 ? withRule(kind) : namedRules() };
  if (puzzle.reading) change.confirmed = withConfirmed(settled);
  if (kind === "cage") change.cages = groups.map(({ cells, value = 0 }) => ({ sum: value, cells }));
  else if (kind === "region") change.regions = groups.map(({ cells }) => cells);
  else
    change.clues = [
      ...puzzle.clues.filter((clue) => clue.kind !== kind),
      ...groups.map((group) => ({ kind, ...group })),
    ];
  edit(change, { draft: state.draft && blankDraft(kind) });
}

/**
 * @param {Puzzle} puzzle
 * @returns {{total: number, expected: number} | null} Null unless the cages cover the grid.
 */
export function cageTotals(puzzle) {
  const { cages, digits } = puzzle;
  if (freeCells(puzzle, cages).length > 0) return null;
  const cells = cages.flatMap((cage) => cage.cells).length;
  return { total: cages.reduce((total, { sum }) => total + sum, 0), expected: (cells * (digits + 1)) / 2 };
}
