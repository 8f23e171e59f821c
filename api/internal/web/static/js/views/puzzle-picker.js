// Choosing among the pages of a file, and among the puzzles of one page or paste.

import { crop } from "../crops.js";
import { find, html, rebuild } from "../dom.js";
import { openPage } from "../open.js";
import { state, update, watch } from "../store.js";

export function mountPuzzlePicker() {
  const list = find("picker-list");
  const pages = find("page", HTMLSelectElement);
  pages.addEventListener("change", () => openPage(Number(pages.value)));
  watch(() => {
    const { sources, draft } = state;
    pages.hidden = state.pages < 2 || draft !== null;
    rebuild(pages, [state.pages], () =>
      Array.from({ length: state.pages }, (_, i) =>
        html("option", { value: i + 1 }, `Page ${i + 1} of ${state.pages}`),
      ),
    );
    pages.value = String(state.page);

    find("picker").hidden = sources.length < 2 || draft !== null;
    rebuild(list, [state.id, state.photo, sources.length], () => (sources.length < 2 ? [] : choices()));
    const chosen = list.querySelector(`[value="${state.chosen}"]`);
    if (!(chosen instanceof HTMLInputElement) || chosen.checked) return;
    chosen.checked = true;
    list.scrollLeft += chosen.getBoundingClientRect().x - list.getBoundingClientRect().x - list.clientWidth / 4;
  });
}

/** In the order of the page, which is not that of the sources. */
function choices() {
  return state.sources
    .map(({ reading }, index) => ({ reading, index, position: reading?.position ?? index + 1 }))
    .sort((a, b) => a.position - b.position)
    .map(({ reading, index, position }) => {
      const input = html("input", { type: "radio", name: "puzzle", value: index });
      input.addEventListener("change", () => update({ chosen: index, selected: null, zoomed: false }));
      const name = html("span", {}, reading?.answer_key ? "Answer key" : `Puzzle ${position}`);
      return html("label", {}, input, ...(reading ? [crop(reading.corners)] : []), name);
    });
}
