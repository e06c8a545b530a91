// Starts the editor, or the reading page of a player's link, and stands by in case it stops.

import init, { Tab, isLink } from "./castrale.js";
import { hasUnstoredLibrary, isStored, loadData, warnIfForbidden } from "./data-folder.js";
import { onLaterFiles, prepareExporter } from "./exporter.js";
import { download, files } from "./files.js";
import { editor, installHost } from "./host.js";
import { loadModule } from "./loading.js";
import { held, startLocks } from "./locks.js";
import { canvas, stop, uncover } from "./notices.js";
import { keepForOffline } from "./offline.js";
import { takeDrop } from "./pickers.js";
import { rest, stopSlices, wake } from "./slices.js";
import { isSaving, loadRecent } from "./user-files.js";
import { followBrowser } from "./words.js";

/** @typedef {import("./notices.js").Action} Action */

/** Of the worker, in milliseconds. */
const LONGEST_DOWNLOAD = 30_000;

const reload = () => location.reload();
let hasCrashed = false;

/** @param {unknown} cause */
function crash(cause) {
  if (hasCrashed) return;
  hasCrashed = true;
  stopSlices();
  const copy = [...held].map((lock) => files.get(lock.replace(/lock$/, "ron"))).find(Boolean);
  editor.isModified = copy !== undefined && !isStored(copy.path);
  if (!copy) return stop(["crashed"], [["reload", reload]], cause);
  /** @type {Action[]} */
  const actions = [["downloadCopy", () => download("castrale.ron", copy.bytes)]];
  if (isStored(copy.path)) actions.unshift(["recover", reload]);
  stop(["crashed", "copyKept"], actions, cause);
}

/** The id in `#open=ID`. It is taken out of the address, so that a reload comes back to the work. */
function takeWantedId() {
  const id = new URLSearchParams(location.hash.slice(1)).get("open");
  if (id) history.replaceState(null, "", location.pathname + location.search);
  return id?.replaceAll(/[/.]/g, "");
}

/**
 * Keys that the editor uses, and that the browser would also act on. It keeps the clipboard's,
 * which come back as events of their own, and those that reload, close or change the tab.
 * @param {KeyboardEvent} event
 */
function isEditorsKey({ key, ctrlKey, metaKey, altKey, target }) {
  if (altKey || (target instanceof Element && target.closest("dialog"))) return false;
  return ctrlKey || metaKey ? /^[^cvxrhmnqtw\d]$/i.test(key) : /^F(\d|10)$/.test(key);
}

/** @param {Tab} tab */
async function edit(tab) {
  await Promise.all([loadData().then(loadRecent), startLocks()]);
  const id = takeWantedId();
  await tab.edit(canvas, Boolean(id));
  /** @param {string | undefined} file */
  const open = (file) => file && !hasCrashed && tab.open(file);
  const keepCopy = () => hasCrashed || tab.keepCopy();
  open(id);
  warnIfForbidden();
  addEventListener("hashchange", () => (isLink(location.hash) ? reload() : open(takeWantedId())));
  addEventListener("keydown", (event) => !hasCrashed && isEditorsKey(event) && event.preventDefault(), true);
  addEventListener("dragover", (event) => event.preventDefault());
  /** @param {DragEvent} event */
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.dataTransfer) void takeDrop(event.dataTransfer).then(open);
  };
  addEventListener("drop", drop, true);
  document.addEventListener("visibilitychange", () => document.hidden && keepCopy());
  addEventListener("beforeunload", (event) => {
    keepCopy();
    if (editor.isModified || isSaving() || hasUnstoredLibrary()) event.preventDefault();
  });
}

/** @param {Tab} tab */
async function readLink(tab) {
  await loadData();
  await tab.read(canvas, location.hash);
  addEventListener("hashchange", reload);
}

async function load() {
  installHost(crash);
  await init({ module_or_path: await loadModule("castrale.bin") });
}

async function start() {
  followBrowser();
  // Now, since it is slow to start. egui smooths its own edges, and has no depth.
  const plain = { antialias: false, depth: false, alpha: false };
  if (!(canvas.getContext("webgl2", plain) ?? canvas.getContext("webgl", plain))) {
    return stop(["noWebGl"], [["reload", reload]], "");
  }
  try {
    await load();
  } catch (cause) {
    return stop(["cannotLoad"], [["reload", reload]], cause);
  }
  // Running out of memory or of stack is no panic.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) crash(error);
  });
  try {
    const tab = new Tab();
    onLaterFiles((later) => hasCrashed || tab.takeLaterFiles(later));
    await (isLink(location.hash) ? readLink : edit)(tab);
  } catch (cause) {
    return hasCrashed || stop(["noWebGl"], [["reload", reload]], cause);
  }
  canvas.addEventListener("webglcontextlost", () => crash("WebGL context lost"));
  if (!hasCrashed) uncover();
  wake();
  // Neither may slow the first map. In this order, the worker's code is downloaded once.
  await rest();
  addEventListener("online", prepareExporter);
  await Promise.race([prepareExporter(), new Promise((resolve) => setTimeout(resolve, LONGEST_DOWNLOAD))]);
  await keepForOffline();
}

await start();
