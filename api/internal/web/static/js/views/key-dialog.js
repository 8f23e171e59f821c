// Asking for the API key. The dialog opens for something that the user has just asked for, and never over their typing.

import { asProblem } from "../client.js";
import { find } from "../dom.js";
import { recall, remember } from "../settings.js";

/** Takes the key from a link that ends in #key=KEY, and out of the address, where it could be seen or passed on. */
export function takeKeyFromAddress() {
  const key = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("key");
  if (key === null) return;
  if (/^[!-~]+$/.test(key)) remember("key", key); // anything else cannot go in a header
  history.replaceState(history.state, "", location.pathname + location.search);
}

/**
 * Makes a request, and again for as long as the server wants a key and the user gives one.
 * @template T
 * @param {() => Promise<T>} request
 * @returns {Promise<T>}
 */
export async function withKey(request) {
  try {
    return await request();
  } catch (error) {
    if (asProblem(error).code === "unauthorized" && (await askForKey())) return withKey(request);
    throw error;
  }
}

/**
 * Asks for the API key, and remembers it.
 * @returns {Promise<boolean>} False if the user declines.
 */
export function askForKey() {
  const dialog = find("key-dialog", HTMLDialogElement);
  const field = find("key", HTMLInputElement);
  if (!dialog.open) {
    find("key-text").textContent = recall("key")
      ? "That key was refused. Check it, and enter it again."
      : "Ask whoever runs it for one. It is kept on this device, so you enter it once.";
    find("key-cancel").onclick = () => dialog.close();
    field.value = dialog.returnValue = "";
    dialog.showModal();
  }
  return new Promise((resolve) => {
    const finish = () => {
      const given = dialog.returnValue === "save";
      if (given) remember("key", field.value.trim());
      resolve(given);
    };
    dialog.addEventListener("close", finish, { once: true });
  });
}
