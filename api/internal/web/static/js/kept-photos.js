// The photos of the saved work. One that no saved work needs, or that the browser would not store, waits in memory.

import { deletePhoto, loadPhoto, savePhoto } from "./saved-work.js";

/** @type {Map<string, Blob>} */
const inMemory = new Map();

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * A photo may be deleted and restored in quick succession, so changes are made one at a time.
 * @param {string[]} ids
 * @param {(id: string) => Promise<void>} change
 */
function inOrder(ids, change) {
  const done = queue.then(() => Promise.all(ids.map(change)));
  queue = done.catch(() => null);
  return done;
}

/**
 * Takes a photo, to be stored with the first work that needs it.
 * @param {string} id
 * @param {Blob} file
 */
export function holdPhoto(id, file) {
  inMemory.set(id, file);
}

/** @param {string} id */
export async function keptPhoto(id) {
  return inMemory.get(id) ?? (await loadPhoto(id).catch(() => null));
}

/** @param {string[]} ids */
export function storePhotos(ids) {
  return inOrder(ids, async (id) => {
    const file = inMemory.get(id);
    if (!file) return;
    await savePhoto(id, file);
    if (inMemory.get(id) === file) inMemory.delete(id);
  });
}

/**
 * Deletes photos from the device. They last as long as the page, for Undo and for the other pages of a file.
 * @param {string[]} ids
 */
export function unstorePhotos(ids) {
  return inOrder(ids, async (id) => {
    const file = await keptPhoto(id);
    if (file) inMemory.set(id, file);
    await deletePhoto(id);
  });
}
