// Every change to a puzzle goes through edit, and so can be undone.

import { nameOf, replaceAt, spelling } from "./cells.js";
import { notify } from "./notices.js";
import { currentEdits, currentPuzzle, notesAt } from "./puzzle.js";
import { ruleOfKind } from "./rules.js";
import { state, update } from "./store.js";
import { count } from "./words.js";

/** @import {Puzzle} from "./puzzle.js" */
/** @import {Edits, Role, Shot} from "./saved-work.js" */
/** @import {State} from "./store.js" */

/**
 * @param {Edits} change
 * @param {Partial<State>} [alongside] What else changes at the same time.
 */
export function edit(change, alongside = {}) {
  const { chosen } = state;
  const before = currentEdits();
  const after = { ...before, ...change };
  if (JSON.stringify(after) === JSON.stringify(before)) update(alongside);
  else {
    const undo = [...state.undo, { chosen, edits: before }];
    update({ ...alongside, edits: { ...state.edits, [chosen]: after }, undo, redo: [] });
  }
}

export const undo = () => revisit("undo", "redo");
export const redo = () => revisit("redo", "undo");

/**
 * @param {"undo" | "redo"} from
 * @param {"undo" | "redo"} to
 */
function revisit(from, to) {
  const revision = state[from].at(-1);
  if (!revision) return;
  const { chosen, edits, shot } = revision;
  if (shot) {
    const left = { chosen: state.chosen, edits: currentEdits(), shot: shotOf(state) };
    const history = { [from]: state[from].slice(0, -1), [to]: [...state[to], left] };
    update({ ...history, ...shot, chosen, selected: null, draft: null });
    return notify(from === "undo" ? "Back to the earlier photo." : "On to the later photo.");
  }
  const left = state.edits[chosen] ?? {};
  const { draft, selected } = state;
  const samePuzzle = chosen === state.chosen;
  const touched = [...(edits.givens ?? left.givens ?? "")].findIndex((_, i) => spelled(left, i) !== spelled(edits, i));
  update({
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], { chosen, edits: left }],
    chosen,
    edits: { ...state.edits, [chosen]: edits },
    selected: selected === null || !samePuzzle ? null : touched < 0 ? selected : touched,
    // The group that it was to replace may be gone.
    draft: draft && (draft.replaces !== null || !samePuzzle) ? blankDraft(draft.kind) : draft,
  });
}

/**
 * @param {Shot} work
 * @returns {Shot}
 */
export function shotOf({ photoId, page, image, sources, warnings, edits }) {
  return { photoId, page, image, sources, warnings, edits };
}

/**
 * @param {string} kind
 * @returns {import("./saved-work.js").Draft}
 */
export const blankDraft = (kind) => ({ kind, cells: [], text: "", replaces: null });

/**
 * @param {Edits} edits
 * @param {number} index
 */
const spelled = ({ givens, entries }, index) => (givens?.[index] ?? "?") + (entries?.[index] ?? "?");

/**
 * @param {number} index
 * @param {number} digit 0 empties the cell.
 * @param {Role} role
 * @param {number | null} [selected] The cell to go on to.
 */
export function setCell(index, digit, role, selected = null) {
  const [given, entry] = role === "given" ? [spelling[digit], "."] : [".", spelling[digit]];
  edit(withCell(index, given, entry), { selected });
}

/**
 * Adds a digit to a cell's notes, or takes it out.
 * @param {Puzzle} puzzle
 * @param {number} index
 * @param {number} digit 0 takes them all out.
 */
export function toggleNote(puzzle, index, digit) {
  const before = notesAt(puzzle, index);
  const after = before.includes(digit) ? before.filter((other) => other !== digit) : [...before, digit];
  const digits = digit ? after.sort((a, b) => a - b) : [];
  edit({ notes: { ...currentEdits().notes, [nameOf(index, puzzle.size)]: digits } });
}

/**
 * Puts a cell back as it was read.
 * @param {number} index
 */
export function restoreCell(index) {
  edit(withCell(index, "?", "?"), { selected: null });
}

/**
 * @param {number} index
 * @param {string} given
 * @param {string} entry
 */
function withCell(index, given, entry) {
  const untouched = "?".repeat(currentPuzzle()?.givens.length ?? 0);
  const { givens = untouched, entries = untouched } = currentEdits();
  return { givens: replaceAt(givens, index, given), entries: replaceAt(entries, index, entry) };
}

/**
 * The cages, regions and clues of a rule that goes are kept, and come back with it.
 * @param {string[]} rules As the user has named them.
 * @param {string[]} ticked The rules that were not in force, and now are.
 * @param {string[]} [unticked] The reverse.
 */
export function chooseRules(rules, ticked, unticked = []) {
  const before = currentPuzzle();
  const { unusedClues = [] } = currentEdits();
  const away = (before?.clues ?? []).filter(({ kind }) => unticked.includes(ruleOfKind(kind)));
  const back = unusedClues.filter(({ kind }) => ticked.includes(ruleOfKind(kind)));
  if (!before || away.length + back.length === 0) edit({ rules });
  else {
    edit({
      rules,
      clues: [...before.clues.filter((clue) => !away.includes(clue)), ...back],
      unusedClues: [...unusedClues.filter((clue) => !back.includes(clue)), ...away],
    });
  }

  const after = currentPuzzle();
  if (!before || !after) return;
  const gone = Object.entries({
    cage: before.cages.length - after.cages.length,
    region: before.regions.length - after.regions.length,
    clue: away.length,
  }).flatMap(([noun, n]) => (n > 0 ? count(n, noun) : []));
  if (gone.length > 0) notify(`${gone.join(" and ")} set aside, until you tick the rule again.`, undo);
}
