// Getting a photo ready to send, and cutting pieces out of it.

import { html } from "./dom.js";

/** @import {Corners, Scan} from "./types.js" */

/**
 * @typedef {object} Photo
 * @property {string} name
 * @property {Blob} upload
 * @property {HTMLImageElement | null} original Null where the browser cannot show the format; the server may still read it.
 * @property {HTMLImageElement | null} cropSource The original, or else the server's picture of its reading.
 */

// At 2400 px, a grid that spans a fifth of the photo still has 50 px to a cell.
const longestSide = 2400;
const largestUntouched = 1_500_000; // bytes
const quality = 0.88;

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
 * @param {File} file
 * @returns {Promise<Photo>}
 */
export async function preparePhoto(file) {
  const url = URL.createObjectURL(file);
  const original = await loadImage(url);
  if (!original) URL.revokeObjectURL(url);
  const upload = (original && (await shrink(file, original))) ?? file;
  return { name: file.name, upload, original, cropSource: original };
}

/** @param {Photo | null} photo */
export function releasePhoto(photo) {
  if (photo?.original) URL.revokeObjectURL(photo.original.src);
}

/**
 * @param {File} file
 * @param {HTMLImageElement} image
 * @returns {Promise<Blob | null>} Null if the file is as well sent as it is.
 */
async function shrink(file, image) {
  const scale = Math.min(1, longestSide / Math.max(image.naturalWidth, image.naturalHeight));
  // In other formats, browsers may ignore an orientation tag that the server obeys, and crops would miss their cells.
  const usual = file.type === "image/jpeg" || file.type === "image/png";
  if (usual && scale === 1 && file.size <= largestUntouched) return null;
  const width = Math.round(image.naturalWidth * scale);
  const height = Math.round(image.naturalHeight * scale);
  const canvas = html("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (!context) return null;
  context.fillStyle = "white"; // JPEG would turn transparency black
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
}

/**
 * Cuts out a cell or a grid, upright, with a little of its surroundings.
 * @param {Photo | null} photo
 * @param {Scan | null} scan
 * @param {Corners} corners In the pixels of scan.image.
 */
export function crop(photo, scan, corners) {
  const side = 168;
  const margin = 14;
  const canvas = html("canvas", { class: "crop", width: side, height: side, "aria-hidden": "true" });
  const context = canvas.getContext("2d");
  if (!context || !scan || !photo?.cropSource) return canvas;

  const [a, b, c, d] = corners;
  const axis = (/** @type {0 | 1} */ i) => ({
    across: (b[i] - a[i] + c[i] - d[i]) / 2,
    down: (d[i] - a[i] + c[i] - b[i]) / 2,
    centre: (a[i] + b[i] + c[i] + d[i]) / 4,
  });
  const [x, y] = [axis(0), axis(1)];
  const toPhoto = new DOMMatrix([x.across, y.across, x.down, y.down, x.centre, y.centre]);
  const toCanvas = new DOMMatrix().translate(side / 2, side / 2).scale(side - 2 * margin);
  context.setTransform(toCanvas.multiply(toPhoto.inverse()));
  context.imageSmoothingQuality = "high";
  context.drawImage(photo.cropSource, 0, 0, scan.image.width, scan.image.height);
  return canvas;
}
