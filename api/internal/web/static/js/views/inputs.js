// The ways in: camera, file, drop, paste, the samples and typing.

import { hasCamera } from "../camera.js";
import { asProblem } from "../client.js";
import { find, setText } from "../dom.js";
import { show } from "../navigation.js";
import { notify } from "../notices.js";
import { openPhoto, openSample, openText, passOnChoices, typeIn } from "../open.js";
import { aboutProblem } from "../problems.js";
import { state, update } from "../store.js";
import { withKey } from "./key-dialog.js";

export const choosePhoto = () => askForFile("chooser");
export const useCameraApp = () => askForFile("camera-input");

/** @param {string} id */
function askForFile(id) {
  if (state.screen === "work") passOnChoices();
  update({ choosingFile: true });
  find(id).click();
}

export function takePhoto() {
  if (state.screen === "work") passOnChoices();
  if (matchMedia("(pointer: fine)").matches) choosePhoto();
  else if (hasCamera()) show("camera");
  else useCameraApp();
}

export function mountInputs() {
  for (const input of [find("camera-input", HTMLInputElement), find("chooser", HTMLInputElement)]) {
    input.addEventListener("change", () => {
      const files = [...(input.files ?? [])];
      input.value = ""; // so that the same file can be chosen again
      openFiles(files);
      update({ choosingFile: false });
    });
    input.addEventListener("cancel", () => update({ choosingFile: false }));
  }
  // Older browsers don't say when a chooser is cancelled.
  addEventListener("pointerdown", () => state.choosingFile && update({ choosingFile: false }));
  for (const button of document.querySelectorAll("[data-take-photo]")) button.addEventListener("click", takePhoto);
  find("choose").addEventListener("click", choosePhoto);
  find("webcam").hidden = !hasCamera();
  find("webcam").addEventListener("click", () => show("camera"));
  find("type-in").addEventListener("click", () => typeIn(9));
  const sample = (/** @type {string} */ name, /** @type {string} */ title) =>
    openSample(name, title).catch(() => notify("The sample didn’t load. Check that you are online."));
  find("sample").addEventListener("click", () =>
    sample(state.nextMode === "check" ? "handwritten" : "puzzle", "Sample puzzle"),
  );
  find("killer-sample").addEventListener("click", () => sample("killer", "Sample killer"));
  acceptPastes();
  acceptDrops();
}

/** @param {File[]} files */
function openFiles([file, ...others]) {
  if (!file) return;
  if (others.length > 0) notify(`One at a time: this is ${file.name}.`);
  const isPuzzleFile = /^text\/|\/(json|xml)$/.test(file.type) || /\.(sdk|sdm|ss|opensudoku)$/i.test(file.name);
  if (isPuzzleFile) paste(file);
  else openPhoto(file);
}

const dialog = find("paste-dialog", HTMLDialogElement);
const field = find("paste-text", HTMLTextAreaElement);

let parsing = new AbortController();

/**
 * Text that is refused stays in the dialog, with the reason, to be mended.
 * @param {string | File} text
 */
async function paste(text) {
  parsing.abort();
  parsing = new AbortController();
  const { signal } = parsing;
  setText(find("paste-open"), "Opening…");
  try {
    await withKey(() => openText(text, signal));
    dialog.close();
  } catch (error) {
    const problem = asProblem(error);
    if (signal.aborted) return;
    const { title, text: reason } = aboutProblem(problem);
    const complaint = problem.code === "bad_request" ? reason : `${title}. ${reason}`;
    askForText(text instanceof File ? await text.text() : text, complaint);
  }
}

/**
 * @param {string} text
 * @param {string} complaint
 */
function askForText(text, complaint) {
  field.value = text;
  setText(find("paste-open"), "Open");
  setText(find("paste-error"), complaint);
  if (!dialog.open) dialog.showModal();
}

function acceptPastes() {
  find("paste").addEventListener("click", () => askForText("", ""));
  find("paste-cancel").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.open || parsing.abort());
  find("paste-clipboard").hidden = !navigator.clipboard?.readText;
  find("paste-clipboard").addEventListener("click", () =>
    navigator.clipboard
      .readText()
      .then(paste, () => askForText(field.value, "The browser won’t allow that. Paste into the field instead.")),
  );
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    paste(field.value);
  });
  addEventListener("paste", ({ clipboardData, target }) => {
    if (!clipboardData) return;
    const inField = target instanceof Element && target.closest("dialog, input[type=text]");
    if (clipboardData.files.length > 0) {
      dialog.close();
      openFiles([...clipboardData.files]);
    } else if (!inField) paste(clipboardData.getData("text"));
  });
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
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    cover.hidden = true;
    openFiles([...event.dataTransfer.files]);
  });
}
