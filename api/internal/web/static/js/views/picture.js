// The overlay, the original behind it, and saving or sharing what is on show.

import { find, html, segments } from "../dom.js";
import { overlaySubject } from "../reading.js";
import { state, update, watch } from "../store.js";
import { toast } from "./toast.js";

const views = { answer: "Answer", original: "Original", reading: "As read" };
const descriptions = {
  answer: "Your photo, with the answer drawn on it. The grid below says the same.",
  original: "Your photo.",
  reading: "Your photo, with each cell labelled as it was read.",
};

/** After an edit, the old overlay stays while the next is on its way, but only if it is of the same kind. */
function overlayOnShow() {
  const { overlay, outcome, busy, showOriginal } = state;
  return !showOriginal && (outcome || busy) && overlay?.subject === overlaySubject() ? overlay.url : undefined;
}

export function mountPicture() {
  const image = find("picture-image", HTMLImageElement);
  const showView = segments(find("views"), views, (view) =>
    update(view === "original" ? { showOriginal: true } : { showOriginal: false, view }),
  );
  image.addEventListener("click", () => {
    if (state.outcome && state.photo?.original) update({ showOriginal: !state.showOriginal });
  });
  find("save").addEventListener("click", save);
  find("share").addEventListener("click", share);
  find("share").hidden = !navigator.canShare?.({ files: [new File([], "inkdoku.jpg", { type: "image/jpeg" })] });

  watch(() => {
    const { photo, busy } = state;
    const overlay = overlayOnShow();
    const source = overlay ?? photo?.cropSource?.src ?? "";
    find("picture").hidden = !source || state.draft !== null;
    find("picture-tools").hidden = state.sources.length === 0;
    find("frame").classList.toggle("working", Boolean(busy) && busy?.phase !== "thinking");
    if ((image.getAttribute("src") ?? "") !== source) {
      // A browser goes on showing the old picture until it has decoded the new one, and that may be a solution.
      if (!overlay) image.removeAttribute("src");
      if (source) image.src = source;
    }
    image.alt = descriptions[overlay ? state.view : "original"];
    for (const id of ["save", "share"]) find(id, HTMLButtonElement).disabled = !overlay && !photo?.original;
    find("views").querySelector("[value=original]")?.toggleAttribute("disabled", !photo?.original);
    showView(state.showOriginal ? "original" : state.view);
  });
}

// Decoded in one go, since sharing must begin while the tap is still fresh.
function fileOnShow() {
  const overlay = overlayOnShow();
  if (!overlay) {
    const upload = state.photo?.upload ?? new Blob();
    return new File([upload], `inkdoku-original.${upload.type === "image/png" ? "png" : "jpg"}`, { type: upload.type });
  }
  const bytes = Uint8Array.from(atob(overlay.split(",")[1]), (character) => character.charCodeAt(0));
  return new File([bytes], `inkdoku-${state.view === "reading" ? "reading" : state.mode}.jpg`, { type: "image/jpeg" });
}

function save() {
  const file = fileOnShow();
  const url = URL.createObjectURL(file);
  html("a", { href: url, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

function share() {
  navigator.share({ files: [fileOnShow()] }).catch((error) => {
    if (error.name !== "AbortError") toast("Sharing didn’t work. Save the picture instead.");
  });
}
