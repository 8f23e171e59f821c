// Paging under the grid: through the steps of an explanation or hint, or through several solutions.

import { explain } from "../answer.js";
import { find, setText } from "../dom.js";
import { currentSteps } from "../steps.js";
import { state, update, watch } from "../store.js";
import { techniqueName } from "../words.js";
import { centreOn } from "./board.js";

/** @returns {{length: number, title: string, count: string, text: string} | null} */
function currentPosition() {
  const steps = currentSteps();
  const { step, outcome, explanation } = state;
  if (state.draft) return null;
  // Until it gives the digit, the status says all that there is to say about a hint of one step.
  if (steps[step] && (explanation || steps.length > 1 || state.hintLevel === "digit")) {
    const rating = explanation?.rating ? ` · ${explanation.difficulty} (${explanation.rating.toFixed(1)})` : "";
    const count = steps.length > 1 ? `Step ${step + 1} of ${steps.length}${rating}` : "";
    return { length: steps.length, title: techniqueName(steps[step].technique), count, text: steps[step].text };
  }
  const length = outcome?.solutions?.length ?? 0;
  if (state.mode !== "solve" || length < 2) return null;
  return {
    length,
    title: `Solution ${step + 1}`,
    count: outcome?.exhaustive ? `of ${length}` : `of the first ${length}`,
    text: state.photo && step > 0 ? "The picture shows the first." : "",
  };
}

export function mountPager() {
  const slider = find("jump", HTMLInputElement);
  const allCandidates = find("all-candidates", HTMLInputElement);
  const turn = (/** @type {number} */ by) => {
    const step = state.step + by;
    if (step >= 0 && step < (currentPosition()?.length ?? 0)) update({ step });
  };
  find("previous").addEventListener("click", () => turn(-1));
  find("next").addEventListener("click", () => turn(1));
  slider.addEventListener("input", () => update({ step: slider.valueAsNumber - 1 }));
  allCandidates.addEventListener("change", () => explain(allCandidates.checked));
  find("pager").addEventListener("keydown", ({ key, target }) => {
    if (target !== slider && (key === "ArrowLeft" || key === "ArrowRight")) turn(key === "ArrowLeft" ? -1 : 1);
  });

  let explaining = false;
  /** @type {unknown} */
  let shown = null;
  watch(() => {
    const position = currentPosition();
    const step = currentSteps()[state.step];
    const board = find("board");
    if (step && step !== shown) centreOn(board.querySelector(".placed") ?? board.querySelector("s, .reason, .house"));
    const opening = state.explanation && !explaining;
    [shown, explaining] = [step, state.explanation !== null];
    find("pager").hidden = !position;
    if (!position) return;
    setText(find("pager-title"), position.title);
    setText(find("pager-count"), position.count);
    setText(find("pager-text"), position.text);
    // Not the disabled attribute, which would drop the keyboard's focus at either end.
    find("previous").setAttribute("aria-disabled", String(state.step === 0));
    find("next").setAttribute("aria-disabled", String(state.step === position.length - 1));
    find("previous").hidden = find("next").hidden = position.length === 1;
    slider.hidden = position.length <= 3;
    slider.max = String(position.length);
    slider.value = String(state.step + 1);
    find("candidates-choice").hidden = !explaining;
    if (!state.busy) allCandidates.checked = state.allCandidates;
    if (opening) {
      find("board-card").scrollIntoView();
      find("next").focus({ preventScroll: true });
    }
  });
}
