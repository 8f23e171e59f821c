// The ways in: camera, file, drop, paste, the sample and typing.

import { openPhoto, openSample, typeIn } from "../actions.js";
import { parseGrid } from "../cells.js";
import { find } from "../dom.js";
import { toast } from "./toast.js";

export const takePhoto = () => find(matchMedia("(pointer: fine)").matches ? "chooser" : "camera").click();
export const choosePhoto = () => find("chooser").click();

export function mountIntake() {
  for (const input of [find("camera", HTMLInputElement), find("chooser", HTMLInputElement)]) {
    input.addEventListener("change", () => {
      const file = input.files?.[0];
      input.value = ""; // so that the same file can be chosen again
      if (file) openPhoto(file);
    });
  }
  for (const button of document.querySelectorAll("[data-take-photo]")) button.addEventListener("click", takePhoto);
  find("choose").addEventListener("click", choosePhoto);
  find("type-in").addEventListener("click", () => typeIn(9));
  find("sample").addEventListener("click", () =>
    openSample().catch(() => toast("The sample didn’t load. Check that you are online.")),
  );
  addEventListener("paste", paste);
  acceptDrops();
}

/** @param {ClipboardEvent} event */
function paste({ clipboardData, target }) {
  if (!clipboardData || (target instanceof Element && target.closest("dialog, #cage-sum"))) return;
  const [file] = clipboardData.files;
  const digits = parseGrid(clipboardData.getData("text"));
  if (file) openPhoto(file);
  else if (digits) typeIn(Math.sqrt(digits.length), digits);
  else toast("Paste a photo, or a puzzle as digits and dots.");
}

function acceptDrops() {
  const cover = find("drop-cover");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    cover.hidden = false;
  });
  cover.addEventListener("dragleave", () => {
    cover.hidden = true;
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    cover.hidden = true;
    const file = event.dataTransfer?.files[0];
    if (file) openPhoto(file);
  });
}
