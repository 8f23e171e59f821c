import { button, find, html } from "../dom.js";

const showFor = 4000; // ms; twice that with a button to reach
let timer = 0;

/**
 * A passing message.
 * @param {string | Node} message
 * @param {() => void} [undo]
 */
export function toast(message, undo) {
  const element = find("toast");
  element.replaceChildren(html("span", {}, message));
  if (undo) {
    const onClick = () => {
      element.replaceChildren();
      undo();
    };
    element.append(button({}, onClick, "Undo"));
  }
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), undo ? 2 * showFor : showFor);
}

/** Takes away an offer to undo, once something else has been done. */
export function withdrawUndo() {
  if (find("toast").querySelector("button")) find("toast").replaceChildren();
}
