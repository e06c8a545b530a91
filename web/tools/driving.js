// Works the edition in Chromium as a user would, for the tests and the benchmark.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(PROJECT, "target/web");
export const scratch = mkdtempSync(join(tmpdir(), "castrale-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** `CHROMIUM` names it, or else it is on the `PATH`. */
export function launch() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("there is no chromium: install it, or name it in CHROMIUM");
  // WebGL without a graphics card.
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
}

/**
 * Runs the command line in the scratch folder. `CASTRALE` names another program than the profile's.
 * @param {"debug" | "release"} profile
 * @param {string[]} words
 */
export function commandLine(profile, ...words) {
  const program = process.env.CASTRALE ?? join(PROJECT, "target", profile, "castrale");
  const env = { ...process.env, CASTRALE_HOME: join(scratch, "home") };
  return execFileSync(program, words, { cwd: scratch, env, encoding: "utf8" });
}

/** As in Firefox and Safari, which have only uploads and downloads. Runs in the page. */
export function withoutHandles() {
  Reflect.deleteProperty(window, "showOpenFilePicker");
  Reflect.deleteProperty(window, "showSaveFilePicker");
}

/**
 * Until the editor has seen what was just done.
 * @param {Page} page
 */
export const frames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

/**
 * The same, and until it has no work left.
 * @param {Page} page
 */
export async function settle(page) {
  await page.waitForSelector("#cover", { state: "hidden" });
  await frames(page);
  await page.waitForSelector("canvas[aria-busy=false]");
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

/** @param {Page} page */
export const editorsDialog = (page) => page.waitForSelector("canvas[data-dialog]").then(() => settle(page));

/**
 * @param {Page} page
 * @param {RegExp} title
 */
export async function titled(page, title) {
  await page.waitForFunction((wanted) => wanted.test(document.title), title);
  await settle(page);
}

/**
 * A stroke of the brush across the middle of the map.
 * @param {Page} page
 */
export async function paint(page, y = 360, steps = 4) {
  await page.mouse.move(520, y);
  await settle(page);
  await page.mouse.down();
  await page.mouse.move(760, y + 40, { steps });
  await page.mouse.up();
  await titled(page, /^•/);
}

/**
 * Asks for an export, as far as the moment at which the work begins.
 * @param {Page} page
 */
export async function orderKit(page, { asksAboutPrinter = false, typingTime = 0 } = {}) {
  await page.keyboard.press("Control+e");
  await page.locator("dialog input").fill("kit");
  await page.waitForTimeout(typingTime);
  await page.keyboard.press("Enter");
  if (!asksAboutPrinter) return;
  await page.waitForSelector("dialog", { state: "detached" });
  await settle(page);
  await editorsDialog(page);
  // The buttons take the focus from the right: Cancel, one side, both sides.
  await press(page, "Tab", "Tab", "Tab");
  await page.keyboard.press("Enter");
}

/**
 * Gives the path of the download that `act` leads to.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const path = join(scratch, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
