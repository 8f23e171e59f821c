// Every change to a puzzle goes through edit, and so can be undone.

import { replaceAt, spelling } from "./cells.js";
import { currentEdits, currentPuzzle } from "./puzzle.js";
import { ruleOfKind } from "./rules.js";
import { state, update } from "./store.js";
import { toast, withdrawUndo } from "./views/toast.js";
import { count } from "./words.js";

/** @import {Edits, Role} from "./saved-work.js" */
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
    withdrawUndo();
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
  withdrawUndo();
  const { chosen, edits } = revision;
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
    draft:
      draft && (draft.replaces !== null || !samePuzzle) ? { ...draft, cells: [], text: "", replaces: null } : draft,
  });
}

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

/** The rules that the user has named for this puzzle. */
export function namedRules() {
  return currentEdits().rules ?? ["auto"];
}

/**
 * The cages, regions and clues of a rule that goes are kept, and come back with it.
 * @param {string[]} rules
 */
export function chooseRules(rules) {
  const before = currentPuzzle();
  const { rules: recognised = [] } = state.sources[state.chosen] ?? {};
  const inForce = rules.flatMap((rule) => (rule === "auto" ? recognised : rule));
  const all = [...(before?.clues ?? []), ...(currentEdits().unusedClues ?? [])];
  const clues = all.filter(({ kind }) => inForce.includes(ruleOfKind(kind)));
  const moved = clues.length !== before?.clues.length || clues.some((clue) => !before.clues.includes(clue));
  edit(
    all.length > 0 && moved ? { rules, clues, unusedClues: all.filter((clue) => !clues.includes(clue)) } : { rules },
  );

  const after = currentPuzzle();
  if (!before || !after) return;
  const gone = /** @type {const} */ (["cages", "regions", "clues"])
    .filter((part) => after[part].length < before[part].length)
    .map((part) => count(before[part].length - after[part].length, part.slice(0, -1)));
  if (gone.length > 0) toast(`${gone.join(" and ")} set aside, until you tick the rule again.`, undo);
}
