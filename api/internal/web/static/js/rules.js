// The server's list of rules. The page knows what they mean, and how they are drawn, only from the server.

import { get } from "./client.js";
import { state, update } from "./store.js";
import { label } from "./words.js";

/** @type {Promise<void> | null} */
let loading = null;

/** Fills state.knownRules, once. */
export function loadRules() {
  loading ??= get("v1/rules").then(
    ({ rules }) => update({ knownRules: rules }),
    (error) => {
      loading = null;
      throw error;
    },
  );
  return loading;
}

/** @param {string} name */
export function knownRule(name) {
  return state.knownRules?.find((rule) => rule.name === name);
}

/** @param {string} kind */
export function clueKind(kind) {
  return state.knownRules?.flatMap(({ clues }) => clues).find((clue) => clue.kind === kind);
}

/** @param {string} kind "cage", "region" or a kind of clue. */
export function ruleOfKind(kind) {
  if (kind === "cage") return "killer";
  if (kind === "region") return "jigsaw";
  return state.knownRules?.find(({ clues }) => clues.some((clue) => clue.kind === kind))?.name ?? kind;
}

/** @param {string[]} names */
export function ruleLabels(names) {
  return names.map(label).join(", ") || "Classic";
}
