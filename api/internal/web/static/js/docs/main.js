// The reference page, drawn from the service's own OpenAPI document.

import { find, html } from "../dom.js";
import { recall, remember } from "../saved.js";
import { describeRoute, signature } from "./route.js";
import { loadSpecification, prose } from "./spec.js";

/** @param {import("./spec.js").Part} specification */
function draw({ info, tags, paths }) {
  find("introduction").append(...prose(info.description));
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ method, path, operation })),
  );
  for (const tag of tags) {
    const tagged = routes.filter(({ operation }) => operation.tags.includes(tag.name));
    const links = tagged.map((route) =>
      html("li", {}, html("a", { href: `#${route.operation.operationId}` }, ...signature(route))),
    );
    find("contents").append(html("b", {}, tag.name), html("ul", {}, ...links));
    find("routes").append(html("h2", {}, tag.name), ...prose(tag.description), ...tagged.map(describeRoute));
  }
  if (location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

const key = find("key", HTMLInputElement);
key.value = recall("key");
key.addEventListener("change", () => {
  if (key.checkValidity()) remember("key", key.value.trim());
});

loadSpecification().then(draw, (error) => {
  find("introduction").append(
    html("p", { role: "alert" }, `The reference did not load (${error}). Reload the page to try again.`),
  );
});
