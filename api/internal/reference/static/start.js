const spec = await (await fetch("openapi.json")).json();

// Swagger UI fills each field of a form with a made-up value, so a photo is offered as the raw body first.
for (const { post } of Object.values(spec.paths)) {
  const raw = post?.requestBody.content["application/octet-stream"];
  if (raw) post.requestBody.content = { "application/octet-stream": raw, ...post.requestBody.content };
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
