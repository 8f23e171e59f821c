// Paging under the grid: through the steps of an explanation or hint, or through several solutions.

import { find, setText } from "../dom.js";
import { state, update, watch } from "../store.js";
import { currentSteps } from "../walk.js";

/** @returns {{pages: number, title: string, count: string, text: string} | null} */
function currentPage() {
  const steps = currentSteps();
  const { page, outcome, explanation } = state;
  if (steps[page]) {
    const rating = explanation?.difficulty
      ? ` · ${explanation.difficulty}, rated ${explanation.rating.toFixed(1)}`
      : "";
    const count = steps.length > 1 ? `Step ${page + 1} of ${steps.length}${rating}` : "";
    const { technique, text } = steps[page];
    return {
      pages: steps.length,
      title: techniqueName(technique),
      count,
      text,
    };
  }
  const pages = outcome?.solutions?.length ?? 0;
  if (state.mode !== "solve" || pages < 2) return null;
  const text = state.photo && page > 0 ? "The picture shows the first." : "";
  return {
    pages,
    title: `Solution ${page + 1}`,
    count: outcome?.exhaustive ? `of ${pages}` : `of the first ${pages}`,
    text,
  };
}

/** @param {string} technique */
function techniqueName(technique) {
  const words = technique
    .replace(/-(box|line)$/, " in a $1")
    .replace(/-(?!wing|string)/g, " ")
    .replace(/^(xyz?|bug)\b/, (letters) => letters.toUpperCase());
  return words[0].toUpperCase() + words.slice(1);
}

export function mountPager() {
  const turn = (/** @type {number} */ by) => {
    const page = state.page + by;
    if (page >= 0 && page < (currentPage()?.pages ?? 0)) update({ page });
  };
  find("previous").addEventListener("click", () => turn(-1));
  find("next").addEventListener("click", () => turn(1));
  find("pager").addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
  });

  /** @type {unknown} */
  let shown = null;
  watch(() => {
    const page = currentPage();
    find("pager").hidden = !page;
    if (!page) return;
    setText(find("pager-title"), page.title);
    setText(find("pager-count"), page.count);
    setText(find("pager-text"), page.text);
    // Not the disabled attribute, which would drop the keyboard's focus at either end.
    find("previous").setAttribute("aria-disabled", String(state.page === 0));
    find("next").setAttribute("aria-disabled", String(state.page === page.pages - 1));
    find("previous").hidden = find("next").hidden = page.pages === 1;
    if (state.explanation && state.explanation !== shown) {
      find("board-card").scrollIntoView();
      find("next").focus({ preventScroll: true });
    }
    shown = state.explanation;
  });
}
