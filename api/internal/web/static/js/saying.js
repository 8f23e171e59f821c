// What the status at the top of a puzzle holds.

/** @typedef {"good" | "bad" | "unsure" | "hint" | "edit" | "busy" | "trouble"} Tone */

/**
 * @typedef {"cancel" | "retry" | "key" | "retake" | "choose" | "type" | "page" | "rules" | "suggested" | "missing"
 *   | "cages" | "clues" | "refused" | "answers" | "why" | "digit" | "accept"} Offer A button, or one for each suggested rule.
 */

/** @typedef {{tone: Tone, title: string, text: string, offers: Offer[]}} Verdict */

/**
 * @param {Tone} tone
 * @param {string} title
 * @param {string} text
 * @param {Offer[]} offers
 * @returns {Verdict}
 */
export const say = (tone, title, text, ...offers) => ({ tone, title, text: text.trim(), offers });
