// What surrounds the grid: its heading and size, and the buttons under it.

import { typeIn } from "../actions.js";
import { explain } from "../answer.js";
import { post } from "../client.js";
import { find, segments, setText } from "../dom.js";
import { startOutline } from "../outline.js";
import { currentPuzzle, filledCount, typedRequest } from "../puzzle.js";
import { state, update, watch } from "../store.js";
import { copy } from "./clipboard.js";

export function mountBoardTools() {
  const showSize = segments(find("sizes"), { 4: "4×4", 6: "6×6", 9: "9×9", 16: "16×16" }, (size) =>
    typeIn(Number(size)),
  );
  find("explain").addEventListener("click", () =>
    state.explanation ? update({ explanation: null, page: 0 }) : explain(),
  );
  find("edit-regions").addEventListener("click", () => startOutline("regions"));
  find("edit-cages").addEventListener("click", () => startOutline("cages"));
  find("copy-puzzle").addEventListener("click", () =>
    copy(Promise.resolve(currentPuzzle()?.givens ?? ""), "Puzzle copied"),
  );
  find("copy-link").addEventListener("click", () => copy(link(), "Link copied"));

  watch(() => {
    const puzzle = currentPuzzle();
    if (!puzzle) return;
    const { reading, givens, entries, cages } = puzzle;
    // Another size starts afresh, so it is on offer only while there is nothing to lose.
    const blank = !reading && filledCount(givens + entries) + cages.length === 0;
    setText(find("board-title"), reading ? "The grid as read" : "Grid");
    setText(find("board-advice"), reading ? "Tap a cell to correct it" : "Tap a cell to change it");
    find("board-advice").hidden = blank;
    find("sizes").hidden = !blank;
    showSize(String(puzzle.size));

    find("board-tools").hidden = state.selected !== null || state.outline !== null;
    find("explain").hidden = state.mode !== "solve" || state.outcome?.status !== "solved" || !givens.includes(".");
    setText(find("explain-label"), state.explanation ? "Back to the solution" : "Explain it step by step");
    find("edit-regions").hidden = !state.rules.includes("jigsaw");
    find("edit-cages").hidden = !state.rules.includes("killer");
    find("copy-puzzle").hidden = find("copy-link").hidden = blank;
  });
}

/** @returns {Promise<string>} */
async function link() {
  const puzzle = currentPuzzle();
  return state.outcome?.link ?? (puzzle ? (await post("v1/solve", typedRequest(puzzle))).link : "");
}
