// Settings kept on this device. Where storage is blocked, they last as long as the page.

/** @typedef {"key" | "mode" | "open"} Setting "open" is the id of the work that was on screen. */

/** @type {Map<string, string>} */
const thisVisit = new Map();

/** @param {Setting} name */
export function recall(name) {
  try {
    return thisVisit.get(name) ?? localStorage.getItem(`inkdoku.${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Setting} name
 * @param {string} value
 */
export function remember(name, value) {
  thisVisit.set(name, value);
  try {
    localStorage.setItem(`inkdoku.${name}`, value);
  } catch {
    // thisVisit has it.
  }
}
