// Having the photo read, with the user's corrections.

import { indexOf } from "./cells.js";
import { post } from "./client.js";
import { namedRules } from "./edits.js";
import { sourceOf } from "./open.js";
import { loadImage } from "./photo.js";
import { currentEdits, currentPuzzle, isEdited, typedRequest } from "./puzzle.js";
import { state, update } from "./store.js";

/** @import {Reading, Scan, Spec} from "./types.js" */
/** @import {Photo} from "./photo.js" */
/** @import {Edits, Source} from "./saved-work.js" */

function overlayName() {
  return state.view === "reading" ? "reading" : state.mode === "solve" ? "solution" : state.mode;
}

/** Names what an overlay would now be of. One that is of anything else may hold a spoiler. */
export function overlaySubject() {
  return `${overlayName()} of ${state.chosen}`;
}

/**
 * Updates the sources, and returns the answer that goes with them.
 * @param {Photo} photo
 * @param {AbortSignal} signal
 */
export async function readPhoto(photo, signal) {
  const scan = await scanPhoto(photo, overlayName(), signal);
  // Crops must show what is on the paper, so they never come from a picture with answers on it.
  photo.cropSource ??= await loadImage((await scanPhoto(photo, "reading", signal)).overlay ?? "");
  signal.throwIfAborted();
  const sources = scan.puzzles.map((scanned, i) => {
    const before = state.sources[i];
    if (before && i !== state.chosen) return before;
    return asRead(scanned, before?.size === scanned.size ? before : null, state.edits[i] ?? {});
  });
  // The page's own chooser takes the place of the warning about more pages.
  const warnings = scan.warnings.filter(({ code }) => code !== "more_pages");
  update({ sources, image: scan.image, pages: scan.pages, warnings });
  return { outcome: scan.puzzles[state.chosen], overlay: { subject: overlaySubject(), url: scan.overlay ?? "" } };
}

/**
 * @param {Photo} photo
 * @param {string} overlay
 * @param {AbortSignal} signal
 * @returns {Promise<Scan>}
 */
function scanPhoto(photo, overlay, signal) {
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
  form.set("image", photo.upload, "photo");
  return post("v1/scan", form, {
    signal,
    onProgress: (fraction) => update({ busy: fraction < 1 ? { phase: "uploading", fraction } : { phase: "reading" } }),
  });
}

/** Only what the user has touched is sent. The rest is read afresh, in the light of that. */
function corrections() {
  const puzzle = currentPuzzle();
  if (!puzzle) return {};
  const { givens, entries, cages, clues, regions } = currentEdits();
  const request = typedRequest(puzzle);
  return {
    givens,
    entries,
    cages: cages && request.cages,
    clues: clues && request.clues,
    regions: regions && "regions" in request ? request.regions : undefined,
  };
}

/**
 * A scan echoes the corrections that it was sent. Wherever it does, the earlier reading is kept, so that taking an edit
 * back shows what was read, and confirming one cage leaves the others in doubt.
 * @param {Spec & Reading} scanned
 * @param {Source | null} before
 * @param {Edits} edits
 * @returns {Source}
 */
function asRead(scanned, before, edits) {
  const { size, position, answer_key, corners, review } = scanned;
  const named = edits.rules ?? ["auto"];
  const fresh = sourceOf(scanned);
  const cells = scanned.cells.map(({ kind, digit, doubt, alternatives, corners }) => ({
    kind,
    digit,
    doubt,
    alternatives,
    corners,
  }));
  const recognised = fresh.rules.filter((rule) => !named.includes(rule) || before?.rules.includes(rule));
  const earlier = before?.reading;
  if (!before || !earlier)
    return { ...fresh, rules: recognised, reading: { position, answer_key, corners, review, cells } };

  /** @type {Record<string, unknown>} */
  const edited = { cage: edits.cages, region: edits.regions, clue: edits.clues };
  const echoed = (/** @type {number} */ index) =>
    isEdited(index, edits) || (Boolean(edited[earlier.cells[index].doubt ?? ""]) && !cells[index].doubt);
  const unedited = (/** @type {"givens" | "entries"} */ grid) =>
    [...fresh[grid]].map((character, index) => (isEdited(index, edits) ? before[grid][index] : character)).join("");
  const stillInReview = earlier.review.filter((name) => echoed(indexOf(name, size)));
  return {
    ...fresh,
    givens: unedited("givens"),
    entries: unedited("entries"),
    rules: named.includes("auto") ? recognised : before.rules,
    cages: edits.cages || !scanned.rules.includes("killer") ? before.cages : fresh.cages,
    regions: edits.regions || !scanned.rules.includes("jigsaw") ? before.regions : fresh.regions,
    clues: edits.clues ? before.clues : fresh.clues,
    reading: {
      position,
      answer_key,
      corners,
      review: [...new Set([...stillInReview, ...review])],
      cells: cells.map((cell, index) => (echoed(index) ? earlier.cells[index] : cell)),
    },
  };
}
