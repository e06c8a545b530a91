// Makes exports in a worker, which is started ahead of time. Ending it is Cancel.

import { firstFiles, resume } from "./castrale.js";
import { deliver } from "./user-files.js";

/** @typedef {import("./errands.js").Errand} Errand */
/** @typedef {{ worker: Worker, isReady: Promise<boolean>, end: () => void }} Exporter */

/** A worker's memory never shrinks, so one that has grown past this is not kept for the next export. */
const MOST_IDLE_BYTES = 128 << 20;
/** In milliseconds. */
const LONGEST_REHEARSAL = 3000;
const LONGEST_PAUSE = 60_000;

/** The first worker fetches it for all the others. @type {WebAssembly.Module | undefined} */
let module;
/** @type {Exporter | undefined} */
let idle;
/** @type {Errand | undefined} */
let rehearsal;
let [retry, pause] = [0, 1000];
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
  /** @type {(isReady: boolean) => void} */
  let settle;
  const isReady = new Promise((resolve) => (settle = resolve));
  const end = () => {
    worker.terminate();
    settle(false);
  };
  worker.onerror = end;
  worker.onmessage = ({ data }) => {
    if (!data.module) return end();
    settle(true);
    if (module) return;
    module = data.module;
    takeLaterFiles(data.laterFiles);
  };
  return { worker, isReady, end };
}

/** Ends when a worker is ready, or could not be loaded. It then tries again, ever less often. */
export async function prepareExporter() {
  clearTimeout(retry);
  const exporter = (idle ??= start());
  if ((await exporter.isReady) || idle !== exporter) return;
  idle = undefined;
  retry = setTimeout(prepareExporter, (pause = Math.min(2 * pause, LONGEST_PAUSE)));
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
    exporter.end();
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

/** @param {string} order Its files are thrown away. */
export function rehearse(order) {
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
  return run(order, errand, deliver);
}
