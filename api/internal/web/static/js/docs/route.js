// The reference for one route.

import { html } from "../dom.js";
import { field, fieldsOf } from "./schema.js";
import { examplesOf, prose, resolve } from "./spec.js";
import { trial } from "./trial.js";

/** @import {Part} from "./spec.js" */
/** @typedef {{method: string, path: string, operation: Part}} Route */

/** @param {Route} route */
export function signature({ method, path }) {
  return [
    html("span", { class: `method ${method}` }, method.toUpperCase()),
    " ",
    html("span", { class: "path" }, path),
  ];
}

/** @param {Route} route */
export function describeRoute(route) {
  const { operationId, summary, description, parameters = [], requestBody, responses } = route.operation;
  const reference = html("div", {}, ...prose(description));
  if (parameters.length > 0) {
    const fields = parameters
      .map(resolve)
      .map((/** @type {Part} */ p) => field(p.name, p.schema, p.required, p.description));
    reference.append(html("h4", {}, "Query parameters"), html("ul", { class: "fields" }, ...fields));
  }
  if (requestBody) {
    const bodies = Object.entries(resolve(requestBody).content).map(([type, media]) => {
      const details = describeMedia(media);
      const name = html("code", {}, type);
      return details.length > 0
        ? html("details", { class: "row" }, html("summary", {}, name), ...details)
        : html("p", { class: "row" }, name, " The file itself.");
    });
    reference.append(html("h4", {}, "Body"), ...bodies);
  }
  reference.append(
    html("h4", {}, "Responses"),
    ...Object.entries(responses).map(([status, part]) => describeResponse(status, resolve(part))),
  );
  const heading = html("header", {}, html("h3", {}, ...signature(route)), html("p", { class: "quiet" }, summary));
  return html("section", { id: operationId, class: "card route" }, heading, reference, trial(route));
}

/** @param {Part} media */
function describeMedia(media) {
  return [...fieldsOf(media.schema ?? {}), ...examplesOf(media).map(({ text }) => html("pre", { tabindex: 0 }, text))];
}

/**
 * @param {string} status
 * @param {Part} response
 */
function describeResponse(status, { description, headers = {}, content = {} }) {
  const label = html("b", { class: status === "200" ? "good" : "bad" }, status === "default" ? "Other" : status);
  const words = prose(description).flatMap((paragraph) => [...paragraph.childNodes]);
  const element = html("details", { class: "row" }, html("summary", {}, label, " ", ...words));
  for (const [type, media] of Object.entries(content)) element.append(html("h5", {}, type), ...describeMedia(media));
  const fields = Object.entries(headers).map(([name, part]) => {
    const header = resolve(part);
    return field(name, header.schema, false, header.description);
  });
  if (fields.length > 0) element.append(html("h5", {}, "Headers"), html("ul", { class: "fields" }, ...fields));
  return element;
}
