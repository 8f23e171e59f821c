// The form that sends a route a real request.

import { find, html } from "../dom.js";
import { showResponse } from "./response.js";
import { typeName } from "./schema.js";
import { examplesOf, resolve } from "./spec.js";

/** @import {Part} from "./spec.js" */
/** @import {Route} from "./route.js" */

/**
 * @typedef {object} Body
 * @property {HTMLElement[]} controls
 * @property {() => Promise<{content?: Blob | string, type?: string, curl: string[]}>} read
 */

/** @param {Route} route */
export function trial({ method, path, operation }) {
  const content = operation.requestBody ? resolve(operation.requestBody).content : {};
  const body = "application/octet-stream" in content ? photoBody() : textBody(content);
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} */
  const options = (operation.parameters ?? []).map(resolve).map(control);
  const send = html("button", { class: "button primary", type: "submit" }, "Send");
  const output = html("div", { class: "output" });
  const form = html("form", { class: "trial" }, html("h4", {}, "Try it"), ...body.controls);
  if (options.length > 0) {
    const fields = html("div", { class: "options" }, ...options.map((option) => labelled(option.name, option)));
    form.append(html("details", {}, html("summary", {}, "Query parameters"), fields));
  }
  form.append(send, output);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const url = new URL(`.${path}`, location.href);
    for (const { name, value } of options) if (value) url.searchParams.set(name, value);
    output.replaceChildren(html("p", { class: "quiet" }, "Sending…"));
    try {
      output.replaceChildren(...(await exchange(method, url, body)));
    } catch (error) {
      output.replaceChildren(
        html(
          "p",
          { class: "bad", role: "alert" },
          `No answer (${error}). Check the connection and the key, and send it again.`,
        ),
      );
    }
  });
  return form;
}

/**
 * @param {string} method
 * @param {URL} url
 * @param {Body} body
 */
async function exchange(method, url, body) {
  const key = find("key", HTMLInputElement).value.trim();
  const { content, type, curl } = await body.read();
  const headers = { ...(key && { Authorization: `Bearer ${key}` }), ...(type && { "Content-Type": type }) };
  const began = performance.now();
  const response = await fetch(url, { method, headers, body: content });
  const command = [`curl ${quoted(url.href)}`, ...(key ? ['-H "Authorization: Bearer $KEY"'] : []), ...curl].join(
    " \\\n  ",
  );
  return [
    ...(await showResponse(response, performance.now() - began)),
    html("h5", {}, "The same with curl"),
    html("pre", { tabindex: 0 }, command),
  ];
}

/** @param {string} text */
function quoted(text) {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 */
function labelled(label, input) {
  return html("label", { class: "field" }, html("span", {}, label), input);
}

/** @param {Part} parameter */
function control({ name, schema }) {
  const values = resolve(schema).enum ?? (resolve(schema).type === "boolean" ? ["true", "false"] : null);
  if (values)
    return html("select", { name }, ...["", ...values].map((value) => html("option", { value }, value || "default")));
  return html("input", {
    type: "text",
    name,
    placeholder: typeName(schema),
    autocapitalize: "off",
    spellcheck: "false",
  });
}

/** @returns {Body} */
function photoBody() {
  const input = html("input", { type: "file" });
  return {
    controls: [labelled("Photo, or else the sample is sent", input)],
    async read() {
      const file =
        input.files?.[0] ?? new File([await (await fetch("samples/puzzle.jpg")).blob()], "samples/puzzle.jpg");
      return { content: file, curl: [`--data-binary ${quoted(`@${file.name}`)}`] };
    },
  };
}

/**
 * @param {Record<string, Part>} content A request body's media types.
 * @returns {Body}
 */
function textBody(content) {
  const examples = Object.entries(content).flatMap(([type, media]) =>
    examplesOf(media).map((example) => ({ ...example, type })),
  );
  if (examples.length === 0) return { controls: [], read: async () => ({ curl: [] }) };
  const choice = html(
    "select",
    {},
    ...examples.map(({ label, type }) => html("option", {}, label === "example" ? `As ${type}` : label)),
  );
  const editor = html("textarea", { rows: 6, spellcheck: "false", autocapitalize: "off" }, examples[0].text);
  choice.addEventListener("change", () => {
    editor.value = examples[choice.selectedIndex].text;
  });
  return {
    controls: [labelled("Example", choice), labelled("Body", editor)],
    async read() {
      const { type } = examples[choice.selectedIndex];
      return {
        content: editor.value,
        type,
        curl: [`-H 'Content-Type: ${type}'`, `--data-binary ${quoted(editor.value)}`],
      };
    },
  };
}
