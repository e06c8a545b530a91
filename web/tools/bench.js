// The edition in target/web beside the desktop program. Build both for release first.

import { SITE, commandLine, downloaded, launch, orderKit, paint, settle, titled, withoutHandles } from "./driving.js";
import { serve } from "./server.js";

const RUNS = 7;
/** To name the file, in milliseconds. */
const TYPING_TIME = 2000;
const BYTES_A_SECOND = 20e6 / 8;

const [browser, site] = await Promise.all([launch(), serve(SITE, { compresses: true })]);

/** @type {(name: string, figure: number, unit: string, aim?: string) => void} */
const report = (name, figure, unit, aim = "") =>
  console.log(`${name.padEnd(58)} ${figure.toFixed(2).padStart(9)} ${unit.padEnd(2)}  ${aim}`);

/** @param {() => Promise<number> | number} measure */
async function median(measure) {
  const figures = [];
  for (let run = 0; run < RUNS; run++) figures.push(await measure());
  return figures.toSorted((a, b) => a - b)[RUNS >> 1];
}

/** Notes, in the page, the moments at which things happen. */
function watch() {
  new MutationObserver(() => {
    if (document.querySelector("canvas[aria-busy=false]") && document.title !== "Castrale") performance.mark("at rest");
  }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
  addEventListener("keydown", () => performance.mark("key"), true);
  globalThis.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} all */
    constructor(...all) {
      super(...all);
      performance.mark("worker");
      this.addEventListener("message", () => performance.mark("worker answers"), { once: true });
    }
  };
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => performance.mark("download") && createObjectURL(blob);
}

/**
 * A first visit, with nothing in any cache.
 * @param {string} id
 */
async function visit(id, downloadThroughput = -1) {
  const page = await browser.newPage({ locale: "en-GB", serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(withoutHandles);
  await page.addInitScript(watch);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  const latency = downloadThroughput > 0 ? 20 : 0;
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency, downloadThroughput, uploadThroughput: -1 });
  // A new window keeps Chromium busy for a moment with its own interface.
  await page.waitForTimeout(2000);
  site.bytesSent = 0;
  await page.goto(`${site.url}#open=${id}`);
  await titled(page, /– Castrale$/);
  return page;
}

/** @type {(page: import("playwright-core").Page, name: string) => Promise<number[]>} */
const marks = (page, name) => page.evaluate((it) => performance.getEntriesByName(it).map((mark) => mark.startTime), name);

/**
 * The page's own account, which a worker's requests are not in: so it must have started none.
 * @param {import("playwright-core").Page} page
 * @param {number} moment
 */
async function bytesAskedBefore(page, moment) {
  const [started] = await marks(page, "worker");
  if (started < moment) throw new Error("a worker was started before the first map");
  return page.evaluate((end) => {
    const all = /** @type {PerformanceResourceTiming[]} */ (performance.getEntries().filter((it) => "transferSize" in it));
    return all.filter(({ startTime }) => startTime < end).reduce((sum, it) => sum + it.transferSize, 0);
  }, moment);
}

/** @param {import("playwright-core").Page} page */
const exporterReady = (page) => page.waitForFunction(() => performance.getEntriesByName("worker answers").length > 0);

/** @type {(...order: Parameters<typeof orderKit>) => Promise<number>} */
async function timeKit(page, options) {
  await settle(page);
  await downloaded(page, () => orderKit(page, options));
  return ((await marks(page, "download")).at(-1) ?? NaN) - ((await marks(page, "key")).at(-1) ?? NaN);
}

/**
 * On the page's thread. Without a graphics card it also waits for the processor to do the card's work.
 * @param {import("playwright-core").Page} page
 * @param {string} name
 * @param {() => Promise<unknown>} act
 */
async function reportLongestTask(page, name, act) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await act();
  await settle(page);
  /** @type {{ name: string, tid: number, dur?: number, tdur?: number, args: { name?: string } }[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  const tasks = events.filter((event) => event.name === "RunTask" && threads.includes(event.tid));
  report(`browser: longest task while ${name}`, Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000, "ms", "100 ms");
  report("  the most processor time of any", Math.max(...tasks.map(({ tdur = 0 }) => tdur)) / 1000, "ms");
}

// This visit also has the server compress the files.
let page = await visit("attaque-de-nuit");
const [firstRest] = await marks(page, "at rest");
await exporterReady(page);
report("browser: sent by a host that gzips, before the first map", (await bytesAskedBefore(page, firstRest)) / 1e6, "MB", "5 MB");
report("  in all, once it can export", site.bytesSent / 1e6, "MB");

await timeKit(page, { asksAboutPrinter: true, typingTime: TYPING_TIME });
const inBrowser = await median(() => timeKit(page, { typingTime: TYPING_TIME }));
await page.close();
/** @param {number} typingTime */
const firstKit = (typingTime) =>
  median(async () => {
    page = await visit("attaque-de-nuit");
    await exporterReady(page);
    const time = await timeKit(page, { asksAboutPrinter: true, typingTime });
    await page.close();
    return time;
  });
const [firstInBrowser, firstInHaste] = [await firstKit(TYPING_TIME), await firstKit(0)];
const onDesktop = await median(() => {
  const start = performance.now();
  commandLine("release", "export", "attaque-de-nuit", "-o", "desktop.pdf");
  return performance.now() - start;
});
report("desktop: the kit of Attaque de nuit", onDesktop, "ms");
report("browser: the same, from the key to the download", inBrowser, "ms");
report("  over the desktop's", inBrowser / onDesktop, "x", "2 x");
report("browser: the first kit of a first visit", firstInBrowser, "ms");
report("  over the desktop's", firstInBrowser / onDesktop, "x", "2 x");
report("  the same, named at once", firstInHaste / onDesktop, "x");

const firstMap = await median(async () => {
  page = await visit("attaque-de-nuit", BYTES_A_SECOND);
  const [atRest] = await marks(page, "at rest");
  await page.close();
  return atRest;
});
report("browser: the first map, whole, at 20 Mbit/s", firstMap, "ms", "4000 ms");

page = await visit("capitale");
await reportLongestTask(page, "painting the Capitale", async () => {
  for (const y of [260, 360, 460]) await paint(page, y, 20);
  // Long enough for the recovery copy to be written.
  await page.waitForTimeout(3000);
});
await reportLongestTask(page, "exporting it", () => downloaded(page, () => orderKit(page)));

await browser.close();
site.close();
