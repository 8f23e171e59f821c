// Keeps a copy of the page's files, from which worker.js opens it where there is no network.

import { find } from "./dom.js";

export async function keepForOffline() {
  if (!navigator.serviceWorker) return; // as over plain HTTP
  const files = [...document.querySelectorAll("link:not([rel=manifest], [rel=apple-touch-icon])")];
  const release = find("style", HTMLLinkElement).href; // its address changes with any file of the page
  const cache = await caches.open(release);
  if (!(await cache.match("."))) await cache.addAll([".", ...files.map((link) => link.getAttribute("href") ?? "")]);
  for (const name of await caches.keys())
    if (name !== release && name.endsWith("/style.css")) await caches.delete(name);

  // The page's policy lets no plain string be the address of a script.
  const { trustedTypes } = /** @type {any} */ (window);
  const address = trustedTypes?.createPolicy("worker", { createScriptURL: () => "worker.js" }).createScriptURL("");
  await navigator.serviceWorker.register(address ?? "worker.js");
}
