// The tray that is up while regions or cages are drawn.

import { find, setText } from "../dom.js";
import { addCage, finishOutline } from "../outline.js";
import { currentPuzzle } from "../puzzle.js";
import { state, watch } from "../store.js";

export function mountOutliner() {
  const tray = find("outliner");
  const sum = find("cage-sum", HTMLInputElement);
  const add = find("cage-add", HTMLButtonElement);
  const keepCage = () => {
    if (sum.checkValidity()) addCage(sum.valueAsNumber);
    sum.value = "";
  };
  tray.addEventListener("submit", (event) => {
    event.preventDefault();
    keepCage();
    sum.blur(); // puts a phone's keyboard away, and the grid back in sight
  });
  find("outliner-done").addEventListener("click", () => {
    if (state.outline?.kind === "cages") keepCage();
    finishOutline();
  });

  watch(() => {
    const { outline } = state;
    const puzzle = currentPuzzle();
    const opening = tray.hidden;
    tray.hidden = !outline;
    if (!outline || !puzzle) return;
    sum.hidden = add.hidden = outline.kind !== "cages";
    add.disabled = outline.cells.length === 0;
    const { size, regions } = puzzle;
    const region =
      regions.length < size
        ? `Tap the ${size} cells of region ${regions.length + 1}: ${outline.cells.length} so far.`
        : "All the regions are in.";
    const task = outline.kind === "cages" ? "Tap the cells of a cage, then give its sum." : region;
    setText(find("outliner-text"), `${task} Tap a finished one to redo it.`);
    if (opening) find("board-card").scrollIntoView();
  });
}
