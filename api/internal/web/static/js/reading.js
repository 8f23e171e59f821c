// Sending the photo: to have it read, and after that only for a picture, or for marks that a new rule needs.

import { asProblem, Problem, post } from "./client.js";
import { holdPhoto } from "./kept-photos.js";
import { photoOf, smallerCopy } from "./photo.js";
import { currentEdits, currentPuzzle, kindLacking, namedRules, typedRequest } from "./puzzle.js";
import { carryOn, findEarlierShot } from "./same-sheet.js";
import { plainIdOf } from "./saved-work.js";
import { asRead } from "./sources.js";
import { state, update } from "./store.js";

/** @import {Corners, Scan} from "./types.js" */
/** @import {Photo} from "./photo.js" */

/** Names all that an answer depends on. A picture or an answer for any other question may be wrong, or a spoiler. */
export function currentQuestion() {
  return JSON.stringify([state.photoId ?? state.id, state.page, state.chosen, state.mode, currentEdits()]);
}

const askedNow = () => currentQuestion() + state.hintLevel;

/** The latest overlay, if it answers the question as it now stands. */
export function currentOverlay() {
  return state.overlay?.question === askedNow() ? state.overlay : null;
}

export function needsScan() {
  const puzzle = currentPuzzle();
  if (!state.photoId) return false;
  if (!puzzle) return true;
  if (state.photo && !state.photo.file) return false;
  const under = puzzle.reading?.under ?? ["auto"];
  const unread = namedRules().some((rule) => !under.includes(rule) && (rule === "auto" || kindLacking(puzzle, rule)));
  const wantsPicture = state.view === "answer" || state.view === "reading";
  return unread || (wantsPicture && currentOverlay()?.view !== state.view) || state.photo?.image === null;
}

/**
 * Updates the sources and the overlay.
 * @param {Photo} photo
 * @param {AbortSignal} signal
 */
export async function readPhoto(photo, signal) {
  if (!photo.file) throw new Problem("no_photo");
  const isFirst = state.sources.length === 0;
  /** @type {"answer" | "reading"} */
  const view = state.view === "reading" ? "reading" : "answer";
  const mode = state.mode === "solve" ? "solution" : state.mode;
  const send = (/** @type {Blob} */ file) => scanFile(file, view === "reading" ? view : mode, signal);
  const [scan, file] = isFirst ? await readSmallest(photo, photo.file, send) : [await send(photo.file), photo.file];
  // Crops must show what is on the paper, so they never come from a picture that is drawn on.
  const plain = photo.image ? null : fileOf((await scanFile(file, "plain", signal)).overlay ?? "");
  const shown = plain || file !== photo.file ? await photoOf(file, plain) : photo;

  const sources = scan.puzzles.map((scanned, i) => {
    const before = state.sources[i];
    if (i !== state.chosen) return before ?? asRead(scanned, null, {});
    return asRead(scanned, before?.size === scanned.size ? before : null, currentEdits());
  });
  const chosen = isFirst ? firstToShow(scan) : state.chosen;
  const earlier = isFirst && scan.pages === 1 ? await findEarlierShot(sources, chosen, signal) : null;
  signal.throwIfAborted();

  if (file !== photo.file) holdPhoto(state.photoId ?? "", file);
  if (plain) holdPhoto(plainIdOf(state), plain);
  const change = {
    photo: shown,
    sources,
    chosen,
    image: scan.image,
    pages: scan.pages,
    warnings: scan.warnings.filter(({ code }) => code !== "more_pages"), // the page has a chooser instead
    overlay: { question: askedNow(), view, url: scan.overlay ?? "", outcome: scan.puzzles[state.chosen] },
    // The rules that were named are for every puzzle of the page.
    edits: isFirst ? Object.fromEntries(sources.map((_, i) => [i, currentEdits()])) : state.edits,
  };
  if (earlier) carryOn(earlier, change);
  else update(change);
}

// Below this many pixels to a cell, a smaller copy may read worse than the file. docs/page.md has the measurement.
const smallestCell = 50;

/**
 * Sends a small copy, and a larger one if its cells are too small. Where it has no grid the file itself goes,
 * since a browser may scramble its canvas for privacy.
 * @param {Photo} photo
 * @param {Blob} file
 * @param {(file: Blob) => Promise<Scan>} send
 * @returns {Promise<[Scan, Blob]>} The reading, and what it is of.
 */
async function readSmallest(photo, file, send) {
  const small = await smallerCopy(photo);
  if (!small) return [await send(file), file];
  const first = await send(small).catch(asProblem);
  if (first instanceof Problem) {
    if (first.code !== "no_grid") throw first;
    return [await send(file).catch((error) => Promise.reject(error.code === "too_large" ? first : error)), file];
  }
  const cell = Math.min(...first.puzzles.map(({ corners, size }) => sideOf(corners) / size));
  if (cell >= smallestCell) return [first, small];
  const larger = (await smallerCopy(photo, (1.2 * smallestCell) / cell)) ?? file;
  const second = await send(larger).catch(asProblem);
  return second instanceof Problem ? [first, small] : [second, larger];
}

/** @param {Corners} corners */
const sideOf = ([[x, y], [u, v]]) => Math.hypot(x - u, y - v);

/**
 * A scan puts the likeliest subject first. Among puzzles that are alike, a reader begins at the top of the page.
 * @param {Scan} scan
 */
function firstToShow({ puzzles }) {
  const [subject] = puzzles;
  const alike = puzzles.filter(
    ({ corners, answer_key, check }) =>
      !answer_key && sideOf(corners) > 0.8 * sideOf(subject.corners) && Boolean(check) === Boolean(subject.check),
  );
  const [first = subject] = alike.sort((a, b) => a.position - b.position);
  return puzzles.indexOf(first);
}

/**
 * @param {Blob} file
 * @param {string} overlay
 * @param {AbortSignal} signal
 * @returns {Promise<Scan>}
 */
function scanFile(file, overlay, signal) {
  const form = new FormData();
  const options = {
    page: state.page,
    puzzle: state.chosen,
    rules: namedRules().join(",") || "classic",
    overlay,
    spoilers: state.mode === "solve",
    ...(state.mode === "hint" && { hint: true, hint_level: state.hintLevel }),
    ...corrections(),
  };
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined) form.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
  form.set("image", file, "photo");
  return post("v1/scan", form, {
    signal,
    onProgress: (fraction) => update({ busy: fraction < 1 ? { phase: "uploading", fraction } : { phase: "reading" } }),
  });
}

/** Only what the user has touched is sent. The rest is read afresh, in the light of that. */
function corrections() {
  const puzzle = currentPuzzle();
  if (!puzzle) return {};
  const { givens, entries, notes, cages, clues, regions } = currentEdits();
  const request = typedRequest(puzzle);
  return {
    givens,
    entries,
    notes: notes && Object.entries(notes).map(([cell, digits]) => ({ cell, digits })),
    cages: cages && request.cages,
    clues: clues && request.clues,
    regions: regions && "regions" in request ? request.regions : undefined,
  };
}

/**
 * Decoded in one go, since sharing must begin while the tap is still fresh.
 * @param {string} overlay A data URL.
 */
export function fileOf(overlay) {
  const bytes = Uint8Array.from(atob(overlay.split(",")[1]), (character) => character.charCodeAt(0));
  return new Blob([bytes], { type: "image/jpeg" });
}
