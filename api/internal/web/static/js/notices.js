// Passing messages.

import { state, update, watch } from "./store.js";

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {{label: string, run: () => void}} [action]
 * @property {boolean} [echo] It repeats the status, for when that is scrolled out of sight.
 */

/** An action is for the puzzle as it stood, on the screen that it was on. */
const situation = () => [state.screen, state.id, state.chosen, state.undo];

/** @type {unknown[]} */
let offeredIn = [];

/**
 * @param {string} text
 * @param {() => void} [run]
 * @param {string} [label] Of the button that runs it.
 */
export function notify(text, run, label = "Undo") {
  offeredIn = situation();
  update({ notice: { text, action: run && { label, run } } });
}

export function withdrawStaleActions() {
  watch(() => {
    if (state.notice?.action && situation().some((part, i) => part !== offeredIn[i])) update({ notice: null });
  });
}
