// A small picture beside each rule in the list. One that has none here gets a blank grid.

import { svg, svgText } from "../dom.js";

/**
 * Rows of a grid ("o" is the cell in question, "#" a marked cell, anything else but "." a label), then paths in cells.
 * @typedef {{cells: string, line?: string, dashes?: string, dots?: string, rings?: string}} Picture
 */

/** @type {Record<string, Picture>} */
const pictures = {
  auto: { cells: "... .?. ...", line: "M.3 .9V.3H.9M2.1 .3H2.7V.9M2.7 2.1V2.7H2.1M.9 2.7H.3V2.1" },
  "anti-knight": { cells: ".#.#. #...# ..o.. #...# .#.#." },
  "anti-king": { cells: "..... .###. .#o#. .###. ....." },
  diagonal: { cells: "#...# .#.#. ..#.. .#.#. #...#" },
  windoku: { cells: "......... .###.###. .###.###. .###.###. ......... .###.###. .###.###. .###.###. ........." },
  "disjoint-groups": { cells: "o.#.#. ...... #.#.#. ...... #.#.#. ......" },
  "non-consecutive": { cells: ".2. 851 .7." },
  jigsaw: { cells: "##... .#.oo .##.o ...oo ....." },
  killer: { cells: "124 .=7 ...", dashes: "M.06.06h2.88v.88h-2.88z" },
  kropki: { cells: "34 6.", rings: "M1 .5h0", dots: "M.5 1h0" },
  "all-kropki": { cells: "34 69", rings: "M1 .5h0", dots: "M.5 1h0" },
  "all-white-dots": { cells: "34 72", rings: "M1 .5h0" },
  xv: { cells: "3X7 ... 1V4" },
  "all-xv": { cells: "3X7 5.2 1V4" },
  "greater-than": { cells: "... 7>2 ..." },
  "odd-even": { cells: "3. .8", line: "M.5 .1a.4 .4 0 1 0 .01 0M1.15 1.15h.7v.7h-.7z" },
  thermometer: { cells: "... ... ...", line: "M.5 2.5V.5H2.5", dots: "M.5 2.5h0" },
  arrow: { cells: "... ... ...", line: "M.5 2.5L2.5 .5M1.9 .5H2.5V1.1", rings: "M.5 2.5h0" },
  renban: { cells: "... 465 ...", line: "M.3 2.3H2.7" },
  whisper: { cells: "... 172 ...", line: "M.3 2.3H2.7" },
  palindrome: { cells: "... 383 ...", line: "M.3 2.3H2.7" },
  between: { cells: "258 ... ...", line: "M.5 1.5H2.5", rings: "M.5 1.5h0M2.5 1.5h0" },
  "region-sum": { cells: "145 ... ...", line: "M.3 1.5H2.7", dashes: "M2 0V3" },
  "little-killer": { cells: "9.. .#. ..#", line: "M.9 .9L1.3 1.3" },
  sandwich: { cells: "..... ..... 1##9. ..... ....." },
  skyscraper: { cells: "... 213 ...", line: "M.5 2.8V2.4M1.5 2.8V2.7M2.5 2.8V2.1" },
  "x-sum": { cells: "... 25. ...", dashes: "M.06 1.06h1.88v.88h-1.88z" },
  "pill-arrow": { cells: "... ... ...", line: "M1 2.5V.5M.6 .9L1 .5L1.4 .9", dots: "M.5 2.5h1" },
  "double-arrow": { cells: "253 ... ...", line: "M.5 1.5H2.5", rings: "M.5 1.5h0M2.5 1.5h0" },
  lockout: { cells: "287 ... ...", line: "M.9 1.5H2.1M.1 1.5l.4-.4.4.4-.4.4zM2.1 1.5l.4-.4.4.4-.4.4z" },
  zipper: { cells: "... 275 ...", line: "M.3 2.3H2.7" },
  entropic: { cells: "... 259 ...", line: "M.3 2.3H2.7" },
  modular: { cells: "... 486 ...", line: "M.3 2.3H2.7" },
  candidates: { cells: "12. .5. ..9" },
  clone: { cells: "4.. ... ..4" },
  quadruple: { cells: "1. .7", rings: "M1 1h0" },
  "extra-region": { cells: "..... .##.. ..##. ...#. ....." },
};

/** @param {string} name */
export function rulePicture(name) {
  const { cells, ...paths } = pictures[name] ?? { cells: "... ... ..." };
  const rows = cells.split(" ");
  const squares = rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) => {
      const kind = { ".": "plain", o: "focus", "#": "marked" }[sign] ?? "numbered";
      const square = svg("rect", { class: kind, x: x + 0.06, y: y + 0.06, width: 0.88, height: 0.88, rx: 0.16 });
      return kind === "numbered" ? [square, svgText([x + 0.5, y + 0.74], 0.68, sign)] : [square];
    }),
  );
  // A ring is a dot with a smaller, pale one on it.
  const marks = Object.entries(paths).flatMap(([kind, d]) =>
    (kind === "rings" ? ["dots", "holes"] : [kind]).map((name) => svg("path", { class: name, d })),
  );
  return svg(
    "svg",
    { class: "diagram", viewBox: `0 0 ${rows.length} ${rows.length}`, "aria-hidden": "true" },
    ...squares,
    ...marks,
  );
}
