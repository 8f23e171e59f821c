// Drawing and correcting cages, regions and clues. Taps change only the draft; the puzzle changes when that is saved.

import { digitOfKey, nameOf, outside, sameMembers, symbolOf } from "./cells.js";
import { blankDraft, edit, undo } from "./edits.js";
import { extended, formOf, isInMargin, marginPlaceOf, raysFrom } from "./forms.js";
import { notify } from "./notices.js";
import { applyEdits, currentEdits, currentPuzzle, groupsOfKind, namedRules } from "./puzzle.js";
import { clueKind, ruleOfKind } from "./rules.js";
import { state, update } from "./store.js";
import { capital, count, label } from "./words.js";

/** @import {Place} from "./forms.js" */
/** @import {Group, Puzzle} from "./puzzle.js" */
/** @import {Draft, Edits} from "./saved-work.js" */
/** @import {Clue} from "./types.js" */

/**
 * No cell is in two cages or two regions, but clues may overlap.
 * @param {string} kind
 */
export const isClue = (kind) => kind !== "cage" && kind !== "region";

/**
 * It always takes an "s" in the plural.
 * @param {string} kind
 */
export const nounOf = (kind) =>
  isClue(kind) ? `${label(kind).replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())} clue` : kind;

/**
 * What a group needs besides its cells, if anything.
 * @param {string} kind
 */
export const takes = (kind) => (kind === "cage" ? "value" : clueKind(kind)?.takes);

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
  edit(comeBack ? { rules } : {}, { draft, selected: null, showPhotoInGrid: Boolean(state.photoId) });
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
export function isUnsaved(puzzle, { kind, cells, text, replaces, was = kind }) {
  const saved = draftOf(puzzle, was, replaces ?? -1);
  return was !== kind || cells.join() !== saved.cells.join() || text !== saved.text;
}

/**
 * A cage or region that is picked up is only looked at, until the user says that taps are to change its cells.
 * @param {Draft} draft
 */
export const isLooking = ({ kind, cells, replaces, reshaping }) =>
  !isClue(kind) && !reshaping && (replaces !== null || cells.length === 0);

/** @returns {Puzzle | null} Null, having said why, if what is in hand is neither saved nor complete. */
function putDown() {
  const puzzle = currentPuzzle();
  return puzzle && state.draft && isUnsaved(puzzle, state.draft) && !saveDraft() ? null : currentPuzzle();
}

/**
 * Adds a cell to the draft, or takes it out; or picks up the cage or region that it is in.
 * @param {number} index
 */
export function tapCell(index) {
  const size = currentPuzzle()?.size;
  const { draft } = state;
  if (!size || !draft) return;
  const { kind } = draft;
  const name = nameOf(index, size);
  if (isInMargin(kind)) return notify("Tap in the margin, where the number stands.");
  if (isLooking(draft)) {
    const puzzle = putDown();
    if (!puzzle) return;
    const owner = groupsOfKind(puzzle, kind).findIndex(({ cells }) => cells.includes(name));
    return update({ draft: owner < 0 ? { ...blankDraft(kind), cells: [name] } : draftOf(puzzle, kind, owner) });
  }
  const added = formOf(kind) === "line" ? extended(draft.cells, name, size) : [...draft.cells, name];
  const cells = draft.cells.includes(name) ? draft.cells.filter((other) => other !== name) : added;
  update({ draft: { ...draft, cells } });
  if (kind === "region" && draft.replaces === null && cells.length === size) saveDraft();
}

/**
 * Picks up the number that stands at a place in the margin, or begins one there.
 * @param {Place} place
 */
export function tapMargin(place) {
  const { draft } = state;
  const puzzle = draft?.text ? putDown() : currentPuzzle();
  if (!puzzle || !draft) return;
  const { kind } = draft;
  const rays = raysFrom(puzzle, kind, place);
  const there = groupsOfKind(puzzle, kind).findIndex(({ cells }) => rays.some((ray) => ray.join() === cells.join()));
  update({ draft: there < 0 ? { ...blankDraft(kind), cells: rays[0] } : draftOf(puzzle, kind, there) });
}

/**
 * @param {Puzzle} puzzle
 * @param {Draft} draft
 * @returns {string[] | undefined} Its cells if it pointed the other way, where it can.
 */
export function turned(puzzle, { kind, cells }) {
  const place = marginPlaceOf(puzzle, kind, cells);
  if (place) return raysFrom(puzzle, kind, place).find((ray) => ray.join() !== cells.join());
  return ["line", "edge"].includes(formOf(kind)) && cells.length > 1 ? [...cells].reverse() : undefined;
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
      : `This ${noun} needs its ${isClue(kind) ? "number" : "sum"}. Give it one, or discard it.`;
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
    notify(group);
    return false;
  }
  const { kind } = draft;
  if (isClue(kind)) {
    // One place in the margin has one number.
    const displaced = (/** @type {Clue} */ clue) =>
      isInMargin(kind) && isInMargin(clue.kind) && clue.cells.join() === group.cells.join();
    const others = otherClues(puzzle, draft).filter((clue) => !displaced(clue));
    setClues(puzzle, [...others, { kind, ...group }], group.cells);
    return true;
  }
  const others = groupsOfKind(puzzle, kind).filter((_, place) => place !== draft.replaces);
  const taken = others.flatMap(({ cells }) => cells).filter((name) => group.cells.includes(name));
  const groups = others
    .map((other) => ({ ...other, cells: other.cells.filter((name) => !taken.includes(name)) }))
    .filter(({ cells }) => cells.length > 0)
    .concat(group);
  if (kind === "region") {
    const free = freeCells(puzzle, groups);
    if (groups.length === puzzle.size - 1 && free.length === puzzle.size) groups.push({ cells: free });
  }
  setGroups(kind, groups, group.cells);
  if (taken.length > 0) notify(`Took ${count(taken.length, "cell")} from another ${kind}.`, undo);
  return true;
}

/**
 * @param {Puzzle} puzzle
 * @param {Draft} draft
 */
function otherClues(puzzle, { kind, replaces, was = kind }) {
  return puzzle.clues.filter((clue) => clue !== groupsOfKind(puzzle, was)[replaces ?? -1]);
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
  const { kind, replaces, was = kind } = draft;
  const groups = groupsOfKind(puzzle, was);
  if (isClue(kind)) setClues(puzzle, otherClues(puzzle, draft), groups[replaces].cells);
  else
    setGroups(
      kind,
      groups.filter((_, place) => place !== replaces),
      groups[replaces].cells,
    );
  notify(`${capital(nounOf(was))} deleted.`, undo);
}

/**
 * Goes on to another kind. A clue that was picked up becomes one of that kind, if its cells lie in the same way.
 * @param {string} kind
 */
export function changeKind(kind) {
  const { draft } = state;
  if (draft && draft.replaces !== null && isClue(kind) && isClue(draft.kind) && formOf(kind) === formOf(draft.kind)) {
    update({ draft: { ...draft, kind, was: draft.was ?? draft.kind } });
  } else if (putDown()) startDrawing(kind);
}

export function stopDrawing() {
  if (putDown()) update({ draft: null, showPhotoInGrid: false });
}

/**
 * Says that a doubtful cage, region or clue was read rightly.
 * @param {Puzzle} puzzle
 * @param {string} about
 * @param {string[]} cells
 */
export function confirmGroup(puzzle, about, cells) {
  if (about === "clue") setClues(puzzle, puzzle.clues, cells);
  else setGroups(about, groupsOfKind(puzzle, about), cells);
}

/**
 * @param {"cage" | "region" | string} kind
 * @param {Group[]} groups All of that kind.
 * @param {string[]} settled
 */
function setGroups(kind, groups, settled) {
  const rules = groups.length > 0 ? withRule(kind) : namedRules();
  const cages = groups.map(({ cells, value = 0 }) => ({ sum: value, cells }));
  settle(kind === "cage" ? { rules, cages } : { rules, regions: groups.map(({ cells }) => cells) }, settled);
}

/**
 * A clue brings its rule with it, and the last of a rule's clues takes it away.
 * @param {Puzzle} puzzle
 * @param {Clue[]} clues
 * @param {string[]} settled
 */
function setClues(puzzle, clues, settled) {
  const has = (/** @type {Clue[]} */ list, /** @type {string} */ rule) =>
    list.some(({ kind }) => ruleOfKind(kind) === rule);
  settle({ clues, rules: namedRules().filter((rule) => has(clues, rule) || !has(puzzle.clues, rule)) }, settled);
}

/**
 * @param {Edits} change
 * @param {string[]} cells Those that the user has now looked at, and that are no longer in doubt.
 */
function settle(change, cells) {
  const confirmed = state.photoId ? [...new Set([...(currentEdits().confirmed ?? []), ...cells])] : undefined;
  edit({ ...change, confirmed }, { draft: state.draft && blankDraft(state.draft.kind) });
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
