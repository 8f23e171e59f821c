import { asProblem } from "../client.js";
import { find } from "../dom.js";
import { notify } from "../notices.js";
import { aboutProblem } from "../problems.js";

/**
 * Takes a promise because Safari lets a page copy only straight after a tap, before any request returns.
 * @param {Promise<string>} pending
 * @param {(text: string) => string} confirmation
 */
export async function copy(pending, confirmation) {
  const copied = write(pending).then(
    () => true,
    () => false,
  );
  try {
    const text = await pending;
    if (await copied) notify(confirmation(text));
    else offerToCopy(text);
  } catch (error) {
    notify(`Nothing was copied. ${aboutProblem(asProblem(error)).title}.`);
  }
}

/** @param {Promise<string>} pending */
async function write(pending) {
  const blob = pending.then((text) => new Blob([text], { type: "text/plain" }));
  blob.catch(() => null); // copy reports it
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/**
 * Without HTTPS or leave there is no clipboard, so the user copies by hand.
 * @param {string} text
 */
function offerToCopy(text) {
  const field = find("copy-text", HTMLTextAreaElement);
  field.value = text;
  find("copy-dialog", HTMLDialogElement).showModal();
  field.select();
}
