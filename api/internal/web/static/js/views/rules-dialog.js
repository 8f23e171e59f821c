// Choosing the rules, each with a small diagram.

import { chooseRules } from "../actions.js";
import { find, html, setText, svg } from "../dom.js";
import { currentPuzzle } from "../puzzle.js";
import { ruleLabels, rules } from "../rules.js";
import { state, watch } from "../store.js";

const dialog = find("rules-dialog", HTMLDialogElement);
const boxes = () => [...dialog.querySelectorAll("input")];

export function openRules() {
  const size = state.screen === "work" ? currentPuzzle()?.size : undefined;
  for (const box of boxes()) {
    box.checked = state.rules.includes(box.value);
    box.disabled = !box.checked && size !== undefined && rules[box.value].sizes?.includes(size) === false;
  }
  dialog.showModal();
}

export function mountRules() {
  find("rule-list").append(
    ...Object.entries(rules).map(([name, rule]) =>
      html(
        "label",
        {},
        diagram(name, rule.diagram),
        html("span", {}, html("b", {}, rule.label), html("span", { class: "quiet" }, rule.text)),
        html("input", { type: "checkbox", value: name }),
      ),
    ),
  );
  for (const opener of document.querySelectorAll("[data-open-rules]")) opener.addEventListener("click", openRules);
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog) dialog.close(); // its backdrop
  });
  dialog.addEventListener("close", () => {
    const chosen = boxes().flatMap((box) => (box.checked ? box.value : []));
    if (chosen.length !== state.rules.length || chosen.some((name) => !state.rules.includes(name))) chooseRules(chosen);
  });
  watch(() => {
    for (const label of document.querySelectorAll("[data-rule-names]")) setText(label, ruleLabels(state.rules));
  });
}

/**
 * @param {string} name
 * @param {string} picture
 */
function diagram(name, picture) {
  const rows = picture.split(" ");
  const shapes = rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) => {
      const look = sign === "." ? "plain" : sign === "o" ? "focus" : sign === "#" ? "marked" : "numbered";
      const square = svg("rect", { class: look, x: x + 0.06, y: y + 0.06, width: 0.88, height: 0.88, rx: 0.16 });
      return look === "numbered" ? [square, svg("text", { x: x + 0.5, y: y + 0.74 }, sign)] : [square];
    }),
  );
  if (name === "killer")
    shapes.push(svg("path", { d: "M.06.06h2.88v.88h-2.88z" }), svg("text", { x: 1.5, y: 1.74 }, "=7"));
  return svg(
    "svg",
    { class: "diagram", viewBox: `0 0 ${rows.length} ${rows.length}`, "aria-hidden": "true" },
    ...shapes,
  );
}
