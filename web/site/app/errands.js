// What the editor asks of the page and must wait for. It holds a ticket for each.

import { resume } from "./castrale.js";
import { exportInWorker, rehearse } from "./exporter.js";
import { files } from "./files.js";
import { chooseToOpen, chooseToSave } from "./pickers.js";
import { refresh } from "./user-files.js";

/** @typedef {{ share: number, answer?: string, stop?: () => void }} Errand */

/** @type {Map<number, Errand>} */
export const errands = new Map();
let tickets = 0;

/**
 * Puts a file of this edition's folder where the editor can read it, and says where.
 * @param {string} name
 */
async function fetchOwn(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) return "";
  const [path, bytes] = [`/edition/${name}`, new Uint8Array(await response.arrayBuffer())];
  files.set(path, { path, bytes, size: bytes.length, modified: 0 });
  return path;
}

/**
 * @param {"open" | "save" | "refresh" | "fetch" | "export" | "rehearse"} kind
 * @param {string} order
 */
export function begin(kind, order) {
  /** @type {Errand} */
  const errand = { share: 0 };
  const ways = {
    open: () => chooseToOpen(JSON.parse(order)),
    save: () => chooseToSave(JSON.parse(order)),
    refresh: () => refresh(order).then(() => ""),
    fetch: () => fetchOwn(order),
    export: () => exportInWorker(order, errand),
    rehearse: () => rehearse(order),
  };
  // Later, since the editor is in the middle of a call. An empty answer is Cancel, or failure.
  void Promise.resolve()
    .then(ways[kind])
    .catch(() => "")
    .then((answer) => {
      errand.answer = answer;
      resume();
    });
  errands.set(++tickets, errand);
  return tickets;
}

/** @param {number} ticket */
export function forget(ticket) {
  errands.get(ticket)?.stop?.();
  errands.delete(ticket);
}
