// The live camera: it shows the server small frames, one at a time, until a grid has held still.

import { Problem, post } from "./client.js";
import { toJPEG } from "./photo.js";

/** @import {Located} from "./types.js" */

const shotSide = 2400; // px; a grid that spans a fifth of it still has 50 px to a cell
const frameSide = 640; // px; enough to find a grid in, at some 50 KB
const framePause = 150; // ms between an answer and the next frame, to spare the battery
const troublePause = 2000; // ms before trying a server again that did not take a frame
const steadyFrames = 3; // about half a second, in which a phone also finds its focus
const steadyDrift = 0.025; // of the frame's longer side; a hand that means to be still moves less between frames

/** Browsers give a page the camera only over HTTPS or on localhost. */
export const hasCamera = () => Boolean(navigator.mediaDevices?.getUserMedia);

/**
 * Plays the rear camera in a video until the signal aborts.
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 */
export async function startCamera(video, signal) {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: 2560 }, height: { ideal: 1920 } },
  });
  const stop = () => {
    for (const track of stream.getTracks()) track.stop();
    if (video.srcObject === stream) video.srcObject = null;
  };
  if (signal.aborted) stop();
  signal.throwIfAborted();
  signal.addEventListener("abort", stop);
  video.srcObject = stream;
  await video.play();
}

/**
 * @param {HTMLVideoElement} video
 * @param {number} [longest]
 */
export function takeFrame(video, longest = shotSide) {
  return toJPEG(video, { width: video.videoWidth, height: video.videoHeight }, longest);
}

/**
 * Reports what each frame shows, and returns once a grid is steady or the signal has aborted.
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 * @param {(seen: Located | Problem) => void} report
 * @throws {Problem} If the server wants a key that the user does not give.
 */
export async function awaitSteadyGrid(video, signal, report) {
  /** @type {Located[]} */
  let steady = [];
  while (steady.length < steadyFrames) {
    const seen = await locate(video, signal);
    if (signal.aborted) return;
    report(seen);
    if (seen instanceof Problem || !seen.ready) steady = [];
    else
      steady = steady.length > 0 && drift(steady[steady.length - 1], seen) <= steadyDrift ? [...steady, seen] : [seen];
    const pause = seen instanceof Problem ? Math.max(troublePause, seen.retryAfter * 1000) : framePause;
    if (steady.length < steadyFrames) await new Promise((resume) => setTimeout(resume, pause));
  }
}

/**
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 * @returns {Promise<Located | Problem>}
 */
async function locate(video, signal) {
  const frame = await takeFrame(video, frameSide);
  if (!frame) return new Problem("internal");
  return post("v1/locate", frame, { signal }).catch((error) => {
    if (error instanceof Problem && error.code !== "unauthorized") return error;
    throw error;
  });
}

/**
 * How far the first grid has moved. Corners are matched by nearness, since no digit was read to tell which way is up.
 * @param {Located} before
 * @param {Located} now
 */
function drift(before, now) {
  const earlier = before.grids.flatMap(({ corners }) => corners);
  const moves = now.grids[0].corners.map(([x, y]) => Math.min(...earlier.map(([u, v]) => Math.hypot(x - u, y - v))));
  return Math.max(...moves) / Math.max(now.image.width, now.image.height);
}
