// Taking up a puzzle: a photo, a sample, a paste, a blank grid, or saved work. What was in hand stays saved.

import { outside, placeOf } from "./cells.js";
import { Problem, post } from "./client.js";
import { holdPhoto } from "./kept-photos.js";
import { show } from "./navigation.js";
import { namedRules } from "./puzzle.js";
import { asPasted, sourceOf } from "./sources.js";
import { blankDisplay, blankWork, state, update } from "./store.js";

/** @import {Box} from "./types.js" */
/** @import {Source, Work} from "./saved-work.js" */
/** @import {State} from "./store.js" */

// crypto.randomUUID is only for secure pages.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @param {Partial<State>} work */
function takeUp(work) {
  show("work", { ...blankWork(), ...blankDisplay(), id: newId(), mode: state.nextMode, nextRules: ["auto"], ...work });
}

/** The next puzzle is asked for from this one: it gets the mode on show, and the rules of a photo that was not read. */
export function passOnChoices() {
  update({ nextMode: state.mode, nextRules: state.sources.length > 0 ? ["auto"] : namedRules() });
}

/**
 * @param {string[]} startRules
 * @returns {Partial<State>} What a photo or a page begins with.
 */
function unread(startRules) {
  return { startRules, edits: startRules.join() === "auto" ? {} : { 0: { rules: startRules } }, view: "answer" };
}

/** @param {File} file */
export function openPhoto(file) {
  const photoId = newId();
  holdPhoto(photoId, file);
  takeUp({ ...unread(state.nextRules), photoId, name: file.name });
}

/**
 * @param {string} name
 * @param {string} title
 * @throws {Problem}
 */
export async function openSample(name, title) {
  const response = await fetch(`samples/${name}.jpg`).catch(() => null);
  if (!response?.ok) throw new Problem("offline");
  openPhoto(new File([await response.blob()], title, { type: "image/jpeg" }));
}

/** @param {Work} work */
export function openSaved(work) {
  if (work.id === state.id) show("work");
  else takeUp({ ...work, view: work.sources.length > 0 ? null : "answer" });
}

/**
 * Each page of a file is a piece of work of its own.
 * @param {number} page
 */
export function openPage(page) {
  const { photoId, name, pages, mode } = state;
  const saved = state.recent.find((work) => work.photoId === photoId && work.page === page);
  if (saved) openSaved(saved);
  else
    takeUp({ ...unread(state.sources.length > 0 ? state.startRules : namedRules()), photoId, name, page, pages, mode });
}

/**
 * @param {string | Blob} text Anything that /v1/parse reads. A file goes as it is, for the server to decode.
 * @param {AbortSignal} signal
 * @throws {Problem}
 */
export async function openText(text, signal) {
  const { puzzles, warnings = [] } = await post("v1/parse", new Blob([text], { type: "text/plain" }), { signal });
  /** @type {Source[]} */
  const sources = puzzles.map(asPasted);
  const added = state.nextRules.filter((rule) => rule !== "auto");
  const edits = Object.fromEntries(added.length > 0 ? sources.map((_, i) => [i, { rules: ["auto", ...added] }]) : []);
  warnings.push(...puzzles.flatMap(aboutDoubts));
  const name = text instanceof File ? text.name : `Pasted puzzle${sources.length > 1 ? "s" : ""}`;
  takeUp({ name, sources, edits, warnings });
}

/**
 * A scan's answer brings its doubts, but not the photo to settle them by.
 * @param {{review?: string[]}} puzzle
 * @param {number} index
 * @param {unknown[]} all
 */
function aboutDoubts({ review = [] }, index, all) {
  const cells = review.join(", ") + (all.length > 1 ? ` in puzzle ${index + 1}` : "");
  const detail = `The scan was unsure of ${cells}. Compare them with the paper, and type them again.`;
  return review.length > 0 ? { code: "review", detail } : [];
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
  takeUp({ name: "Typed puzzle", sources, selected: 0, penChosen: true, zoomed: samurai });
}
