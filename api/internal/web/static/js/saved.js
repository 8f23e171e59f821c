// Settings kept on this device. Where storage is blocked, they last as long as the page.

/** @type {Map<string, string>} */
const thisVisit = new Map();

/** @param {"key" | "mode"} name */
export function recall(name) {
  try {
    return thisVisit.get(name) ?? localStorage.getItem(`inkdoku.${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {"key" | "mode"} name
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
