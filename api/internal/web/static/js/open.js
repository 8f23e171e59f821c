// Taking up a puzzle: a photo, a sample, a paste, a blank grid, or saved work. What was in hand stays saved.

import { outside, placeOf } from "./cells.js";
import { Problem, post } from "./client.js";
import { show } from "./navigation.js";
import { preparePhoto, releasePhoto, showablePhoto } from "./photo.js";
import { keepPhoto, keptPhoto } from "./recent.js";
import { deletePhoto } from "./saved-work.js";
import { blankDisplay, blankWork, state, update } from "./store.js";

/** @import {Box, Spec} from "./types.js" */
/** @import {Source, Work} from "./saved-work.js" */
/** @import {State} from "./store.js" */

// crypto.randomUUID is only for secure pages.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @param {Partial<State>} work */
function takeUp(work) {
  releasePhoto(state.photo);
  show("work", { ...blankWork(), ...blankDisplay(), nextRules: ["auto"], ...work });
}

/** @returns {Work["edits"]} The rules that were chosen on the start screen. */
function chosenRules() {
  return state.nextRules.join() === "auto" ? {} : { 0: { rules: state.nextRules } };
}

/** @param {File} file */
export async function openPhoto(file) {
  const photoId = newId();
  takeUp({ id: `${photoId}/1`, photoId, name: file.name, edits: chosenRules(), busy: { phase: "preparing" } });
  const photo = await preparePhoto(file);
  await keepPhoto(photoId, photo.upload);
  if (state.photoId === photoId) return update({ photo, busy: null });
  releasePhoto(photo);
  await deletePhoto(photoId).catch(() => null);
}

/**
 * @param {string} name
 * @param {string} title
 * @throws {Problem}
 */
export async function openSample(name, title) {
  const response = await fetch(`samples/${name}.jpg`).catch(() => null);
  if (!response?.ok) throw new Problem("offline");
  await openPhoto(new File([await response.blob()], title, { type: "image/jpeg" }));
}

/** @param {Work} work */
export async function openSaved(work) {
  if (work.id === state.id) return show("work");
  takeUp({ ...work, busy: work.photoId ? { phase: "preparing" } : null });
  if (!work.photoId) return;
  const file = await keptPhoto(work.photoId);
  const photo = file && (await showablePhoto(file));
  if (state.id === work.id) update({ photo, busy: null, problem: photo ? null : new Problem("no_photo") });
  else releasePhoto(photo);
}

/**
 * Each page of a file is a piece of work of its own.
 * @param {number} page
 */
export function openPage(page) {
  const { photoId, name, pages } = state;
  const id = `${photoId}/${page}`;
  openSaved(state.recent.find((work) => work.id === id) ?? { ...blankWork(), id, photoId, name, page, pages });
}

/**
 * @param {string | Blob} text Anything that /v1/parse reads. A file goes as it is, for the server to decode.
 * @param {AbortSignal} signal
 * @throws {Problem}
 */
export async function openText(text, signal) {
  const { puzzles, warnings = [] } = await post("v1/parse", new Blob([text], { type: "text/plain" }), { signal });
  /** @type {Source[]} */
  const sources = puzzles.map(sourceOf);
  const added = state.nextRules.filter((rule) => rule !== "auto");
  const edits = Object.fromEntries(added.length > 0 ? sources.map((_, i) => [i, { rules: ["auto", ...added] }]) : []);
  warnings.push(...puzzles.flatMap(aboutDoubts));
  const name = text instanceof File ? text.name : `Pasted puzzle${sources.length > 1 ? "s" : ""}`;
  takeUp({ id: newId(), name, sources, edits, warnings });
}

/**
 * A scan's answer brings its doubts, but not the photo to settle them by.
 * @param {{review?: string[]}} puzzle
 * @param {number} index
 * @param {unknown[]} all
 */
function aboutDoubts({ review = [] }, index, all) {
  const cells = review.join(", ") + (all.length > 1 ? ` in puzzle ${index + 1}` : "");
  const detail = `The scan was unsure of ${cells}. Compare them with the paper.`;
  return review.length > 0 ? { code: "review", detail } : [];
}

/**
 * Keeps just the puzzle, and so never a solution that came with it.
 * @param {Pick<Spec, "size" | "box" | "givens"> & Partial<Spec>} spec
 * @returns {Source}
 */
export function sourceOf({ size, box, givens, entries, rules = [], regions = "", cages = [], clues = [], symbols }) {
  return {
    size,
    box,
    givens,
    entries: entries || givens.replace(/\w/g, "."),
    rules: rules.filter((rule) => rule !== "classic"),
    regions,
    cages,
    clues,
    symbols: symbols || "1-G",
  };
}

/** @type {Record<number, Box>} The boxes of each size of blank grid. */
export const boxes = {
  4: { rows: 2, columns: 2 },
  6: { rows: 2, columns: 3 },
  8: { rows: 2, columns: 4 },
  9: { rows: 3, columns: 3 },
  12: { rows: 3, columns: 4 },
  16: { rows: 4, columns: 4 },
  21: { rows: 3, columns: 3 },
};

export const samuraiSize = 21;
const samuraiBoxes = ["...#...", "...#...", ".......", "##...##", ".......", "...#...", "...#..."];

/**
 * Opens a blank grid, with the keypad on its first cell.
 * @param {number} size
 * @param {string[]} [named] Its rules.
 */
export function typeIn(size, named = state.nextRules) {
  const samurai = size === samuraiSize;
  const givens = Array.from({ length: size * size }, (_, index) => {
    const { row, column } = placeOf(index, size);
    return samurai && samuraiBoxes[Math.floor(row / 3)][Math.floor(column / 3)] === outside ? outside : ".";
  }).join("");
  const rules = [...(samurai ? ["samurai"] : []), ...named.filter((rule) => rule !== "auto" && rule !== "samurai")];
  const sources = [sourceOf({ size, box: boxes[size], givens, rules })];
  takeUp({ id: newId(), name: "Typed puzzle", sources, selected: 0, zoomed: samurai });
}
