// The overlay, the original behind it, and saving or sharing what is on show.

import { download, find, segments } from "../dom.js";
import { notify } from "../notices.js";
import { currentOverlay, fileOf } from "../reading.js";
import { state, update, watch } from "../store.js";

const views = { answer: "Answer", original: "Original", reading: "As read" };
const descriptions = {
  answer: "Your photo, with the answer drawn on it. The grid below says the same.",
  original: "Your photo.",
  reading: "Your photo, with each cell labelled as it was read.",
};

function overlayOnShow() {
  const overlay = currentOverlay();
  return overlay?.view === state.view ? overlay.url : undefined;
}

export function mountPicture() {
  const image = find("picture-image", HTMLImageElement);
  const showView = segments(find("views"), views, (view) => update({ view }));
  image.addEventListener("click", () => {
    if (state.outcome) update({ view: state.view === "original" ? (currentOverlay()?.view ?? "answer") : "original" });
  });
  let saving = false; // until the picture has come
  find("save").addEventListener("click", () => {
    saving = true;
    update({ view: state.view ?? "answer", attempt: state.attempt + (state.problem ? 1 : 0) });
  });
  find("share").addEventListener("click", share);
  find("share").hidden = !navigator.canShare?.({ files: [new File([], "inkdoku.jpg", { type: "image/jpeg" })] });

  watch(() => {
    const { photo, busy, view } = state;
    const overlay = overlayOnShow();
    const source = overlay ?? photo?.image?.src ?? "";
    const isThere = Boolean(overlay ?? (view === "original" && photo?.plain));
    keepingGridInPlace(() => {
      find("picture").hidden = !source || state.draft !== null;
      find("picture").classList.toggle("put-away", view === null);
    });
    find("picture-tools").hidden = state.sources.length === 0;
    find("frame").classList.toggle("working", Boolean(busy) && busy?.phase !== "thinking");
    if ((image.getAttribute("src") ?? "") !== source) {
      // A browser goes on showing the old picture until it has decoded the new one, and that may be a solution.
      if (!overlay) image.removeAttribute("src");
      if (source) image.src = source;
    }
    image.alt = descriptions[(overlay && view) || "original"];
    find("share", HTMLButtonElement).disabled = !isThere;
    showView(view ?? "");
    if (saving && isThere) download(fileOnShow());
    saving &&= !isThere && view !== null && !state.problem;
  });
}

/**
 * Safari does not keep its place when something above it folds away.
 * @param {() => void} change
 */
function keepingGridInPlace(change) {
  if (state.view !== null || find("picture").matches(".put-away")) return change();
  const topOf = (/** @type {string} */ id) => find(id).getBoundingClientRect().top;
  const [wasPassed, before] = [topOf("picture") < 0, topOf("board-card")];
  change();
  if (wasPassed) scrollBy(0, topOf("board-card") - before);
}

function fileOnShow() {
  const overlay = overlayOnShow();
  const picture = overlay ? fileOf(overlay) : (state.photo?.plain ?? new Blob());
  const name = state.view === "answer" ? state.mode : state.view;
  const extension = picture.type.split("/")[1]?.replace("jpeg", "jpg") ?? "jpg";
  return new File([picture], `inkdoku-${name}.${extension}`, { type: picture.type });
}

function share() {
  navigator.share({ files: [fileOnShow()] }).catch((error) => {
    if (error.name !== "AbortError") notify("Sharing didn’t work. Save the picture instead.");
  });
}
