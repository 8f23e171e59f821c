// Getting a photo ready to send and to show.

import { html } from "./dom.js";

/**
 * @typedef {object} Photo
 * @property {Blob} upload
 * @property {HTMLImageElement | null} original Null where the browser cannot show the format; the server may still read it.
 * @property {HTMLImageElement | null} cropSource The original, or else the server's picture of its reading.
 */

// At 2400 px, a grid that spans a fifth of the photo still has 50 px to a cell.
export const longestSide = 2400;
const largestUntouched = 1_500_000; // bytes
const quality = 0.88;

// Safari would show these, but only their first page.
const pagedTypes = ["application/pdf", "image/tiff"];

/**
 * @param {string} url
 * @returns {Promise<HTMLImageElement | null>} Null if the browser cannot decode it.
 */
export function loadImage(url) {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    image.src = url;
  });
}

/**
 * @param {Blob} upload
 * @returns {Promise<Photo>}
 */
export async function showablePhoto(upload) {
  const url = URL.createObjectURL(upload);
  const original = pagedTypes.includes(upload.type) ? null : await loadImage(url);
  if (!original) URL.revokeObjectURL(url);
  return { upload, original, cropSource: original };
}

/**
 * Shrinks a photo that is larger than the server needs.
 * @param {File} file
 * @returns {Promise<Photo>}
 */
export async function preparePhoto(file) {
  const photo = await showablePhoto(file);
  const { original } = photo;
  if (!original) return photo;
  const { naturalWidth: width, naturalHeight: height } = original;
  // In other formats, browsers may ignore an orientation tag that the server obeys, and crops would miss their cells.
  const usual = file.type === "image/jpeg" || file.type === "image/png";
  if (usual && Math.max(width, height) <= longestSide && file.size <= largestUntouched) return photo;
  const shrunk = await toJPEG(original, { width, height }, longestSide);
  if (!shrunk) return photo;
  releasePhoto(photo);
  return showablePhoto(shrunk);
}

/** @param {Photo | null} photo */
export function releasePhoto(photo) {
  if (photo?.original) URL.revokeObjectURL(photo.original.src);
}

/**
 * @param {CanvasImageSource} picture
 * @param {import("./types.js").Dimensions} size
 * @param {number} longest The most pixels on its longer side.
 * @returns {Promise<Blob | null>} Null if the browser is out of memory.
 */
export async function toJPEG(picture, size, longest) {
  const scale = Math.min(1, longest / Math.max(size.width, size.height));
  const [width, height] = [Math.round(size.width * scale), Math.round(size.height * scale)];
  const canvas = html("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (!context) return null;
  context.fillStyle = "white"; // JPEG would turn transparency black
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
}
