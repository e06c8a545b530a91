// The edition in target/web, in Chromium. It needs the command line too: `cargo build` first.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { brotliDecompressSync } from "node:zlib";

import { PROJECT, SITE, commandLine, downloaded, editorsDialog, launch, orderKit, paint } from "./driving.js";
import { frames, press, scratch, settle, titled, withoutHandles } from "./driving.js";
import { serve } from "./server.js";

/** @typedef {import("playwright-core").Page} Page */

const [browser, site] = await Promise.all([launch(), serve(SITE)]);
after(() => browser.close().then(site.close));

const castrale = commandLine.bind(null, "debug");

/**
 * A new user, with empty storage. No page of his may raise an error, or call another host.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} options
 */
async function newUser(t, options = {}) {
  const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block", ...options });
  /** @type {string[]} */
  const faults = [];
  // Only so that a hang ends: nothing here is timed.
  context.setDefaultTimeout(120_000);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()));
  await context.addInitScript(withoutHandles);
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  // Playwright takes a moment to begin catching them.
  page.on("filechooser", () => {});
  return { context, faults, page };
}

/**
 * @param {Page} page
 * @param {string} id
 * @param {RegExp} title
 */
async function open(page, id, title, url = site.url) {
  await page.goto(`${url}#open=${id}`);
  await titled(page, title);
}

/**
 * @param {Page} page
 * @param {string} keys
 * @param {string[]} files
 */
async function pick(page, keys, ...files) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press(keys)]);
  await picker.setFiles(files);
}

/**
 * @param {Page} page
 * @param {string} name
 */
const saveAs = (page, name) =>
  downloaded(page, async () => {
    await page.keyboard.press("Control+Shift+S");
    await page.locator("dialog input").fill(name);
    await page.keyboard.press("Enter");
  });

/**
 * The recovery copies that the tab knows of, once there are so many.
 * @param {Page} page
 * @param {number} count
 * @returns {Promise<string[]>}
 */
async function copies(page, count) {
  const all = `castrale.list("/data/recovery").filter((path) => path.endsWith(".ron"))`;
  while ((await page.evaluate(`${all}.length`)) !== count) await page.waitForTimeout(100);
  // On a slow machine the first copy is taken in mid-stroke. A tab about to close brings it up to date.
  await page.evaluate(() => dispatchEvent(new Event("beforeunload")));
  return page.evaluate(`${all}.map((path) => new TextDecoder().decode(castrale.read(path)))`);
}

/** @param {string} path */
const text = (path) => readFileSync(path, "utf8");

const LONG = { timeout: 300_000 };

test("a scenario is painted, recovered, saved, and exported with the command line's bytes", LONG, async (t) => {
  const { page } = await newUser(t, { locale: "fr-FR" });
  await open(page, "attaque-de-nuit", /^Attaque de nuit/);
  assert.equal(await page.getAttribute("html", "lang"), "fr");
  const map = () => page.screenshot({ clip: { x: 540, y: 300, width: 200, height: 160 } });
  const before = await map();
  await paint(page);
  assert.ok(!before.equals(await map()), "the stroke shows");
  const [copy] = await copies(page, 1);

  const asked = page.waitForEvent("dialog").then((question) => question.accept().then(() => question.type()));
  await page.reload();
  assert.equal(await asked, "beforeunload");
  await editorsDialog(page);
  await press(page, "Enter");
  await titled(page, /^• Attaque de nuit/);

  const saved = await saveAs(page, "forêt");
  assert.equal(text(saved), copy);
  await titled(page, /^forêt\.ron/);
  await copies(page, 0);

  const zip = await downloaded(page, () => orderKit(page, { asksAboutPrinter: true }));
  assert.equal(basename(zip), "kit.zip");
  const [ours, theirs] = [join(scratch, "browser"), join(scratch, "desktop")];
  execFileSync("python3", ["-m", "zipfile", "-e", zip, ours]);
  mkdirSync(theirs);
  castrale("export", saved, "--lang", "fr", "-o", join(theirs, "kit.pdf"));
  // The window names a secret file after its reader, and the command line after his id.
  const twins = {
    "kit-secret-hors-la-loi.pdf": "kit-secret-outlaws.pdf",
    "kit-secret-meneur-de-jeu.pdf": "kit-secret-gm.pdf",
    "kit-secret-villageois.pdf": "kit-secret-villagers.pdf",
    "kit.pdf": "kit.pdf",
  };
  assert.deepEqual(readdirSync(ours), Object.keys(twins));
  assert.deepEqual(readdirSync(theirs), Object.values(twins).toSorted());
  assert.ok(readFileSync(join(ours, "kit.pdf")).equals(readFileSync(join(theirs, "kit.pdf"))), "the kit is the same");
  // The seal of a file in a series is made from its name too.
  const unsealed = (/** @type {string} */ path) => readFileSync(path, "latin1").replace(/%Castrale series \w{8}\n/, "");
  for (const [name, twin] of Object.entries(twins)) {
    assert.ok(unsealed(join(ours, name)) === unsealed(join(theirs, twin)), `${name} is the same`);
  }
});

test("a pack is opened by the picker, and a Tiled map dropped with its tileset", LONG, async (t) => {
  const { page } = await newUser(t);
  await open(page, "blank", /– Castrale$/);
  castrale("pack", "attaque-de-nuit", "-o", "night.castrale");
  await pick(page, "Control+o", join(scratch, "night.castrale"));
  await titled(page, /^Attaque de nuit/);
  await editorsDialog(page);
  await press(page, "Escape");

  const folder = join(PROJECT, "tests/fixtures/tiled");
  const names = ["set.tsx", "grass.png", "forest.png", "water.png", "pond.tx", "template.tmx"];
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: names.map((name) => join(folder, name)), dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  }
  await editorsDialog(page);
  await press(page, "Enter");
  await titled(page, /^• template/);
  castrale("import", join(folder, "template.tmx"), "-o", "desktop.ron");
  const terrains = (/** @type {string} */ file) => text(file).replace(/art_seed: \d+/, "");
  assert.equal(terrains(await saveAs(page, "imported")), terrains(join(scratch, "desktop.ron")));
});

test("a document is saved in place, but not over a change made elsewhere", LONG, async (t) => {
  const { page } = await newUser(t);
  await open(page, "blank", /– Castrale$/);
  // No test can work the system's dialog. This handle is a real one, to the browser's private disk.
  const handle = await page.evaluateHandle(async () => {
    const file = await (await navigator.storage.getDirectory()).getFileHandle("place.ron", { create: true });
    Object.assign(window, { showSaveFilePicker: async () => file });
    return file;
  });
  const onDisk = () => handle.evaluate(async (file) => (await file.getFile()).text().catch(() => ""));
  await paint(page);
  const [copy] = await copies(page, 1);
  await page.keyboard.press("Control+s");
  await titled(page, /^place\.ron/);
  while ((await onDisk()) !== copy) await page.waitForTimeout(100);

  await paint(page, 260);
  await handle.evaluate(async (file) => {
    const stream = await file.createWritable();
    await stream.write("another's work");
    await stream.close();
  });
  const ours = await downloaded(page, () => page.keyboard.press("Control+s"));
  await page.waitForSelector("#changedMeanwhile");
  assert.equal(await onDisk(), "another's work");
  assert.match(text(ours), /boards/);
  assert.notEqual(text(ours), copy);
});

test("dead keys and the clipboard work", LONG, async (t) => {
  const { context, page } = await newUser(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await open(page, "blank", /– Castrale$/);
  await press(page, "Control+k");
  await page.keyboard.insertText("Title, authors");
  await settle(page);
  await press(page, "Enter", "Control+a");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
  await devtools.send("Input.insertText", { text: "Î" });
  await page.evaluate(() => navigator.clipboard.writeText("le à sel"));
  await press(page, "Control+v", "Control+a", "Control+c", "Enter");
  assert.equal(await page.title(), "• Île à sel – Castrale");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "Île à sel");
});

test("an export can be stopped, or fail to be loaded, and the next ones are whole", LONG, async (t) => {
  const { context, page } = await newUser(t);
  // A worker that never ends, so that there is time to stop it.
  await context.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  const [worker] = await Promise.all([page.waitForEvent("worker"), open(page, "blank", /– Castrale$/)]);
  await orderKit(page);
  await context.unroute("**/worker.js");
  await context.route("**/publisher.bin", (route) => route.abort());
  // Stop is at the end of the status bar.
  await page.waitForSelector("canvas[aria-busy=true]");
  await page.mouse.move(1257, 706);
  await frames(page);
  await Promise.all([worker.waitForEvent("close"), page.mouse.click(1257, 706)]);
  await settle(page);

  await page.keyboard.press("Control+e");
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.waitForSelector("canvas:not([data-dialog])");
  await settle(page);
  assert.equal(await page.locator("canvas[data-dialog]").count(), 0, "no export was tried");

  await orderKit(page);
  await editorsDialog(page);
  await press(page, "Escape");
  const fetchedAgain = context.waitForEvent("response", (response) => response.url().endsWith("publisher.bin"));
  await Promise.all([fetchedAgain, context.unroute("**/publisher.bin")]);
  const first = readFileSync(await downloaded(page, () => orderKit(page)));
  assert.equal(first.toString("latin1", 0, 4), "%PDF");
  await settle(page);

  await press(page, "Control+k");
  await page.keyboard.insertText("Calibration sheet");
  await settle(page);
  const sheet = await downloaded(page, () => page.keyboard.press("Enter"));
  castrale("calibrate", "-o", "calibration.pdf");
  assert.ok(readFileSync(sheet).equals(readFileSync(join(scratch, "calibration.pdf"))), "the sheet is the command line's");
  await settle(page);
  assert.ok(first.equals(readFileSync(await downloaded(page, () => orderKit(page)))), "a used worker makes the same kit");
  // A worker that was ended takes a moment to go. One that was forgotten never would.
  while (page.workers().length > 1) await page.waitForTimeout(100);
});

test("the manual and the booklet's font come after the first map, or when the connection is back", LONG, async (t) => {
  const { context, page } = await newUser(t);
  await context.route("**/publisher.bin", (route) => route.abort());
  const failed = page.waitForEvent("worker").then((worker) => worker.waitForEvent("close"));
  await open(page, "attaque-de-nuit", /^Attaque de nuit/);
  await failed;
  await press(page, "F6");
  const pages = () => page.screenshot({ clip: { x: 400, y: 100, width: 600, height: 500 } });
  const inStandIn = await pages();
  await press(page, "F1");
  assert.ok(inStandIn.equals(await pages()), "the manual waits");

  await context.unroute("**/publisher.bin");
  while (inStandIn.equals(await pages())) await page.waitForTimeout(200);
  await settle(page);
  const manual = await pages();
  await press(page, "Escape");
  const mended = await pages();
  assert.ok(!manual.equals(mended), "the manual had opened");
  assert.ok(!inStandIn.equals(mended), "the pages are set again");

  // A service worker is registered only after the later files have come.
  const other = await context.newPage();
  await other.addInitScript(() => (ServiceWorkerContainer.prototype.register = () => Promise.reject(performance.mark("whole"))));
  await open(other, "attaque-de-nuit", /^Attaque de nuit/);
  await other.waitForFunction(() => performance.getEntriesByName("whole").length > 0);
  await press(other, "F6");
  assert.ok(mended.equals(await other.screenshot({ clip: { x: 400, y: 100, width: 600, height: 500 } })), "as if it had never failed");
});

test("the page starts without the PDF writer", () => {
  const edition = readdirSync(SITE).find((name) => name.startsWith("app-")) ?? "";
  const writesPdfs = (/** @type {string} */ name) => brotliDecompressSync(readFileSync(join(SITE, edition, name))).includes("printpdf-");
  assert.deepEqual(["castrale.bin", "publisher.bin"].map(writesPdfs), [false, true]);
});

test("two tabs keep a copy each, and a panic offers its own", LONG, async (t) => {
  const { context, faults, page: first } = await newUser(t);
  await open(first, "blank", /– Castrale$/);
  await paint(first);
  const [firsts] = await copies(first, 1);
  const second = await context.newPage();
  await open(second, "blank", /– Castrale$/);
  assert.equal(await second.locator("canvas[data-dialog]").count(), 0, "a living tab's work is not offered");
  await paint(second, 260);
  const both = await copies(second, 2);
  const seconds = both.find((copy) => copy !== firsts);
  assert.ok(both.includes(firsts) && seconds);

  // A clock that is no number makes the editor panic as soon as it has an edit to time.
  await second.evaluate("castrale.now = () => NaN");
  await second.mouse.click(640, 480);
  await second.getByText("A fault in Castrale has stopped it.").waitFor();
  assert.equal(text(await downloaded(second, () => second.getByText("Download the copy").click())), seconds);
  await Promise.all([second.waitForEvent("load"), second.getByText("Reload and recover").click()]);
  await editorsDialog(second);
  await press(second, "Enter");
  await titled(second, /^•/);
  faults.length = 0;
});

test("storage that is full or forbidden is said, and the work can still be had", LONG, async (t) => {
  const { context, page } = await newUser(t);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  await open(page, "blank", /– Castrale$/);
  await paint(page);
  const [copy] = await copies(page, 1);
  const rescued = await downloaded(page, () => page.locator("#storageFull").getByText("Download what").click());
  assert.equal(text(rescued), copy);

  const other = await context.newPage();
  await other.addInitScript(() => {
    const get = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
    Object.defineProperties(window, { indexedDB: { get }, localStorage: { get } });
  });
  await open(other, "blank", /– Castrale$/);
  await other.waitForSelector("#storageForbidden");
  await paint(other);
  assert.match(text(await saveAs(other, "unstored")), /boards/);
});

test("it works offline after one visit, and picks up a new version", LONG, async (t) => {
  const { page } = await newUser(t, { serviceWorkers: "allow" });
  const host = await serve(SITE);
  t.after(host.close);
  await open(page, "blank", /– Castrale$/, host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  host.folder = join(scratch, "next");
  cpSync(SITE, host.folder, { recursive: true });
  const edition = readdirSync(SITE).find((name) => name.startsWith("app-")) ?? "";
  renameSync(join(host.folder, edition), join(host.folder, "app-next"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(host.folder, name))) {
    writeFileSync(file, text(file).replaceAll(edition, "app-next"));
  }
  await page.reload();
  await page.waitForSelector("#newEdition");

  host.close();
  await page.goto("about:blank");
  await open(page, "blank", /– Castrale$/, host.url);
  assert.match((await page.getAttribute("script", "src")) ?? "", /^app-next/);
  const kit = await downloaded(page, () => orderKit(page));
  assert.equal(text(kit).slice(0, 4), "%PDF");
});

test("F1 opens the manual, whose picture is fetched only then, and kept for use offline", LONG, async (t) => {
  const { page } = await newUser(t, { serviceWorkers: "allow" });
  const host = await serve(SITE);
  t.after(host.close);
  await open(page, "blank", /– Castrale$/, host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const pictures = () =>
    page.evaluate(async () => {
      const kept = await caches.open((await caches.keys())[0]);
      return (await kept.keys()).map(({ url }) => url.replace(/.*\//, "")).filter((name) => name.endsWith(".jpg"));
    });
  assert.deepEqual(await pictures(), []);

  // A flat colour, such as the blank that waits for a picture, makes a far smaller PNG.
  const readsWithPicture = async () => {
    await press(page, "F1");
    const clip = { x: 700, y: 400, width: 200, height: 100 };
    while ((await page.screenshot({ clip })).length < 10_000) await page.waitForTimeout(200);
  };
  await readsWithPicture();
  assert.deepEqual(await pictures(), ["editor-en.jpg"]);
  host.close();
  await page.goto("about:blank");
  await open(page, "blank", /– Castrale$/, host.url);
  await readsWithPicture();
});

test("without WebGL it says why it cannot start", LONG, async (t) => {
  const { page } = await newUser(t, { locale: "fr-CA" });
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site.url);
  assert.match((await page.getByRole("alert").textContent()) ?? "", /ne lui fournit pas WebGL/);
});

test("a player's link opens on a phone, where he reads his briefing and downloads his kit", LONG, async (t) => {
  const viewport = { width: 390, height: 780 };
  const { page } = await newUser(t, { viewport, isMobile: true, hasTouch: true });
  /** @type {{ link: string }[]} */
  const [{ link }] = JSON.parse(castrale("link", "attaque-de-nuit", "--address", site.url, "--json"));
  await page.goto(link);
  await settle(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
  const map = await page.screenshot();
  // The page's tabs share its foot: map, briefing, forces, kit.
  const tab = async (/** @type {number} */ index) => {
    await page.touchscreen.tap(((index + 0.5) * viewport.width) / 4, viewport.height - 30);
    await settle(page);
  };
  await tab(1);
  assert.ok(!map.equals(await page.screenshot()), "the briefing takes the map's place");
  await tab(3);
  const kit = await downloaded(page, async () => {
    // Its button is the first wide one, below a text whose length varies.
    for (let y = 420; y > 100 && !(await page.locator("dialog").count()); y -= 30) {
      await page.touchscreen.tap(viewport.width - 40, y);
      await settle(page);
    }
    await page.getByRole("button", { name: "Download" }).tap();
  });
  assert.equal(text(kit).slice(0, 4), "%PDF");
});
