// Moving between the start and the puzzle, and the choice of mode that both offer.

import { chooseMode, showWork } from "../actions.js";
import { refresh } from "../answer.js";
import { find, segments, setText } from "../dom.js";
import { recall } from "../saved.js";
import { state, update, watch } from "../store.js";

const modes = { solve: "Solve", check: "Check my answers", hint: "Hint" };
const promises = {
  solve: "Get the answer inked onto your own photo.",
  check: "See which of your digits are wrong, with nothing given away.",
  hint: "Get just the next digit, and the reason for it.",
};

export function mountScreens() {
  const saved = recall("mode");
  if (saved === "check" || saved === "hint") update({ mode: saved });
  const showModes = [...document.querySelectorAll("[data-modes]")].map((fieldset) =>
    segments(fieldset, modes, chooseMode),
  );

  const resume = () => {
    if (!state.outcome) refresh();
  };
  find("back").addEventListener("click", () => history.back());
  find("resume").addEventListener("click", () => {
    showWork();
    resume();
  });
  addEventListener("popstate", () => {
    update({ screen: history.state === "work" && state.started ? "work" : "home" });
    if (state.screen === "work") resume();
  });

  let { screen: shown, mode } = state;
  watch(() => {
    find("home").hidden = state.screen !== "home";
    find("work").hidden = state.screen !== "work";
    find("resume").hidden = !state.started;
    find("dock").hidden = state.selected !== null || state.outline !== null;
    setText(find("promise"), promises[state.mode]);
    setText(find("source"), state.photo?.name ?? (state.busy?.phase === "preparing" ? "Photo" : "Typed puzzle"));
    for (const show of showModes) show(state.mode);
    if (mode !== state.mode) scrollTo(0, 0);
    mode = state.mode;
    if (shown !== state.screen) {
      shown = state.screen;
      scrollTo(0, 0);
      find(shown).querySelector("h1")?.focus({ preventScroll: true });
    }
  });
}
