// Moving between the screens, in step with the browser's history, so that the phone's own Back button works.

import { remember } from "./settings.js";
import { state, update } from "./store.js";

/** @import {State} from "./store.js" */

/** @typedef {{screen: State["screen"], id?: string, depth: number}} Entry Its depth counts the steps from the start. */

/** @returns {Entry | null} */
export function currentEntry() {
  return history.state?.screen ? history.state : null;
}

/**
 * The camera comes on top of the screen that opened it. A puzzle takes the place of the camera or of another puzzle.
 * @param {"work" | "camera"} screen
 * @param {Partial<State>} [alongside]
 */
export function show(screen, alongside = {}) {
  const from = currentEntry() ?? { screen: "home", depth: 0 };
  const id = alongside.id ?? state.id;
  const replaces = from.screen === screen || from.screen === "camera";
  history[replaces ? "replaceState" : "pushState"]({ screen, id, depth: from.depth + (replaces ? 0 : 1) }, "");
  remember("open", id);
  update({ ...alongside, screen, choosingFile: false });
}

/** The work in hand has taken the place, and the id, of other work. */
export function renameEntry() {
  if (!currentEntry()?.id) return;
  history.replaceState({ ...currentEntry(), id: state.id }, "");
  remember("open", state.id);
}

export function goHome() {
  history.go(-(currentEntry()?.depth || 1));
}

/** Makes the history's current entry the start screen. */
export function showHome() {
  history.replaceState({ screen: "home", depth: currentEntry()?.depth ?? 0 }, "");
  remember("open", "");
  update({ screen: "home" });
}
