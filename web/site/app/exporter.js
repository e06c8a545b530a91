// Makes exports in a worker, which is started ahead of time. Ending it is Cancel.

import { firstFiles, resume } from "./castrale.js";
import { deliver } from "./user-files.js";

/** @typedef {import("./errands.js").Errand} Errand */
/** @typedef {{ worker: Worker, isReady: Promise<boolean> }} Exporter */

/** A worker's memory never shrinks, so one that has grown past this is not kept for the next export. */
const MOST_IDLE_BYTES = 128 << 20;
/** In milliseconds. */
const LONGEST_REHEARSAL = 3000;

/** The first worker fetches it for all the others. @type {WebAssembly.Module | undefined} */
let module;
/** @type {Exporter | undefined} */
let idle;
/** @type {Errand | undefined} */
let rehearsal;
/** @type {(files: Uint8Array) => void} */
let takeLaterFiles = () => {};

/** The worker's code comes with the files that no first map needs. @param {typeof takeLaterFiles} take */
export function onLaterFiles(take) {
  takeLaterFiles = take;
}

/** @returns {Exporter} */
function start() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const files = firstFiles();
  worker.postMessage({ module, files }, [files.buffer]);
  const isReady = new Promise((resolve) => {
    worker.onerror = () => resolve(false);
    worker.onmessage = ({ data }) => {
      if (data.module && !module) takeLaterFiles(data.laterFiles);
      module ??= data.module;
      resolve(Boolean(data.module));
    };
  });
  return { worker, isReady };
}

/** Ends when a worker is ready, or could not be loaded. The next export then tries again. */
export async function prepareExporter() {
  const exporter = (idle ??= start());
  if (await exporter.isReady) return;
  exporter.worker.terminate();
  if (idle === exporter) idle = undefined;
}

/**
 * @param {string} order
 * @param {Errand} errand
 * @param {typeof deliver} take
 * @returns {Promise<string>}
 */
async function run(order, errand, take) {
  const exporter = idle ?? start();
  const { worker } = exporter;
  idle = undefined;
  errand.stop = () => {
    errand.stop = undefined;
    worker.terminate();
    void prepareExporter();
  };
  if (!(await exporter.isReady)) return "unreachable";
  worker.postMessage({ order });
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event.error);
    };
    worker.onmessage = ({ data }) => {
      if ("share" in data) errand.share = data.share;
      else if ("bytes" in data) take(data.path, data.bytes);
      else {
        if (data.memory <= MOST_IDLE_BYTES && !idle) [idle, errand.stop] = [exporter, undefined];
        resolve(data.report);
      }
      resume();
    };
  });
}

/**
 * Once a visit: the browser keeps the code that it has optimised for every later worker.
 * @param {string} order
 */
export async function rehearse(order) {
  // Stopping a worker that is still fetching the code would waste the download.
  if (rehearsal || !module) return "";
  rehearsal = { share: 0 };
  const stop = () => rehearsal?.stop?.();
  setTimeout(stop, LONGEST_REHEARSAL);
  return run(order, rehearsal, () => {}).finally(stop);
}

/**
 * @param {string} order
 * @param {Errand} errand
 */
export function exportInWorker(order, errand) {
  rehearsal?.stop?.();
  rehearsal ??= { share: 1 };
  return run(order, errand, deliver);
}
