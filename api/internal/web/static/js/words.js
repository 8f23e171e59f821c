/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? "" : ".");

/** @param {string} detail Of a refusal, which starts with the name of the field at fault. */
export const withoutField = (detail) => sentence(detail.replace(/^[a-z_]+: /, ""));

/** @param {string} text A phrase that a heading should not be broken in. */
export const unbroken = (text) => text.replaceAll(" ", "\u00a0");

/** @param {string} name The API's name for a rule or a kind of clue. */
export function label(name) {
  const words = name
    .replace(/^(anti|non)-|-/g, (dash) => (dash === "-" ? " " : dash))
    .replace(/\b(xv|x|v)\b/, (letters) => letters.toUpperCase());
  return capital(words.replace("odd even", "odd and even"));
}

/** @param {string} technique */
export function techniqueName(technique) {
  const words = technique
    .replace(/-(box|line)$/, " in a $1")
    .replace(/-(?!wing|string)/g, " ")
    .replace(/^(xyz?|bug)\b/, (letters) => letters.toUpperCase());
  return capital(words);
}
