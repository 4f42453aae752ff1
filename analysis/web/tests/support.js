// The built page, package and native program. FUSILLADE_BIN names the folder of the last, and CHROMIUM the browser.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const pageFile = join(root, "build/web/fusillade.html");
export const address = pathToFileURL(pageFile).href;
export const program = join(process.env.FUSILLADE_BIN ?? join(root, "build/release/bin"), "fusillade");
export const firefight = 'ruleset = "horse-and-musket"\nengagement = "firefight"\n';

const temporary = mkdtempSync(join(tmpdir(), "fusillade-"));
process.on("exit", () => rmSync(temporary, { recursive: true, force: true }));

export function scratch(files = {}) {
  const folder = mkdtempSync(join(temporary, "case-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

export function example(path) {
  return readFileSync(join(root, "examples", path), "utf8");
}

function runner(path) {
  return (folder, ...words) =>
    execFileSync(path, words, { cwd: folder, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

export const native = runner(program);

/** Installs the package from its tarball, outside the checkout. Gives a function like `native`, with its `path`. */
export function installed() {
  const prefix = scratch();
  const tarball = readdirSync(join(root, "build/web")).find((name) => name.endsWith(".tgz"));
  execFileSync("npm", ["install", "--global", "--offline", "--prefix", prefix, join(root, "build/web", tarball)]);
  const path = join(prefix, "bin/fusillade");
  return Object.assign(runner(path), { path });
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/** The first of `files` is the scenario. */
export function workOf(files, asked = "odds", question = {}, layers = []) {
  const all = Object.entries(files).map(([name, text]) => ({ name, text }));
  return { version: 1, files: all, scenario: all[0].name, layers, asked, questions: { [asked]: question } };
}

export function linkTo(work) {
  return `${address}#q=${deflateSync(JSON.stringify(work)).toString("base64url")}`;
}

/** A browser profile of its own. The test fails if the page throws, logs an error or asks for anything. */
export async function visit(test, browser, url = address, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1400, height: 900 }, ...options });
  context.setDefaultTimeout(90_000);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("request", (request) => {
    const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
    if (!isOwn) faults.push(`asked for ${request.url()}`);
  });
  test.after(async () => {
    await context.close();
    if (faults.length > 0) throw new Error(faults.join("\n"));
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();
export const control = (page, key) => page.locator(`[data-key='${key}']`).locator("input, select");

/** Waits for a current answer that has these words, and gives its text. */
export async function answer(page, words = "") {
  const report = page.locator(".result:not(.stale) .report", { hasText: words });
  await report.waitFor();
  return report.textContent();
}

/** The bytes of the file that `action` saves. */
export async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFileSync(await download.path());
}

export async function savedAs(page, format) {
  return (await saved(page, () => page.getByLabel("Save the answer as").selectOption(format))).toString();
}

export async function savedFile(page, name) {
  await button(page, "My work").click();
  const bytes = await saved(page, () =>
    page
      .getByRole("dialog")
      .getByRole("button", { name: `Save ${name}` })
      .click(),
  );
  await button(page, "Close").click();
  return bytes.toString();
}

export function open(page, files) {
  const chosen = Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(bytes),
  }));
  return page.locator("input[type=file]").setInputFiles(chosen);
}
