globalThis.SwaggerUIBundle({
  domNode: document.querySelector("#reference"),
  url: "openapi.json",
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  syntaxHighlight: false, // it takes seconds over a scan's answer
  validatorUrl: null, // a badge from another host
});
