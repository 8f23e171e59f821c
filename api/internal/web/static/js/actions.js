// What the user can do, whichever control they do it with.

import { refresh, run } from "./answer.js";
import { Problem } from "./client.js";
import { preparePhoto, releasePhoto } from "./photo.js";
import { currentEdits, currentPuzzle, filledCount } from "./puzzle.js";
import { remember } from "./saved.js";
import { blankWork, state, update } from "./store.js";

/** @import {Edits, Mode, Role, Work} from "./store.js" */

/** @param {Partial<Work>} work */
function begin(work) {
  releasePhoto(state.photo);
  update({ ...blankWork(), ...work, started: true });
  showWork();
}

export function showWork() {
  // The phone's own back button then leads to the start, not out of the page.
  if (state.screen === "home") history.pushState("work", "");
  update({ screen: "work" });
}

/** @param {File} file */
export async function openPhoto(file) {
  begin({ busy: { phase: "preparing" } });
  const preparing = preparePhoto(file);
  const { edits } = state;
  await run(state.busy, async () => ({ photo: await preparing }));
  const photo = await preparing;
  if (state.photo === photo) refresh();
  // Cancelled, with nothing begun since: keep it for a retry.
  else if (state.edits === edits) update({ photo });
  else releasePhoto(photo);
}

/** @throws {Problem} */
export async function openSample() {
  const response = await fetch(`samples/${state.mode === "check" ? "handwritten" : "puzzle"}.jpg`).catch(() => null);
  if (!response?.ok) throw new Problem("offline");
  await openPhoto(new File([await response.blob()], "Sample puzzle", { type: "image/jpeg" }));
}

/**
 * @param {number} size
 * @param {number[]} [givens] Without them, the keypad opens on the first cell.
 */
export function typeIn(size, givens) {
  /** @type {Edits["digits"]} */
  const digits = Object.fromEntries((givens ?? []).map((digit, index) => [index, { digit, role: "given" }]));
  begin({ typedSize: size, edits: { 0: { digits, regions: null, cages: [] } }, selected: givens ? null : 0 });
  refresh();
}

/** @param {Mode} mode */
export function chooseMode(mode) {
  remember("mode", mode);
  change({ mode, view: "answer", selected: null });
}

/** @param {string[]} rules */
export function chooseRules(rules) {
  change({ rules });
}

/** @param {Partial<import("./store.js").State>} choice */
function change(choice) {
  // On the start screen a choice is for the next photo; the puzzle left behind catches up if it is resumed.
  if (state.screen === "home") update({ ...choice, outcome: null, explanation: null });
  else refresh(choice);
}

/** @param {Partial<Edits>} edit */
export function editsWith(edit) {
  return { ...state.edits, [state.puzzle]: { ...currentEdits(), ...edit } };
}

/**
 * Whether a digit put in a cell is most likely part of the puzzle, or the user's answer.
 * @param {number} index
 * @returns {Role}
 */
export function likelyRole(index) {
  const puzzle = currentPuzzle();
  if (!puzzle?.reading) return state.pen;
  if (puzzle.givens[index] !== ".") return "given";
  return filledCount(puzzle.entries) > 0 ? "entry" : "given";
}

/** @param {number} index */
export function select(index, confirming = false) {
  const choice = { selected: index, confirming, pen: likelyRole(index) };
  if (!state.photo && state.selected === null) refresh(choice);
  else update(choice);
}

export function closeKeypad() {
  if (state.photo) update({ selected: null });
  else refresh({ selected: null });
}

/**
 * @param {number} index
 * @param {number} digit 0 empties the cell.
 * @param {Role} role
 * @param {number | null} [selected] The cell to go on to.
 */
export function setCell(index, digit, role, selected = null) {
  refresh({ edits: editsWith({ digits: { ...currentEdits().digits, [index]: { digit, role } } }), selected });
}

/**
 * Writes in the selected cell. A correction closes the keypad, and typing goes on to the next cell.
 * @param {number} digit
 */
export function press(digit) {
  const { selected, pen, typedSize } = state;
  if (selected === null) return;
  setCell(selected, digit, pen, state.photo ? null : nextCell(selected, typedSize));
}

/**
 * @param {number} index
 * @param {number} size
 */
function nextCell(index, size) {
  const givens = currentPuzzle()?.givens ?? "";
  // Answers skip over the puzzle's own digits.
  const next = state.pen === "entry" ? givens.indexOf(".", index + 1) : index + 1;
  return next > 0 && next < size * size ? next : index;
}
