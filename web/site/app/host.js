// The browser as the editor's platform: what `src/host/web/page.rs` calls.

import { isData, removeData, writeData } from "./data-folder.js";
import { begin, errands, forget } from "./errands.js";
import { files, list } from "./files.js";
import { lock, unlock } from "./locks.js";
import { canvas } from "./notices.js";
import { setJobs, wake } from "./slices.js";
import { deliver } from "./user-files.js";

export const editor = { isModified: false };

/** @param {(cause: string) => void} panicked */
export function installHost(panicked) {
  const castrale = {
    now: () => performance.now(),
    address: () => location.origin + location.pathname,
    wake,
    list,
    lock,
    unlock,
    begin,
    forget,
    panicked,
    size: (/** @type {string} */ path) => files.get(path)?.size,
    modified: (/** @type {string} */ path) => files.get(path)?.modified ?? 0,
    read: (/** @type {string} */ path) => files.get(path)?.bytes,
    answer: (/** @type {number} */ ticket) => errands.get(ticket)?.answer,
    share: (/** @type {number} */ ticket) => errands.get(ticket)?.share ?? 0,

    /** @type {(path: string, view: Uint8Array) => void} The view is of the editor's own memory. */
    write(path, view) {
      if (isData(path)) void writeData(path, view.slice());
      else deliver(path, view.slice());
    },

    /** @param {string} path */
    remove(path) {
      if (isData(path)) removeData(path);
      return files.delete(path);
    },

    /** @type {(title: string, lang: string, isModified: boolean, hasJobs: boolean, hasDialog: boolean) => void} */
    show(title, lang, isModified, hasJobs, hasDialog) {
      if (document.title !== title) document.title = title;
      if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
      canvas.toggleAttribute("data-dialog", hasDialog);
      editor.isModified = isModified;
      // A job that has ended waits for the dialog, and so for the user.
      setJobs(hasJobs && !hasDialog);
    },
  };
  Object.assign(globalThis, { castrale });
}
