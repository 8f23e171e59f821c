// What surrounds the grid: its heading, size and zoom, and the buttons under it.

import { explain } from "../answer.js";
import { filledCount, symbolOf, symbolSets } from "../cells.js";
import { asProblem, post } from "../client.js";
import { download, find, html, setText } from "../dom.js";
import { edit } from "../edits.js";
import { nounOf, startDrawing } from "../groups.js";
import { notify } from "../notices.js";
import { boxes, passOnChoices, samuraiSize, typeIn } from "../open.js";
import { aboutProblem } from "../problems.js";
import { currentPuzzle, groupsOfKind, isSet, kindToDraw, missingKind, typedRequest } from "../puzzle.js";
import { state, update, watch } from "../store.js";
import { copy } from "./clipboard.js";
import { withKey } from "./key-dialog.js";

/** @import {Puzzle} from "../puzzle.js" */

export function mountBoardTools() {
  const sizes = find("sizes", HTMLSelectElement);
  const symbols = find("symbols", HTMLSelectElement);
  const sizeName = (/** @type {string} */ size) => (Number(size) === samuraiSize ? "Samurai" : `${size}×${size}`);
  sizes.append(...Object.keys(boxes).map((size) => html("option", { value: size }, sizeName(size))));
  symbols.append(...Object.keys(symbolSets).map((name) => html("option", { value: name }, name.replace("-", "–"))));
  sizes.addEventListener("change", () => {
    const size = Number(sizes.value);
    passOnChoices();
    typeIn(size, currentPuzzle()?.rules);
  });
  symbols.addEventListener("change", () => edit({ symbols: symbols.value }));

  const onClick = (/** @type {string} */ id, /** @type {(puzzle: Puzzle) => void} */ act) =>
    find(id).addEventListener("click", () => {
      const puzzle = currentPuzzle();
      if (puzzle) act(puzzle);
    });
  onClick("zoom", () => update({ zoomed: !state.zoomed }));
  onClick("photo-in-grid", () => update({ showPhotoInGrid: !state.showPhotoInGrid }));
  onClick("explain", () => (state.explanation ? update({ explanation: null, step: 0 }) : explain(state.allCandidates)));
  onClick("draw", (puzzle) => startDrawing(kindToDraw(puzzle) ?? "cage"));
  onClick("print", print);
  onClick("copy-puzzle", (puzzle) => copy(Promise.resolve(asText(puzzle)), () => "Puzzle copied"));
  onClick("copy-link", (puzzle) => copy(link(puzzle), (text) => aboutLink(puzzle, text)));

  watch(() => {
    const puzzle = currentPuzzle();
    if (!puzzle) return;
    const { reading } = puzzle;
    const blank = !isSet(puzzle) && filledCount(puzzle.entries) + puzzle.regions.length === 0;
    setText(find("board-title"), reading ? "The grid as read" : "Grid");
    setText(
      find("board-advice"),
      state.draft || state.selected !== null ? "" : `Tap a cell to ${reading ? "correct" : "change"} it`,
    );
    // Another size starts afresh.
    sizes.hidden = Boolean(reading) || !blank || state.draft !== null;
    sizes.value = String(puzzle.size);
    symbols.hidden = Boolean(reading) || puzzle.digits <= 9;
    symbols.value = puzzle.symbols;
    const finePrint = puzzle.size > 9 || puzzle.cages.length + puzzle.clues.length > 0 || state.explanation !== null;
    find("zoom").hidden = !finePrint && !state.zoomed;
    find("zoom").setAttribute("aria-pressed", String(state.zoomed));
    find("photo-in-grid").hidden = !state.photo?.image;
    find("photo-in-grid").setAttribute("aria-pressed", String(state.showPhotoInGrid));

    find("board-tools").hidden = state.selected !== null || state.draft !== null;
    const unsolved = puzzle.givens.includes(".");
    find("explain").hidden = state.mode !== "solve" || state.outcome?.status !== "solved" || !unsolved;
    setText(find("explain-label"), state.explanation ? "Back to the solution" : "Explain it step by step");
    const kind = kindToDraw(puzzle);
    setText(
      find("draw-label"),
      kind && groupsOfKind(puzzle, kind).length > 0 ? `Edit the ${nounOf(kind)}s` : "Add cages, regions or clues",
    );
    for (const id of ["print", "copy-puzzle", "copy-link"]) find(id).hidden = blank || Boolean(missingKind(puzzle));
  });
}

/**
 * Downloads a clean copy of the puzzle, without the user's answers.
 * @param {Puzzle} puzzle
 */
async function print(puzzle) {
  const type = "application/pdf";
  try {
    const pages = await withKey(() => post("v1/print", typedRequest(puzzle), { accept: type }));
    download(new File([pages], "inkdoku-puzzle.pdf", { type }));
    if (puzzle.doubts.length > 0) notify("Some of it is still to be confirmed, so compare the copy with your photo.");
  } catch (error) {
    notify(`No copy was made. ${aboutProblem(asProblem(error)).title}.`);
  }
}

/**
 * A line of digits is what other programs read, but only JSON holds rules, cages and turned boxes.
 * @param {Puzzle} puzzle
 */
function asText(puzzle) {
  const plain = puzzle.rules.length === 0 && puzzle.box.rows === boxes[puzzle.size].rows && puzzle.symbols === "1-G";
  return plain ? puzzle.givens : JSON.stringify(typedRequest(puzzle));
}

/**
 * @param {Puzzle} puzzle
 * @returns {Promise<string>}
 */
async function link(puzzle) {
  const { link } = await withKey(() =>
    post("v1/solve", { ...typedRequest(puzzle), entries: puzzle.entries, limit: 1 }),
  );
  return link || asText(puzzle);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} copied
 */
function aboutLink(puzzle, copied) {
  if (copied === asText(puzzle)) return "No link can hold this puzzle, so it was copied as text.";
  return symbolOf(1, puzzle.symbols) === "1" ? "Link copied" : "Link copied. In it, the digits count from 1.";
}
