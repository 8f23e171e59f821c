// The places in the margin that can be tapped, while numbers outside the grid are drawn.

import { button, find, rebuild } from "../dom.js";
import { isInMargin, marginPlaceOf, marginPlaces } from "../forms.js";
import { tapMargin } from "../groups.js";
import { state } from "../store.js";

/** @import {Place} from "../forms.js" */
/** @import {Puzzle} from "../puzzle.js" */

/** @param {Puzzle} puzzle */
export function drawMargin(puzzle) {
  const { kind = "", cells = [] } = state.draft ?? {};
  const margin = find("board-places");
  rebuild(margin, [kind, puzzle.size], () =>
    isInMargin(kind) ? marginPlaces(puzzle, kind).map((place) => placeButton(place, puzzle.size)) : [],
  );
  const held = marginPlaceOf(puzzle, kind, cells);
  for (const place of margin.children) {
    place.setAttribute("aria-pressed", String(place.ariaLabel === (held && nameOfPlace(held, puzzle.size))));
  }
}

/**
 * @param {Place} place
 * @param {number} size
 */
function placeButton(place, size) {
  const element = button({ "aria-label": nameOfPlace(place, size) }, () => {
    tapMargin(place);
    find("group-value").focus();
  });
  element.style.setProperty("--row", String(place.row));
  element.style.setProperty("--column", String(place.column));
  return element;
}

/**
 * @param {Place} place
 * @param {number} size
 */
function nameOfPlace({ row, column }, size) {
  const end = row < 0 ? "Above" : row === size ? "Below" : "";
  const side = column < 0 ? "Left" : column === size ? "Right" : "";
  if (end && side) return `${end} the ${side.toLowerCase()} corner`;
  return end ? `${end} column ${column + 1}` : `${side} of row ${row + 1}`;
}
