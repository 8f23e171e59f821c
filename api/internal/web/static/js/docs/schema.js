// Schemas, as lists of fields that open to show their own.

import { html } from "../dom.js";
import { prose, resolve } from "./spec.js";

/** @import {Part} from "./spec.js" */

/**
 * @param {Part} part
 * @returns {string}
 */
export function typeName(part) {
  const schema = resolve(part);
  if (schema.oneOf) return schema.oneOf.map(typeName).join(" or ");
  if (schema.type === "array") return `${typeName(schema.items)}[]`;
  return schema.format === "binary" ? "file" : (schema.type ?? "any");
}

/**
 * The schema of a list's items, however deep, or else the schema itself.
 * @param {Part} part
 * @returns {Part}
 */
function innermost(part) {
  const schema = resolve(part);
  return schema.items ? innermost(schema.items) : schema;
}

/**
 * @param {Part} part An object's schema.
 * @returns {HTMLElement[]}
 */
export function fieldsOf(part) {
  const { properties = {}, required = [], description } = innermost(part);
  const fields = Object.entries(properties).map(([name, schema]) => field(name, schema, required.includes(name)));
  return [...prose(description), ...(fields.length > 0 ? [html("ul", { class: "fields" }, ...fields)] : [])];
}

/**
 * @param {string} name
 * @param {Part} part
 * @param {boolean} required
 * @param {string} [description] In place of the schema's own.
 */
export function field(name, part, required, description) {
  const schema = resolve(part);
  const item = innermost(schema);
  const facts = [
    typeName(schema),
    required && "required",
    schema.maximum !== undefined && `${schema.minimum ?? 0} to ${schema.maximum}`,
    schema.default !== undefined && `default ${schema.default}`,
  ];
  const element = html(
    "li",
    {},
    html("b", {}, name),
    html("span", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
  );
  element.append(...prose(description ?? schema.description));
  if (item.enum)
    element.append(
      html("p", { class: "values" }, ...item.enum.map((/** @type {string} */ value) => html("code", {}, value))),
    );
  if (item.properties) {
    const inner = fieldsOf(item === schema ? { ...item, description: "" } : item);
    element.append(html("details", {}, html("summary", {}, `Fields of ${name}`), ...inner));
  }
  return element;
}
