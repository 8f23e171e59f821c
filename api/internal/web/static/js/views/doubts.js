// The cells to confirm, each beside its own piece of the photo.

import { likelyRole, select, setCell } from "../actions.js";
import { spokenName, symbols } from "../cells.js";
import { button, find, html, icon, rebuild, setText } from "../dom.js";
import { crop } from "../photo.js";
import { currentPuzzle } from "../puzzle.js";
import { state, watch } from "../store.js";

/** @import {Reading} from "../types.js" */

// The list refills as cells are confirmed; a long one would push the picture out of sight.
const mostShown = 3;

export function mountDoubts() {
  const list = find("doubt-list");
  const title = find("doubts-title");
  watch(() => {
    const { reading, doubts = [] } = currentPuzzle() ?? {};
    const backFromKeypad = state.confirming && state.selected === null && !find("keypad").hidden;
    const hadFocus = backFromKeypad || list.contains(document.activeElement);
    find("doubts").hidden = doubts.length === 0;
    const more = doubts.length > mostShown ? ` (${doubts.length} to go)` : "";
    setText(title, `What is in ${doubts.length === 1 ? "this cell" : "these cells"}?${more}`);
    rebuild(list, [reading, doubts.join()], () =>
      reading ? doubts.slice(0, mostShown).map((index) => row(reading, index)) : [],
    );
    for (const row of list.querySelectorAll("li"))
      row.classList.toggle("open", row.dataset.index === String(state.selected));
    if (hadFocus && !list.contains(document.activeElement))
      (doubts.length > 0 ? title : find("status")).focus({ preventScroll: true });
  });
}

/**
 * @param {Reading} reading
 * @param {number} index
 */
function row(reading, index) {
  const cell = reading.cells[index];
  const name = spokenName(index, reading.size);
  const guesses = [...new Set([cell.digit, ...cell.alternatives.map(({ digit }) => digit)])].slice(0, 2);
  const choices = guesses.map((digit, rank) =>
    button(
      {
        class: `button guess${rank === 0 ? " likeliest" : ""}`,
        "aria-label": `${name} is ${digit ? symbols[digit] : "empty"}`,
      },
      () => setCell(index, digit, likelyRole(index)),
      digit ? symbols[digit] : html("small", {}, "Empty"),
    ),
  );
  const other = button(
    { class: "button other", "aria-label": `${name} is something else` },
    () => select(index, true),
    icon("grid"),
    "Other",
  );
  return html(
    "li",
    { "data-index": index },
    crop(state.photo, state.scan, cell.corners),
    html("div", {}, html("span", { class: "quiet" }, name), html("div", { class: "guesses" }, ...choices, other)),
  );
}
