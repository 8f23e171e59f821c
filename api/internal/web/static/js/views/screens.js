// The three screens, the bar of the puzzle's, and the choice of mode.

import { find, segments, setText } from "../dom.js";
import { redo, undo } from "../edits.js";
import { currentEntry, goHome, showHome } from "../navigation.js";
import { openSaved } from "../open.js";
import { recall, remember } from "../settings.js";
import { state, update, watch } from "../store.js";

/** @import {Mode} from "../saved-work.js" */

const modes = { solve: "Solve", check: "Check my answers", hint: "Hint" };
const promises = {
  solve: "Get the answer inked onto your own photo.",
  check: "See which of your digits are wrong, with nothing given away.",
  hint: "Get a nudge: where to look, then why, then the digit.",
};

/** @param {Mode} mode */
function chooseMode(mode) {
  remember("mode", mode);
  update(state.screen === "work" ? { mode, nextMode: mode, selected: null } : { nextMode: mode });
}

/** Shows what the history's entry names. On a fresh visit there is none, and the work that was on screen reopens. */
export function restoreScreen() {
  const entry = currentEntry();
  const id = entry ? entry.id : recall("open");
  const work = id && id === state.id ? state : state.recent.find((saved) => saved.id === id);
  if (!entry) showHome();
  if (entry?.screen === "camera")
    history.back(); // the camera starts only when it is asked for
  else if (work) openSaved(work);
  else showHome();
  document.body.classList.remove("starting");
}

export function mountScreens() {
  const saved = recall("mode");
  if (saved === "check" || saved === "hint") update({ nextMode: saved });
  const showModes = [...document.querySelectorAll("[data-modes]")].map((fieldset) =>
    segments(fieldset, modes, chooseMode),
  );
  find("back").addEventListener("click", goHome);
  addEventListener("popstate", () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    restoreScreen();
  });
  for (const change of ["online", "offline"]) addEventListener(change, () => update({}));
  find("undo").addEventListener("click", undo);
  find("redo").addEventListener("click", redo);
  addEventListener("keydown", (event) => {
    const inText = event.target instanceof Element && event.target.closest("dialog, input[type=text]");
    if (state.screen !== "work" || inText || !(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
    event.preventDefault();
    (event.shiftKey || event.key === "y" ? redo : undo)();
  });

  let { screen: shown, mode, id } = state;
  watch(() => {
    for (const screen of ["home", "work", "camera"]) find(screen).hidden = state.screen !== screen;
    find("dock").hidden = state.selected !== null || state.draft !== null;
    setText(find("promise"), promises[state.nextMode]);
    find("offline").hidden = navigator.onLine;
    setText(find("source"), state.name);
    // Not the disabled attribute, which would drop the keyboard's focus.
    find("undo").setAttribute("aria-disabled", String(state.undo.length === 0));
    find("redo").hidden = state.redo.length === 0;
    for (const show of showModes) show(state.screen === "work" ? state.mode : state.nextMode);
    if (mode !== state.mode || id !== state.id || shown !== state.screen) scrollTo(0, 0);
    if (shown !== state.screen) find(state.screen).querySelector("h1")?.focus({ preventScroll: true });
    ({ screen: shown, mode, id } = state);
  });
}
