// Saves the work in hand at every change, and keeps the list of recent puzzles.

import { deletePhoto, deleteWork, loadAllWork, loadPhoto, savePhoto, saveWork } from "./saved-work.js";
import { blankDisplay, blankWork, state, update, watch } from "./store.js";
import { toast } from "./views/toast.js";

/** @import {Work} from "./saved-work.js" */

const fields = /** @type {(keyof Work)[]} */ (Object.keys(blankWork()));

/** @type {Map<string, Blob>} Photos that the browser would not store, which then last as long as the page. */
const unstored = new Map();

function warn() {
  toast("This browser won’t keep your work, so a reload would lose it. It may be out of space.");
}

export function keepWork() {
  watch(() => {
    const saved = state.recent.find(({ id }) => id === state.id);
    if (saved ? fields.every((field) => saved[field] === state[field]) : !isWorthKeeping()) return;
    const work = /** @type {Work} */ (Object.fromEntries(fields.map((field) => [field, state[field]])));
    list({ ...work, changed: Date.now() }, true);
  });
}

function isWorthKeeping() {
  if (state.photoId) return state.photo !== null;
  const hasContent = state.sources.some(
    ({ givens, entries, cages, clues }) => /\w/.test(givens + entries) || cages.length + clues.length > 0,
  );
  return hasContent || state.undo.length > 0 || Boolean(state.draft?.cells.length);
}

let warned = false;

/**
 * @param {Work} work
 * @param {boolean} inHand
 */
function list(work, inHand) {
  saveWork(work).catch(() => {
    if (!warned) warn();
    warned = true;
  });
  const recent = [work, ...state.recent.filter(({ id }) => id !== work.id)].sort((a, b) => b.changed - a.changed);
  update(inHand ? { recent, changed: work.changed } : { recent });
}

/**
 * @param {string} id
 * @param {Blob} file
 */
export async function keepPhoto(id, file) {
  await savePhoto(id, file).catch(() => {
    unstored.set(id, file);
    warn();
  });
}

/** @param {string} id */
export async function keptPhoto(id) {
  return unstored.get(id) ?? (await loadPhoto(id).catch(() => null));
}

/** Takes up what is stored, which another tab may have changed. */
export async function loadRecent() {
  const stored = await loadAllWork().catch(() => []);
  const newer = stored.filter(
    (work) => !state.recent.some(({ id, changed }) => id === work.id && changed >= work.changed),
  );
  const recent = [...newer, ...state.recent.filter((work) => !newer.some(({ id }) => id === work.id))];
  update({ ...newer.find(({ id }) => id === state.id), recent: recent.sort((a, b) => b.changed - a.changed) });
}

/** @param {Work} work */
export async function forget(work) {
  const { id, photoId } = work;
  const recent = state.recent.filter((other) => other.id !== id);
  update(id === state.id ? { ...blankWork(), ...blankDisplay(), recent } : { recent });
  const lastOfItsPhoto = photoId !== null && !recent.some((other) => other.photoId === photoId);
  const file = lastOfItsPhoto ? await keptPhoto(photoId) : null;
  try {
    await deleteWork(id);
    if (lastOfItsPhoto) await deletePhoto(photoId);
  } catch {
    toast("The browser wouldn’t delete it from this device.");
    return;
  }
  toast("Deleted", async () => {
    if (photoId && file) await keepPhoto(photoId, file);
    list(work, false);
  });
}
