// A new photo of a sheet that is already in the list carries on from it, with its rules, corrections and history.

import { indexOf } from "./cells.js";
import { asProblem, Problem } from "./client.js";
import { shotOf } from "./edits.js";
import { check } from "./judge.js";
import { renameEntry } from "./navigation.js";
import { notify } from "./notices.js";
import { openSaved } from "./open.js";
import { applyEdits, isEdited } from "./puzzle.js";
import { list, unlist, workInHand } from "./recent.js";
import { state, update } from "./store.js";

/** @import {Edits, Source, Work} from "./saved-work.js" */
/** @import {State} from "./store.js" */

/** @typedef {{work: Work, edits: Work["edits"]}} EarlierShot Its work, and its edits that hold for the new photo. */

// Two readings of one sheet differ by a few misread, hidden or mended cells. Two puzzles have next to nothing in common.
const leastShare = 0.75;

/**
 * @param {Source[]} sources Those of the new photo.
 * @param {number} chosen
 * @param {AbortSignal} signal
 * @returns {Promise<EarlierShot | null>}
 */
export async function findEarlierShot(sources, chosen, signal) {
  const work = state.recent.find(
    (work) =>
      work.photoId &&
      work.pages === 1 &&
      work.sources.some((before) => isSameSheet(before, sources[chosen])) &&
      // No puzzle that was worked on may be left behind.
      work.undo.every(({ chosen, shot }) => shot || sources.some((now) => isSameSheet(work.sources[chosen], now))),
  );
  if (!work) return null;
  /** @type {Work["edits"]} */
  const edits = {};
  for (const [index, now] of sources.entries()) {
    const earlier = work.sources.findIndex((before) => isSameSheet(before, now));
    if (work.edits[earlier]) edits[index] = await carried(work.sources[earlier], work.edits[earlier], now, signal);
  }
  return { work, edits };
}

/**
 * The print is the same, and what was written is still there.
 * @param {Source | undefined} before
 * @param {Source} now
 */
function isSameSheet(before, now) {
  if (before?.size !== now.size) return false;
  const digitsOf = (/** @type {string} */ grid) => [...grid].flatMap((digit, i) => (/\w/.test(digit) ? digit + i : []));
  const printOf = (/** @type {Source} */ { givens, cages, clues }) => [
    ...digitsOf(givens),
    ...[...cages, ...clues].map((group) => JSON.stringify(group)),
  ];
  const mostlyIn = (/** @type {string[]} */ some, /** @type {string[]} */ all) =>
    some.filter((item) => all.includes(item)).length >= Math.floor(leastShare * some.length);
  const [was, is] = [printOf(before), printOf(now)];
  return (
    was.length >= 4 &&
    mostlyIn(was, is) &&
    mostlyIn(is, was) &&
    mostlyIn(digitsOf(before.entries), digitsOf(now.entries))
  );
}

/**
 * Print does not change, but handwriting may have. A correction to it stands only where the cell looks as it did,
 * and was no mistake, which the user has probably mended.
 * @param {Source} before
 * @param {Edits} edits
 * @param {Source} now
 * @param {AbortSignal} signal
 * @returns {Promise<Edits>}
 */
async function carried(before, edits, now, signal) {
  const { givens, entries } = edits;
  if (!givens || !entries) return edits;
  const judged = await check(applyEdits(before, edits), edits, signal).catch(asProblem);
  const mayBeWrong = (/** @type {number} */ index) =>
    judged instanceof Problem || judged.mistakes.some(({ cell }) => indexOf(cell, now.size) === index);
  const stands = (/** @type {number} */ index) => {
    const [was, is] = [before.reading?.cells[index], now.reading?.cells[index]];
    if (!isEdited(index, edits) || givens[index] !== "." || !was || !is) return true;
    const looksAlike = was.digit === is.digit && (Boolean(is.doubt) || !was.doubt);
    return looksAlike && (is.digit === 0 || !mayBeWrong(index));
  };
  const kept = (/** @type {string} */ grid) => grid.replace(/./g, (digit, index) => (stands(index) ? digit : "?"));
  return { ...edits, givens: kept(givens), entries: kept(entries) };
}

/**
 * Puts the new photo in the earlier work's row. Undo goes back to the earlier photo.
 * @param {EarlierShot} earlier
 * @param {Partial<State> & Pick<Work, "sources" | "chosen" | "edits">} read What reading the new photo has changed.
 */
export function carryOn({ work, edits }, read) {
  const { sources, chosen, image = null, warnings = [] } = read;
  const apart = { ...workInHand(), sources, chosen, image, warnings, edits: read.edits };
  const named = (read.edits[chosen].rules ?? []).filter((rule) => rule !== "auto");
  const merged = sources.map((_, i) => {
    if (!edits[i]) return read.edits[i];
    return named.length > 0
      ? { ...edits[i], rules: [...new Set([...(edits[i].rules ?? ["auto"]), ...named])] }
      : edits[i];
  });
  const revision = { chosen: work.chosen, edits: work.edits[work.chosen] ?? {}, shot: shotOf(work) };
  const { id, name, drawing } = work;
  update({ ...read, id, name, drawing, edits: { ...merged }, undo: [...work.undo, revision], redo: [] });
  renameEntry();
  unlist(apart);
  const keepApart = () => {
    openSaved(apart);
    list(work);
  };
  notify("The same sheet, so your corrections are kept.", keepApart, "It’s another");
}
