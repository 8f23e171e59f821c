// Choosing among the puzzles of one page.

import { refresh } from "../answer.js";
import { find, html, rebuild } from "../dom.js";
import { crop } from "../photo.js";
import { state, watch } from "../store.js";

export function mountPicker() {
  const list = find("picker-list");
  watch(() => {
    const puzzles = state.scan?.puzzles ?? [];
    find("picker").hidden = puzzles.length < 2;
    rebuild(list, [state.photo, puzzles.length], () => (puzzles.length < 2 ? [] : puzzles.map(choice)));
    for (const input of list.querySelectorAll("input")) input.checked = input.value === String(state.puzzle);
  });
}

/**
 * @param {import("../types.js").Reading} reading
 * @param {number} index
 */
function choice(reading, index) {
  const input = html("input", { type: "radio", name: "puzzle", value: index });
  input.addEventListener("change", () => refresh({ puzzle: index, selected: null, outline: null }));
  const label = reading.answer_key ? "Answer key" : `Puzzle ${index + 1}`;
  return html("label", {}, input, crop(state.photo, state.scan, reading.corners), html("span", {}, label));
}
