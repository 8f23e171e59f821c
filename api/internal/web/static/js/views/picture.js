// The overlay, the original behind it, and saving or sharing what is on show.

import { refresh } from "../answer.js";
import { find, html, segments } from "../dom.js";
import { state, update, watch } from "../store.js";
import { toast } from "./toast.js";

const views = { answer: "Answer", original: "Original", reading: "As read" };
const descriptions = {
  answer: "Your photo, with the answer drawn on it. The grid below says the same.",
  original: "Your photo.",
  reading: "Your photo, with each cell labelled as it was read.",
};

export function mountPicture() {
  const image = find("picture-image", HTMLImageElement);
  /** @type {keyof typeof views} The overlay that the last scan was asked for. */
  let drawn = "answer";
  const choose = (/** @type {keyof typeof views} */ view) =>
    view === "original" || view === drawn ? update({ view }) : refresh({ view });
  const showView = segments(find("views"), views, choose);
  image.addEventListener("click", () => {
    if (state.outcome && state.photo?.original) choose(state.view === "original" ? drawn : "original");
  });
  find("save").addEventListener("click", save);
  find("share").addEventListener("click", share);
  find("share").hidden = !navigator.canShare?.({ files: [new File([], "inkdoku.jpg", { type: "image/jpeg" })] });

  watch(() => {
    const { photo, scan, outcome, busy } = state;
    if (busy && !outcome) drawn = state.view === "reading" ? "reading" : "answer";
    // An overlay that no longer answers the grid stays only while its successor is on the way.
    const overlay = state.view !== "original" && (outcome || busy) ? scan?.overlay : undefined;
    const source = overlay ?? photo?.cropSource?.src;
    find("picture").hidden = !source;
    find("picture-tools").hidden = !scan;
    find("frame").classList.toggle("working", Boolean(busy && !outcome));
    if (source && image.src !== source) image.src = source;
    image.alt = descriptions[overlay ? drawn : "original"];
    for (const id of ["save", "share"]) find(id, HTMLButtonElement).disabled = !outcome;
    find("views").querySelector("[value=original]")?.toggleAttribute("disabled", !photo?.original);
    showView(state.view);
  });
}

// Decoded in one go, since sharing must begin while the tap is still fresh.
function overlayFile() {
  const bytes = Uint8Array.from(atob(state.scan?.overlay?.split(",")[1] ?? ""), (character) => character.charCodeAt(0));
  return new File([bytes], `inkdoku-${state.mode}.jpg`, { type: "image/jpeg" });
}

function save() {
  const file = overlayFile();
  const url = URL.createObjectURL(file);
  html("a", { href: url, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

function share() {
  navigator.share({ files: [overlayFile()] }).catch((error) => {
    if (error.name !== "AbortError") toast("Sharing didn’t work. Save the picture instead.");
  });
}
