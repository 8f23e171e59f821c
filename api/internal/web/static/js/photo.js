// The photo of the work in hand: loading it, and shrinking it to send.

import { html } from "./dom.js";
import { keptPhoto } from "./kept-photos.js";
import { plainIdOf } from "./saved-work.js";
import { state, update, watch } from "./store.js";

/** @import {Dimensions} from "./types.js" */

/**
 * @typedef {object} Photo
 * @property {Blob | null} file What is sent. Null if the browser no longer has it.
 * @property {Blob | null} plain What is shown: the file, or the server's JPEG of one that the browser cannot show.
 * @property {HTMLImageElement | null} image That, decoded.
 */

// What a photo is shrunk to. docs/page.md has the measurement.
const uploadSide = 1600;
const quality = 0.8;
const largestUntouched = 400_000; // bytes

// Safari would show these, but only their first page.
const pagedTypes = ["application/pdf", "image/tiff"];

/** Keeps state.photo that of the work in hand. It is null while it loads. */
export function followPhoto() {
  let wanted = "";
  /** @type {HTMLImageElement | null | undefined} */
  let shown;
  watch(async () => {
    if (shown && shown !== state.photo?.image) URL.revokeObjectURL(shown.src);
    shown = state.photo?.image;
    const { photoId } = state;
    const plainId = photoId ? plainIdOf(state) : "";
    if (plainId === wanted) return;
    wanted = plainId;
    update({ photo: null });
    if (!photoId) return;
    const photo = await photoOf(await keptPhoto(photoId), await keptPhoto(plainId));
    if (plainId === wanted) update({ photo });
  });
}

/**
 * @param {Blob | null} file
 * @param {Blob | null} [plain]
 * @returns {Promise<Photo>}
 */
export async function photoOf(file, plain) {
  const showable = plain ?? (file && !pagedTypes.includes(file.type) ? file : null);
  const image = showable && (await decode(showable));
  return { file, plain: image && showable, image };
}

/**
 * @param {Blob} file
 * @returns {Promise<HTMLImageElement | null>} Null if the browser cannot show the format.
 */
function decode(file) {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => {
      URL.revokeObjectURL(image.src);
      resolve(null);
    };
    image.src = URL.createObjectURL(file);
  });
}

/**
 * @param {Photo} photo
 * @param {number} [enlargement] Of the usual size.
 * @returns {Promise<Blob | null>} A copy to send in its place, unless the file is best sent as it is.
 */
export async function smallerCopy({ file, image }, enlargement = 1) {
  if (!file || !image) return null;
  const size = { width: image.naturalWidth, height: image.naturalHeight };
  const side = uploadSide * enlargement;
  const gainsLittle = file.size <= largestUntouched || (enlargement > 1 && Math.max(size.width, size.height) <= side);
  return gainsLittle && (await isSeenAlike(file)) ? null : toJPEG(image, size, side);
}

/**
 * A browser may ignore an orientation tag outside a JPEG. The server obeys it, and crops would miss their cells.
 * @param {Blob} file
 */
async function isSeenAlike(file) {
  return file.type === "image/jpeg" || (file.type === "image/png" && !(await file.text()).includes("eXIf"));
}

/**
 * @param {CanvasImageSource} picture
 * @param {Dimensions} size
 * @param {number} longest The most pixels on its longer side.
 * @returns {Promise<Blob | null>} Null if the browser is out of memory.
 */
export async function toJPEG(picture, size, longest) {
  const wanted = Math.min(1, longest / Math.max(size.width, size.height));
  const scale = Math.max(wanted, 0.5); // Firefox and WebKit lose thin lines in a shrink by more than half
  const [width, height] = [Math.round(size.width * scale), Math.round(size.height * scale)];
  const canvas = html("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (!context) return null;
  context.fillStyle = "white"; // JPEG would turn transparency black
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  if (scale > wanted) return toJPEG(canvas, { width, height }, longest);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
}
