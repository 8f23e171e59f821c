import { find } from "../dom.js";
import { toast } from "./toast.js";

/**
 * Takes a promise because Safari lets a page copy only straight after a tap, before any request returns.
 * @param {Promise<string>} pending
 * @param {string} confirmation
 */
export async function copy(pending, confirmation) {
  const copied = write(pending).then(
    () => true,
    () => false,
  );
  const text = await pending.catch(() => null);
  if (text === null) toast("That didn’t load. Check that you are online, then try again.");
  else if (await copied) toast(confirmation);
  else offerToCopy(text);
}

/** @param {Promise<string>} pending */
async function write(pending) {
  const item = new ClipboardItem({ "text/plain": pending.then((text) => new Blob([text], { type: "text/plain" })) });
  await navigator.clipboard.write([item]);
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
