// Opens the phone page where there is no network, from the copy that js/offline.js keeps.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const patience = 3000; // ms to wait for a weak link

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = worker.registration;
  if (request.url.startsWith(`${scope}page/`)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((copy) => copy ?? fetch(request)));
  } else if (request.mode === "navigate" && request.url.split(/[?#]/)[0] === scope) {
    event.respondWith(freshOrKept(request, scope));
  }
});

/**
 * The server is asked first, so that a new release shows at once.
 * @param {Request} request
 * @param {string} address
 */
async function freshOrKept(request, address) {
  const fresh = fetch(request);
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, patience));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  return (await caches.match(address, { ignoreVary: true })) ?? fresh;
}
