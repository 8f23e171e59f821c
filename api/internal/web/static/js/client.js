// Requests to the service.

import { recall } from "./saved.js";
import { askForKey } from "./views/key-dialog.js";

/** A failed request: one of the API's errors, or else "offline" or "cancelled". */
export class Problem extends Error {
  /**
   * @param {string} code
   * @param {string} [detail]
   * @param {number} [retryAfter] Seconds.
   */
  constructor(code, detail = "", retryAfter = 0) {
    super(detail);
    this.code = code;
    this.retryAfter = retryAfter;
  }
}

/** @typedef {{signal?: AbortSignal, onProgress?: (fraction: number) => void}} Watchers */

/**
 * Posts a form or JSON. If the server wants a key, it asks the user and tries again.
 * @param {string} path
 * @param {FormData | object} body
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
 * @param {FormData | object} body
 * @param {Watchers} watchers
 * @returns {Promise<unknown>}
 */
function send(path, body, { signal, onProgress }) {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw new Problem("cancelled");
    const request = new XMLHttpRequest();
    request.open("POST", path);
    request.responseType = "json";
    if (recall("key")) request.setRequestHeader("Authorization", `Bearer ${recall("key")}`);
    request.upload.onprogress = (event) => onProgress?.(event.loaded / event.total);
    request.onerror = () => reject(new Problem("offline"));
    request.onabort = () => reject(new Problem("cancelled"));
    request.onload = () =>
      request.status === 200 && request.response ? resolve(request.response) : reject(refusal(request));
    signal?.addEventListener("abort", () => request.abort());
    if (body instanceof FormData) {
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
  return new Problem(code, request.response?.detail, Number(request.getResponseHeader("Retry-After")) || 0);
}
