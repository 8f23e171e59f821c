// Reading the OpenAPI document.

import { html } from "../dom.js";

/** @typedef {Record<string, any>} Part Any object of the document. */

/** @type {Part} */
let specification = {};

/** @returns {Promise<Part>} */
export async function loadSpecification() {
  const response = await fetch("openapi.json");
  if (!response.ok) throw new Error(`status ${response.status}`);
  specification = await response.json();
  return specification;
}

/**
 * Follows a $ref, if there is one.
 * @param {Part} part
 * @returns {Part}
 */
export function resolve(part) {
  if (!part.$ref) return part;
  const [, ...path] = String(part.$ref).split("/");
  return resolve(path.reduce((within, name) => within[name], specification));
}

/**
 * @param {Part} media A media type object.
 * @returns {{label: string, text: string}[]}
 */
export function examplesOf(media) {
  const named = media.examples ?? (media.example === undefined ? {} : { example: { value: media.example } });
  return Object.entries(named).map(([name, example]) => {
    const { summary, value } = resolve(example);
    return { label: summary ?? name, text: typeof value === "string" ? value : formatJSON(value) };
  });
}

/**
 * Indents JSON, but keeps short lists and objects on one line.
 * @param {unknown} value
 * @returns {string}
 */
export function formatJSON(value, indent = "") {
  const longestLine = 72;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const list = Array.isArray(value);
  const items = Object.entries(value).map(
    ([name, item]) => (list ? "" : `${JSON.stringify(name)}: `) + formatJSON(item, inner),
  );
  const [open, close] = list ? "[]" : "{}";
  const line = items.join(", ");
  if (line.length <= longestLine && !line.includes("\n")) return open + line + close;
  return `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`;
}

/**
 * Sets a description, whose only markup is blank lines and `code`.
 * @param {string} [text]
 */
export function prose(text = "") {
  const paragraphs = text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim());
  return paragraphs.map((paragraph) =>
    html("p", {}, ...paragraph.split("`").map((piece, i) => (i % 2 ? html("code", {}, piece) : piece))),
  );
}
