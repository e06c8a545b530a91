// Makes exports, with Castrale's code less the window.

import { loadModule } from "./loading.js";
import init, { exchangeFiles, exportOrder } from "./publisher.js";

/** In milliseconds. The page shows progress less often still. */
const BETWEEN_NEWS = 200;
let nextNews = 0;

/** The part of `host.js` that an export calls. */
const castrale = {
  /** @param {number} share */
  advanced(share) {
    if (performance.now() < nextNews) return;
    nextNews = performance.now() + BETWEEN_NEWS;
    postMessage({ share });
  },
  /** @type {(path: string, view: Uint8Array) => void} */
  write(path, view) {
    const bytes = view.slice();
    postMessage({ path, bytes }, { transfer: [bytes.buffer] });
  },
  panicked: console.error,
};
Object.assign(globalThis, { castrale });

/** @param {MessageEvent<{ module?: WebAssembly.Module, files: Uint8Array }>} event */
onmessage = async ({ data: { module, files } }) => {
  try {
    module ??= await loadModule("publisher.bin");
    const { memory } = await init({ module_or_path: module });
    const laterFiles = exchangeFiles(files);
    onmessage = ({ data: { order } }) => postMessage({ report: exportOrder(order), memory: memory.buffer.byteLength });
    postMessage({ module, laterFiles }, { transfer: [laterFiles.buffer] });
  } catch (cause) {
    console.warn("Exports are not ready:", cause);
    postMessage({});
  }
};
