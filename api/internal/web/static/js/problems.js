// What to tell the user about a request that failed.

import { currentPuzzle, missingKind } from "./puzzle.js";
import { say } from "./saying.js";
import { state } from "./store.js";
import { count, sentence, withoutField } from "./words.js";

/** @param {import("./client.js").Problem} problem */
export function aboutProblem({ code, message, retryAfter, cells }) {
  const kept =
    state.screen !== "work" ? "" : state.photoId ? "Your photo and corrections are kept." : "Your puzzle is kept.";
  const detail = (/** @type {string} */ fallback) => sentence(message || fallback);
  switch (code) {
    case "no_grid":
      if (state.pages > 1) return say("unsure", "No puzzle on this page", `The file has ${state.pages} pages.`, "page");
      return say("trouble", "That photo won’t do", detail("Get the whole grid in the picture"), "retake", "type");
    case "corrupt_image":
    case "unsupported_image":
      return say("trouble", "That file can’t be read", detail("Try a JPEG or PNG"), "choose", "type");
    case "too_large":
      return say("trouble", "That is too large", detail("Send a smaller copy"), "choose", "type");
    case "no_photo":
      return say("trouble", "The photo is gone", "This browser no longer has it.", "retake");
    case "bad_request": {
      const puzzle = currentPuzzle();
      if (puzzle && cells.length > 0)
        return say("trouble", "The ringed cells don’t fit", withoutField(message), "refused");
      const verdict = say(
        "trouble",
        "That doesn’t fit this puzzle",
        withoutField(message || "Try other rules"),
        "rules",
      );
      return puzzle && missingKind(puzzle)
        ? say("edit", "Something is missing", verdict.text, "missing", "rules")
        : verdict;
    }
    case "unauthorized":
      return say("trouble", "This server needs a key", `Ask whoever runs it for one. ${kept}`, "key");
    case "busy":
    case "rate_limited": {
      const wait = retryAfter ? count(retryAfter, "second") : "a moment";
      return say("trouble", "The server is busy", `Try again in ${wait}. ${kept}`, "retry");
    }
    case "offline":
      return say("trouble", "No connection", `Reading, checking and hints need the server. ${kept}`, "retry");
    case "no_answer":
      return say("trouble", "The server isn’t answering", `It may be down, or the link too weak. ${kept}`, "retry");
    case "cancelled":
      return say("edit", "Cancelled", kept, "retry");
    default:
      return say("trouble", "That didn’t work", `${detail("Try again")} ${kept}`, "retry");
  }
}
