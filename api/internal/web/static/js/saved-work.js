// The puzzles kept on this device, in IndexedDB. The types below are version 1 of the stored format, which every later
// release must open: add optional fields freely, and raise the version, with an upgrade, for anything else.

/** @import {Cage, Caveats, Clue, Dimensions, Reading, Shape, Spec, Warning} from "./types.js" */

/** @typedef {"given" | "entry"} Role */
/** @typedef {"solve" | "check" | "hint"} Mode */
/** @typedef {Spec & {reading?: Reading, pasted?: Caveats}} Source A puzzle as it was read or pasted, before any edit. */

/**
 * @typedef {object} Edits What the user has changed in one puzzle. A field that is left out is as in its source.
 * @property {string} [givens] A grid in which "?" is an untouched cell, as /v1/scan takes corrections.
 * @property {string} [entries] The same. A cell that is touched is so in both.
 * @property {Record<string, number[]>} [notes] By the name of each cell whose notes were changed.
 * @property {string[]} [rules] "auto" stands for those of the source, which for a photo are the recognised ones.
 * @property {string[][]} [regions] The cells of each jigsaw region so far.
 * @property {Cage[]} [cages]
 * @property {Clue[]} [clues]
 * @property {Clue[]} [unusedClues] Those whose rule has been unticked.
 * @property {string[]} [confirmed] Cells whose cage, region or clue is no longer in doubt.
 * @property {string} [symbols]
 */

/** @typedef {Pick<Work, "photoId" | "page" | "image" | "sources" | "warnings" | "edits">} Shot What goes with one photo. */

/**
 * @typedef {object} Revision One puzzle's edits at some time.
 * @property {number} chosen
 * @property {Edits} edits
 * @property {Shot} [shot] Where the change was a new photo of the sheet.
 */

/** @typedef {{shapes: Shape[], layouts: Record<string, string>}} Drawing The server's shapes, and by rule what they draw. */

/**
 * @typedef {object} Draft The cage, region or clue that is being drawn.
 * @property {string} kind "cage", "region" or a kind of clue.
 * @property {string[]} cells
 * @property {string} text Its sum or digits, as typed.
 * @property {number | null} replaces Its place among those of its kind, unless it is new.
 * @property {string} [was] The kind that it had, if that has been changed. Its place is then among those.
 * @property {boolean} [reshaping] Taps change the cells of a cage or region that was picked up.
 */

/**
 * @typedef {object} Work One page of a photo, one paste, or one typed puzzle. The store "work" holds these.
 * @property {string} id
 * @property {string} name
 * @property {number} changed Milliseconds since 1970.
 * @property {Mode} mode May be missing from the store, as may startRules and drawing.
 * @property {string[]} startRules Those chosen on the start screen, for every page of the file.
 * @property {string | null} photoId Its key in the store "photos", which holds {type, bytes}.
 * @property {number} page Of a PDF or TIFF, from 1.
 * @property {number} pages
 * @property {Dimensions | null} image The size that the readings' corners refer to.
 * @property {Source[]} sources Empty until a photo has been read.
 * @property {Warning[]} warnings About the sources.
 * @property {number} chosen An index into sources.
 * @property {Record<number, Edits>} edits By that index.
 * @property {Revision[]} undo
 * @property {Revision[]} redo
 * @property {number | null} selected The cell that the keypad writes to, counted row by row from 0.
 * @property {Role | "note"} pen
 * @property {Draft | null} draft
 * @property {Drawing | null} drawing
 */

/**
 * The key in "photos" of the server's picture of a page that the browser cannot show.
 * @param {Pick<Work, "photoId" | "page">} work
 */
export const plainIdOf = ({ photoId, page }) => `${photoId}/${page}`;

/**
 * @param {Work} work
 * @returns {string[]} The keys in "photos" that it, or its history, may need.
 */
export function photoIdsOf(work) {
  const shots = [work, ...[...work.undo, ...work.redo].flatMap(({ shot }) => shot ?? [])];
  return shots.flatMap((shot) => (shot.photoId ? [shot.photoId, plainIdOf(shot)] : []));
}

const version = 1;

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

function connect() {
  connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("inkdoku", version);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("work", { keyPath: "id" });
      request.result.createObjectStore("photos");
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const database = request.result;
      // A later release in another tab may want to upgrade, and Safari drops the connection of a tab in the background.
      database.onversionchange = database.onclose = () => {
        database.close();
        connection = null;
      };
      resolve(database);
    };
  });
  return connection;
}

/**
 * @template T
 * @param {"work" | "photos"} store
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(store, mode, ask) {
  const transaction = (await connect()).transaction(store, mode);
  const request = ask(transaction.objectStore(store));
  if (mode === "readwrite") transaction.commit(); // at once, as the tab may be about to go
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<Work[]>} */
export const loadAllWork = () => transact("work", "readonly", (store) => store.getAll());

/** @param {Work} work */
export const saveWork = (work) => transact("work", "readwrite", (store) => store.put(work));

/** @param {string} id */
export const deleteWork = (id) => transact("work", "readwrite", (store) => store.delete(id));

/**
 * Stores bytes, as Safari refuses a Blob in a private tab.
 * @param {string} id
 * @param {Blob} file
 */
export async function savePhoto(id, file) {
  const photo = { type: file.type, bytes: await file.arrayBuffer() };
  await transact("photos", "readwrite", (store) => store.put(photo, id));
}

/** @param {string} id */
export async function loadPhoto(id) {
  const photo = await transact("photos", "readonly", (store) => store.get(id));
  return photo ? new Blob([photo.bytes], { type: photo.type }) : null;
}

/** @param {string} id */
export const deletePhoto = (id) => transact("photos", "readwrite", (store) => store.delete(id));
