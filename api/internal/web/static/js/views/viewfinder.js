// The camera's screen: the live picture with the grid outlined, and advice until the shot takes itself.

import { awaitSteadyGrid, startCamera, takeFrame } from "../camera.js";
import { Problem } from "../client.js";
import { find, setText, svg } from "../dom.js";
import { openPhoto } from "../open.js";
import { aboutProblem } from "../problems.js";
import { state, watch } from "../store.js";
import { choosePhoto, useCameraApp } from "./inputs.js";
import { withKey } from "./key-dialog.js";

/** @import {Located} from "../types.js" */

/** @type {Record<string, string>} Short enough to read at a glance. For any other reason the server's words are shown. */
const advice = {
  not_found: "Point at a sudoku",
  small: "Come closer",
  dark: "More light, please",
  blurry: "Hold still, or back off a little",
  cut_off: "Get the whole grid in view",
};

/** @type {Record<string, string>} By the name of the browser's error. */
const refusals = {
  NotAllowedError: "This page may not use the camera. Allow it in the browser’s settings, or use a photo.",
  NotFoundError: "There is no camera here. Use a photo instead.",
};

const video = find("video", HTMLVideoElement);
const screen = find("camera");

/** @type {AbortController | null} */
let session = null;

export function mountViewfinder() {
  find("camera-close").addEventListener("click", () => history.back());
  find("camera-choose").addEventListener("click", choosePhoto);
  find("camera-app").addEventListener("click", useCameraApp);
  find("shutter").addEventListener("click", shoot);
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && session && !document.querySelector("dialog[open]")) history.back();
  });
  const follow = () => {
    const wanted = state.screen === "camera" && !document.hidden && !state.choosingFile;
    if (wanted === (session !== null)) return;
    session?.abort();
    session = wanted ? new AbortController() : null;
    if (session) run(session.signal);
  };
  document.addEventListener("visibilitychange", follow);
  watch(follow);
}

/** @param {AbortSignal} signal */
async function run(signal) {
  tell("starting", "Starting the camera");
  try {
    await startCamera(video, signal);
    tell("seeking", advice.not_found);
    await withKey(() => awaitSteadyGrid(video, signal, show));
    if (!signal.aborted) await shoot();
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof Problem) show(error);
    else
      tell(
        "refused",
        refusals[/** @type {Error} */ (error).name] ?? "The camera won’t start. Another app may have it.",
      );
  }
}

async function shoot() {
  const during = session;
  const frame = await takeFrame(video);
  // The shutter and a steady grid may come together.
  if (frame && during && session === during) openPhoto(new File([frame], "Photo", { type: frame.type }));
}

/**
 * @param {"starting" | "seeking" | "ready" | "refused"} phase
 * @param {string} text
 */
function tell(phase, text) {
  screen.dataset.phase = phase;
  setText(find("camera-advice"), text);
  find("shutter", HTMLButtonElement).disabled = phase === "starting" || phase === "refused";
  find("camera-outline", SVGSVGElement).replaceChildren();
}

/** @param {Located | Problem} seen */
function show(seen) {
  if (seen instanceof Problem) return tell("seeking", `${aboutProblem(seen).title}. The shutter still works.`);
  const { image, grids, ready, reason = "", detail = advice.not_found } = seen;
  tell(ready ? "ready" : "seeking", ready ? "Hold still" : (advice[reason] ?? detail));
  const outline = find("camera-outline", SVGSVGElement);
  outline.setAttribute("viewBox", `0 0 ${image.width} ${image.height}`);
  outline.append(...grids.map(({ corners }) => svg("polygon", { points: corners.join(" ") })));
}
