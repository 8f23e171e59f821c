// The server's list of rules, as /v1/rules gives it. It comes in the page itself, so that it is there offline.
// The page knows what the rules mean, and how they are drawn, only from the server.

import { find } from "./dom.js";
import { label } from "./words.js";

/** @type {import("./types.js").Rule[]} */
export const allRules = JSON.parse(find("rules").textContent);

/** @param {string} name */
export const knownRule = (name) => allRules.find((rule) => rule.name === name);

/** @param {string} kind */
export const clueKind = (kind) => allRules.flatMap(({ clues }) => clues).find((clue) => clue.kind === kind);

/** @param {string} kind "cage", "region" or a kind of clue. */
export function ruleOfKind(kind) {
  if (kind === "cage") return "killer";
  if (kind === "region") return "jigsaw";
  return allRules.find(({ clues }) => clues.some((clue) => clue.kind === kind))?.name ?? kind;
}

/**
 * @param {string} rule
 * @returns {string[]} The kinds of group that it is drawn with.
 */
export function kindsOfRule(rule) {
  const { needs, clues = [] } = knownRule(rule) ?? {};
  return needs === "cages" ? ["cage"] : needs === "regions" ? ["region"] : clues.map(({ kind }) => kind);
}

/** @param {string[]} names */
export function ruleLabels(names) {
  return names.map(label).join(", ") || "Classic";
}
