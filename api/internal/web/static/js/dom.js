// Building and finding elements. Text only ever goes in as text nodes, never as markup.

/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!element || (type && !(element instanceof type))) throw new Error(`the page lacks #${id}`);
  return /** @type {T} */ (/** @type {Element} */ (element));
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes False leaves one out.
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Text in a drawing whose unit is a cell. It is set at an ordinary size and scaled, since WebKit leaves out a font
 * that is under a pixel high, and Chromium misplaces it.
 * @param {[number, number]} at
 * @param {number} size Of its font, in cells.
 * @param {string} text
 * @param {Attributes} [attributes]
 */
export function svgText(at, size, text, attributes = {}) {
  const set = 32; // px
  return svg(
    "g",
    { transform: `translate(${at}) scale(${size / set})`, "font-size": set },
    svg("text", attributes, text),
  );
}

/** @param {File} file */
export function download(file) {
  const url = URL.createObjectURL(file);
  html("a", { href: url, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** @param {string} name A symbol of the page's sprite. */
export function icon(name) {
  return svg("svg", { "aria-hidden": "true" }, svg("use", { href: `#i-${name}` }));
}

/**
 * @param {Attributes} attributes
 * @param {() => void} onClick
 * @param {(Node | string)[]} children
 */
export function button(attributes, onClick, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * Leaves unchanged text alone, so that a screen reader does not announce it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, unknown[]>} */
const builtFrom = new WeakMap();

/**
 * Rebuilds an element's children only when their inputs change, so that the focus survives other updates.
 * @param {Element} element
 * @param {unknown[]} inputs
 * @param {() => (Node | string)[]} build
 */
export function rebuild(element, inputs, build) {
  const before = builtFrom.get(element);
  if (before?.length === inputs.length && before.every((input, i) => input === inputs[i])) return;
  builtFrom.set(element, inputs);
  element.replaceChildren(...build());
}

let radioGroups = 0;

/**
 * Fills a fieldset with radio buttons.
 * @template {string} T
 * @param {Element} fieldset
 * @param {Record<T, string>} labels
 * @param {(value: T) => void} onChoice
 * @returns {(value: string) => void} Shows a value as the chosen one.
 */
export function segments(fieldset, labels, onChoice) {
  const name = `segments-${radioGroups++}`;
  const inputs = /** @type {T[]} */ (Object.keys(labels)).map((value) => {
    const input = html("input", { type: "radio", name, value });
    input.addEventListener("change", () => onChoice(value));
    fieldset.append(html("label", {}, input, html("span", {}, labels[value])));
    return input;
  });
  return (value) => {
    for (const input of inputs) input.checked = input.value === value;
  };
}
