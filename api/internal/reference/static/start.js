const spec = await (await fetch("openapi.json")).json();

// Swagger UI fills each field of a form with a made-up value, such as "string", unless it has an example.
// The service takes an empty field as left out.
const form = spec.components.schemas.ScanForm.properties;
for (const [name, field] of Object.entries(form)) {
  const shared = spec.components.schemas[field.$ref?.split("/").pop()]; // beside a $ref, an example would be ignored
  if (name !== "image") form[name] = { ...(shared ?? field), default: undefined, example: "" };
}
spec.servers = [{ url: new URL(".", location.href).href }]; // a proxy may have added a prefix

globalThis.SwaggerUIBundle({
  spec,
  domNode: document.querySelector("#reference"),
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  syntaxHighlight: false, // it takes seconds over a scan's answer
  validatorUrl: null, // a badge from another host
});
