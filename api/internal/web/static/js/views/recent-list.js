// The start screen's list of the puzzles kept on this device.

import { outside, placeOf } from "../cells.js";
import { button, find, html, icon, rebuild, setText, svg } from "../dom.js";
import { openSaved } from "../open.js";
import { applyEdits } from "../puzzle.js";
import { forget } from "../recent.js";
import { ruleLabels } from "../rules.js";
import { state, watch } from "../store.js";

/** @import {Work} from "../saved-work.js" */
/** @import {Puzzle} from "../puzzle.js" */

const shownAtFirst = 3; // more would push the camera's button off a small phone

export function mountRecentList() {
  let showAll = false;
  const draw = () => {
    if (state.screen !== "home") return;
    const { recent } = state;
    find("recent").hidden = recent.length === 0;
    find("recent-all").hidden = recent.length <= shownAtFirst;
    setText(find("recent-all"), showAll ? "Show fewer" : `Show all ${recent.length}`);
    const shown = showAll ? recent : recent.slice(0, shownAtFirst);
    rebuild(find("recent-list"), shown, () => shown.map(row));
  };
  find("recent-all").addEventListener("click", () => {
    showAll = !showAll;
    draw();
  });
  watch(draw);
}

/** @param {Work} work */
function row(work) {
  const source = work.sources[work.chosen];
  const puzzle = source && applyEdits(source, work.edits[work.chosen] ?? {});
  const size = puzzle && puzzle.digits !== 9 ? `${puzzle.size}×${puzzle.size} ` : "";
  const facts = [puzzle ? size + ruleLabels(puzzle.rules) : "Not read", when(work.changed)].join(" · ");
  const name = work.pages > 1 ? `${work.name}, page ${work.page}` : work.name;
  const words = html("span", {}, html("b", {}, name), html("span", { class: "quiet" }, facts));
  return html(
    "li",
    {},
    button({ class: "reopen" }, () => openSaved(work), puzzle ? thumbnail(puzzle) : icon("image"), words),
    button({ class: "round delete", "aria-label": `Delete ${name}` }, () => forget(work), icon("bin")),
  );
}

/** @param {number} time */
function when(time) {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString()
    ? date.toLocaleTimeString([], { timeStyle: "short" })
    : date.toLocaleDateString([], { day: "numeric", month: "short" });
}

/**
 * Which cells are filled, and no digit.
 * @param {Puzzle} puzzle
 */
function thumbnail({ size, givens, entries }) {
  const squares = (/** @type {string} */ name, /** @type {(index: number) => boolean} */ has) => {
    const places = [...givens].flatMap((given, index) => (given !== outside && has(index) ? placeOf(index, size) : []));
    return svg("path", {
      class: name,
      d: places.map(({ row, column }) => `M${column + 0.1} ${row + 0.1}h.8v.8h-.8z`).join(""),
    });
  };
  return svg(
    "svg",
    { class: "thumbnail", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    squares("blank", () => true),
    squares("given", (index) => givens[index] !== "."),
    squares("entry", (index) => entries[index] !== "."),
  );
}
