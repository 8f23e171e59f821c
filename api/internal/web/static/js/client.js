// Requests to the service.

import { recall } from "./settings.js";
import { askForKey } from "./views/key-dialog.js";

/** A failed request: one of the API's errors, or else "offline", "no_answer" or "cancelled". */
export class Problem extends Error {
  /**
   * @param {string} code
   * @param {{detail?: string, retryAfter?: number, cells?: string[], pages?: number}} [facts] The wait is in seconds.
   */
  constructor(code, { detail = "", retryAfter = 0, cells = [], pages = 1 } = {}) {
    super(detail);
    this.code = code;
    this.retryAfter = retryAfter;
    this.cells = cells;
    this.pages = pages;
  }
}

// Seconds without a byte sent or received. By default the server gives up after 15 in its queue and 15 on a photo.
const longestSilence = 35;

/** @typedef {{signal?: AbortSignal, onProgress?: (fraction: number) => void}} Watchers */

/** @typedef {FormData | Blob | object | null} Body An object goes as JSON. */

/** @param {string} path */
export const get = (path) => post(path, null);

/**
 * Posts a body, or without one gets. If the server wants a key, it asks the user and tries again.
 * @param {string} path
 * @param {Body} body
 * @param {Watchers} [watchers]
 * @returns {Promise<any>}
 */
export async function post(path, body, watchers = {}) {
  for (;;) {
    try {
      return await send(path, body, watchers);
    } catch (error) {
      const wantsKey = error instanceof Problem && error.code === "unauthorized";
      if (!wantsKey || !(await askForKey())) throw error;
    }
  }
}

/**
 * Uses XMLHttpRequest, as fetch cannot report an upload's progress.
 * @param {string} path
 * @param {Body} body
 * @param {Watchers} watchers
 * @returns {Promise<unknown>}
 */
function send(path, body, { signal, onProgress }) {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw new Problem("cancelled");
    const request = new XMLHttpRequest();
    let silence = 0;
    const listen = () => {
      clearTimeout(silence);
      silence = setTimeout(() => {
        reject(new Problem("no_answer"));
        request.abort();
      }, longestSilence * 1000);
    };
    request.open(body ? "POST" : "GET", path);
    request.responseType = "json";
    if (recall("key")) request.setRequestHeader("Authorization", `Bearer ${recall("key")}`);
    request.upload.onprogress = (event) => {
      listen();
      onProgress?.(event.loaded / event.total);
    };
    request.onloadstart = request.onprogress = listen;
    request.onloadend = () => clearTimeout(silence);
    request.onerror = () => reject(new Problem("offline"));
    request.onabort = () => reject(new Problem("cancelled"));
    request.onload = () =>
      request.status === 200 && request.response ? resolve(request.response) : reject(refusal(request));
    signal?.addEventListener("abort", () => request.abort());
    if (body === null || body instanceof FormData || body instanceof Blob) {
      request.send(body);
    } else {
      request.setRequestHeader("Content-Type", "application/json");
      request.send(JSON.stringify(body));
    }
  });
}

/** @param {XMLHttpRequest} request */
function refusal(request) {
  // A proxy in front of the service refuses in its own words, with no code.
  const code = request.response?.code ?? (request.status === 413 ? "too_large" : "internal");
  return new Problem(code, { ...request.response, retryAfter: Number(request.getResponseHeader("Retry-After")) || 0 });
}
