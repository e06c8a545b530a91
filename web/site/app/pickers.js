// Asking for a file. Each answer is a path, or nothing for Cancel.

import { endingOf } from "./files.js";
import { buttons, canvas, element } from "./notices.js";
import { COMPANIONS, isDocument, pathFor, read, takeIn } from "./user-files.js";
import { say } from "./words.js";

/** @typedef {{ name: string, endings: string[] }} Kind */
/** @typedef {{ title: string, kinds: Kind[], name: string, several: boolean }} FileRequest */

/** @param {string[]} endings */
const dotted = (endings) => endings.map((ending) => /** @type {const} */ (`.${ending}`));

/** @param {Kind} kind */
const pickerType = ({ name, endings }) => ({
  description: name,
  accept: { "application/x-castrale": dotted(endings) },
});

/** @param {unknown} error */
const isCancel = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {FileRequest} request */
export async function chooseToOpen({ kinds, several }) {
  const endings = kinds.flatMap((kind) => kind.endings);
  // Only a document is ever saved back, and so needs a handle.
  if (endings.includes("ron") && "showOpenFilePicker" in window) {
    try {
      const [handle] = await showOpenFilePicker({ types: kinds.map(pickerType) });
      return await takeIn([{ file: await handle.getFile(), handle }]);
    } catch (error) {
      if (isCancel(error)) return "";
    }
  }
  const isTiled = endings.includes("tmx");
  const multiple = several || isTiled;
  const accept = dotted(isTiled ? [...endings, ...COMPANIONS] : endings).join();
  const input = element("input", { type: "file", accept, multiple, hidden: true });
  document.body.append(input);
  await new Promise((ended) => {
    input.onchange = input.oncancel = ended;
    input.click();
  });
  input.remove();
  return takeIn([...(input.files ?? [])].map((file) => ({ file })));
}

/** @param {FileRequest} request */
export async function chooseToSave(request) {
  const { kinds, name } = request;
  if (isDocument(name) && "showSaveFilePicker" in window) {
    try {
      const handle = await showSaveFilePicker({ suggestedName: name, types: kinds.map(pickerType) });
      const path = await pathFor(withEnding(handle.name, kinds[0]), handle);
      await read(path, { file: await handle.getFile(), handle });
      return path;
    } catch (error) {
      if (isCancel(error)) return "";
    }
  }
  const chosen = isDocument(name) || kinds.length > 1 ? await askName(request) : name;
  return chosen && pathFor(chosen);
}

/**
 * @param {string} name
 * @param {Kind} kind
 */
function withEnding(name, { endings }) {
  return endings.includes(endingOf(name)) && name.includes(".") ? name : `${name}.${endings[0]}`;
}

/**
 * For a download, whose name and format no dialog of the browser's asks.
 * @param {FileRequest} request
 * @returns {Promise<string>}
 */
function askName({ title, kinds, name }) {
  const stem = element("input", { value: name.replace(/\.[^.]*$/, ""), required: true });
  const format = element("select", {}, ...kinds.map((kind) => element("option", {}, kind.name)));
  const dialog = element("dialog", {});
  const cancel = () => dialog.close();
  dialog.append(
    element(
      "form",
      { method: "dialog" },
      element("h2", {}, title),
      element("label", {}, say("fileName"), stem),
      ...(kinds.length > 1 ? [element("label", {}, say("format"), format)] : []),
      buttons([
        ["download", () => {}],
        ["cancel", cancel],
      ]),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  stem.select();
  return new Promise((resolve) => {
    // Not on closing, which is told a frame later.
    dialog.onsubmit = () => {
      // Cancel submits too.
      if (!dialog.open) return;
      const typed = stem.value.replaceAll(/[/\\]/g, " ").trim();
      const kind = kinds.find(({ endings }) => typed.includes(".") && endings.includes(endingOf(typed)));
      resolve(withEnding(typed, kind ?? kinds[format.selectedIndex]));
    };
    dialog.onclose = () => {
      dialog.remove();
      canvas.focus();
      resolve("");
    };
  });
}

/** @param {DataTransfer} dropped */
export async function takeDrop(dropped) {
  // Both must be asked for before anything is awaited.
  const asked = [...dropped.items].map((item) => ({ file: item.getAsFile(), handle: item.getAsFileSystemHandle?.() }));
  const chosen = [];
  for (const { file, handle } of asked) {
    const found = file && isDocument(file.name) ? await handle?.catch(() => null) : null;
    if (file) chosen.push({ file, handle: found instanceof FileSystemFileHandle ? found : undefined });
  }
  return takeIn(chosen);
}
