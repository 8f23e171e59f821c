// Saves the work in hand at every change, and keeps the list of recent puzzles in step with what is stored.

import { filledCount } from "./cells.js";
import { storePhotos, unstorePhotos } from "./kept-photos.js";
import { goHome } from "./navigation.js";
import { notify } from "./notices.js";
import { deleteWork, loadAllWork, photoIdsOf, saveWork } from "./saved-work.js";
import { recall } from "./settings.js";
import { blankDisplay, blankWork, state, update, watch } from "./store.js";
import { count } from "./words.js";

/** @import {Work} from "./saved-work.js" */

const fields = /** @type {(keyof Work)[]} */ (Object.keys(blankWork()));

/** The problems of a photo that will never be read, and so is not worth a row in the list. */
const hopeless = ["no_grid", "corrupt_image", "unsupported_image", "too_large", "no_photo"];

/** @type {Set<string>} The ids of work that has been in the store. If it is there no longer, another tab deleted it. */
const wasStored = new Set();

const otherTabs = new BroadcastChannel("inkdoku");

export function keepWork() {
  watch(() => {
    const saved = state.recent.find(({ id }) => id === state.id);
    if (state.sources.length === 0 && hopeless.includes(state.problem?.code ?? "")) {
      if (saved) unlist(saved);
    } else if (saved ? fields.some((field) => saved[field] !== state[field]) : isWorthKeeping()) {
      list({ ...workInHand(), changed: Date.now() });
    }
  });
  otherTabs.onmessage = loadRecent;
  document.addEventListener("visibilitychange", () => document.hidden || loadRecent());
}

export function workInHand() {
  return /** @type {Work} */ (Object.fromEntries(fields.map((field) => [field, state[field]])));
}

function isWorthKeeping() {
  const hasContent = state.sources.some(
    ({ givens, entries, cages, clues }) => /\w/.test(givens + entries) || cages.length + clues.length > 0,
  );
  return state.photoId !== null || hasContent || state.undo.length > 0 || Boolean(state.draft?.cells.length);
}

let warned = false;

function warn() {
  if (!warned) notify("This browser won’t keep your work, so a reload would lose it. It may be out of space.");
  warned = true;
}

/** @param {Work[]} works */
const newestFirst = (works) => works.sort((a, b) => b.changed - a.changed);

/**
 * Saves work, with its photos, in place of any with its id.
 * @param {Work} work
 */
export function list(work) {
  const replaced = state.recent.find(({ id }) => id === work.id);
  const recent = newestFirst([work, ...state.recent.filter((other) => other !== replaced)]);
  Promise.all([saveWork(work).then(() => wasStored.add(work.id)), storePhotos(photoIdsOf(work))])
    .then(() => replaced && dropPhotos(replaced))
    .catch(warn);
  update(work.id === state.id ? { recent, changed: work.changed } : { recent });
}

/**
 * @param {Work} work
 * @returns {Promise<boolean>} False, having said so, if it is still on the device.
 */
export async function unlist(work) {
  wasStored.delete(work.id);
  update({ recent: state.recent.filter(({ id }) => id !== work.id) });
  try {
    await deleteWork(work.id);
    await dropPhotos(work);
    otherTabs.postMessage("deleted");
    return true;
  } catch {
    notify("The browser wouldn’t delete it from this device.");
    return false;
  }
}

/** @param {Work} work As it was. Its photos that no listed work needs are deleted. */
function dropPhotos(work) {
  const needed = new Set(state.recent.flatMap(photoIdsOf));
  return unstorePhotos(photoIdsOf(work).filter((id) => !needed.has(id)));
}

/** Takes up what is stored, which another tab may have changed. */
export async function loadRecent() {
  const expected = new Set(wasStored);
  const stored = await loadAllWork().catch(() => null);
  if (!stored) return;
  for (const work of stored) wasStored.add(work.id);
  const deleted = (/** @type {{id: string}} */ { id }) => expected.has(id) && !stored.some((work) => work.id === id);
  const newer = stored
    .filter((work) => !state.recent.some(({ id, changed }) => id === work.id && changed >= work.changed))
    .map((work) => (work.mode ? { ...blankWork(), ...work } : withMode(work)));
  const kept = state.recent.filter((work) => !deleted(work) && !newer.some(({ id }) => id === work.id));
  const recent = newestFirst([...newer, ...kept]);
  if (!deleted(state)) return update({ ...newer.find(({ id }) => id === state.id), recent });
  update({ ...blankWork(), ...blankDisplay(), recent });
  if (state.screen !== "work") return;
  goHome();
  notify("That puzzle was deleted in another tab.");
}

/**
 * Work that was stored without a mode of its own had the device's. Solve is kept from work that it would spoil.
 * @param {Work} work
 * @returns {Work}
 */
function withMode(work) {
  const entries = [...work.sources, ...Object.values(work.edits)].map(({ entries = "" }) => entries).join("");
  const wouldSpoil = state.nextMode === "solve" && filledCount(entries) > 0 && work.id !== recall("open");
  const upgraded = { ...blankWork(), ...work, mode: wouldSpoil ? "check" : state.nextMode };
  saveWork(upgraded).catch(warn);
  return upgraded;
}

/** @type {{works: Work[], undo?: () => void}} What the notice on show would bring back. */
let binned = { works: [] };

/** @param {Work} work */
export async function forget(work) {
  if (work.id === state.id) update({ ...blankWork(), ...blankDisplay() });
  if (!(await unlist(work))) return;
  const works = [...(state.notice?.action?.run === binned.undo ? binned.works : []), work];
  binned = { works, undo: () => works.forEach(list) };
  notify(works.length > 1 ? `${count(works.length, "puzzle")} deleted` : "Deleted", binned.undo);
}
