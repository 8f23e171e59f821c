import { find } from "../dom.js";

const showFor = 3500; // ms
let timer = 0;

/** @param {string | Node} message A passing message. */
export function toast(message) {
  const element = find("toast");
  element.replaceChildren(message);
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), showFor);
}
