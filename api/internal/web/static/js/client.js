// Requests to the service.

import { recall } from "./settings.js";

/** A failed request: one of the API's errors, or else "offline", "no_answer", "no_photo" or "cancelled". */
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

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {(fraction: number) => void} [onProgress]
 * @property {string} [accept] A type of file to answer with, as a Blob, in place of JSON.
 */

/**
 * Uses XMLHttpRequest, as fetch cannot report an upload's progress.
 * @param {string} path
 * @param {FormData | Blob | object} body An object goes as JSON.
 * @param {Options} [options]
 * @returns {Promise<any>}
 * @throws {Problem}
 */
export function post(path, body, { signal, onProgress, accept } = {}) {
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
    request.open("POST", path);
    request.responseType = "arraybuffer";
    request.setRequestHeader("Accept", accept ?? "application/json");
    if (recall("key")) request.setRequestHeader("Authorization", `Bearer ${recall("key")}`);
    request.upload.onprogress = (event) => {
      listen();
      onProgress?.(event.loaded / event.total);
    };
    request.onloadstart = request.onprogress = listen;
    request.onloadend = () => clearTimeout(silence);
    request.onerror = () => reject(new Problem("offline"));
    request.onabort = () => reject(new Problem("cancelled"));
    request.onload = () => {
      const answer = accept ? new Blob([request.response], { type: accept }) : jsonOf(request);
      if (request.status === 200 && answer) resolve(answer);
      else reject(refusal(request));
    };
    signal?.addEventListener("abort", () => request.abort());
    if (body instanceof FormData || body instanceof Blob) {
      request.send(body);
    } else {
      request.setRequestHeader("Content-Type", "application/json");
      request.send(JSON.stringify(body));
    }
  });
}

/**
 * @param {XMLHttpRequest} request
 * @returns {any} Null where a proxy in front of the service has answered in its own words.
 */
function jsonOf(request) {
  try {
    return JSON.parse(new TextDecoder().decode(request.response));
  } catch {
    return null;
  }
}

/** @param {XMLHttpRequest} request */
function refusal(request) {
  const problem = jsonOf(request);
  const code = problem?.code ?? (request.status === 413 ? "too_large" : "internal");
  return new Problem(code, { ...problem, retryAfter: Number(request.getResponseHeader("Retry-After")) || 0 });
}

/**
 * For a catch: passes on anything that is no failed request, since that is a fault of the page.
 * @param {unknown} error
 */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}
