// Showing what the service answered.

import { html } from "../dom.js";
import { formatJSON } from "./spec.js";

const shownHeaders = ["Puzzle-Status", "Retry-After", "Server-Timing", "X-Request-Id"];

/**
 * @param {Response} response
 * @param {number} milliseconds
 */
export async function showResponse(response, milliseconds) {
  const status = html("b", { class: response.ok ? "good" : "bad" }, `${response.status} ${response.statusText}`);
  const headers = shownHeaders
    .filter((name) => response.headers.has(name))
    .map((name) => `${name}: ${response.headers.get(name)}`);
  /** @type {HTMLElement[]} */
  const parts = [html("p", { role: "status" }, status, ` in ${Math.round(milliseconds)} ms`)];
  let text = await response.text();
  if (response.headers.get("Content-Type")?.includes("json")) {
    const answer = JSON.parse(text);
    if (typeof answer.overlay === "string") {
      parts.push(html("img", { src: answer.overlay, alt: "The overlay" }));
      answer.overlay = `${answer.overlay.slice(0, 40)}…`;
    }
    text = formatJSON(answer);
  }
  return [
    ...parts,
    html("pre", { tabindex: 0 }, text),
    html("h5", {}, "Headers"),
    html("pre", { tabindex: 0 }, headers.join("\n")),
  ];
}
