// Runs the editor's background work between frames, and marks the canvas busy meanwhile.

import { runSlice } from "./castrale.js";
import { canvas } from "./notices.js";

/** Milliseconds of work after which the browser has its turn. */
const TURN = 8;

// Unlike a timer, a message is not delayed in a hidden tab.
const { port1, port2 } = new MessageChannel();
let hasSlices = false;
let hasJobs = false;
let onRest = () => {};

export function wake() {
  canvas.ariaBusy = "true";
  if (!hasSlices) port2.postMessage(null);
  hasSlices = true;
}

/** @param {boolean} has Whether the user waits for something, if only for a worker. */
export function setJobs(has) {
  if (has !== hasJobs) wake();
  hasJobs = has;
}

export function stopSlices() {
  port1.close();
}

/** The frame that shows a result may order more work. */
function restAfterFrames(frames = 3) {
  if (hasSlices || hasJobs) return;
  if (frames > 0) return void requestAnimationFrame(() => restAfterFrames(frames - 1));
  canvas.ariaBusy = "false";
  onRest();
}

/** Ends when the work that is under way has all been done and shown. @returns {Promise<void>} */
export const rest = () => new Promise((resolve) => (onRest = resolve));

port1.onmessage = () => {
  const end = performance.now() + TURN;
  while (runSlice()) {
    if (performance.now() > end) return port2.postMessage(null);
  }
  hasSlices = false;
  restAfterFrames();
};
