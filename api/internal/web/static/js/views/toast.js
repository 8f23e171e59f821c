import { find } from "../dom.js";

const showFor = 3500; // ms
let timer = 0;

/** @param {string} text A passing message. */
export function toast(text) {
  const element = find("toast");
  element.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), showFor);
}
