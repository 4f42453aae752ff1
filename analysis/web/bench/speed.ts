// Times the page's first answer, and its simulations against the native program's `portable` on one thread.
// usage: npm run bench, once the page and build/release are built
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { type Browser, chromium } from "playwright-core";

import { root, text } from "../bundle/content.ts";
import { fragmentFor } from "../src/page/links.ts";
import { newWork } from "../src/page/work.ts";

const address = pathToFileURL(join(root, "build/web/fusillade.html")).href;
const answered = ".result:not(.stale)";
const runs = 3;
const cases: [string, number][] = [
  ["horse-and-musket/attack-on-a-wall.toml", 2e7],
  ["horse-and-musket/the-village.toml", 3e5],
  ["war-game/cuirassiers-charge.toml", 3e7],
  ["memoir/border-screen.toml", 2e8],
  ["oxford-front/mixed-units.toml", 2e6],
  ["pike-and-musket/meeting-on-the-heath.toml", 1e5],
  ["starters/risk-seven-on-three.toml", 1e8],
  ["starters/skirmish-ogres.toml", 1e7],
];

async function seconds(job: () => unknown): Promise<number> {
  const start = performance.now();
  await job();
  return (performance.now() - start) / 1000;
}

function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env["CHROMIUM"] ?? execFileSync("which", ["chromium"]).toString().trim(),
  });
}

async function firstAnswer(): Promise<number> {
  const browser = await launch();
  const page = await browser.newPage();
  const taken = await seconds(async () => {
    await page.goto(address);
    await page.waitForFunction((wanted) => document.querySelector(wanted), answered);
  });
  await browser.close();
  return taken;
}

async function onThePage(browser: Browser, path: string, trials: number): Promise<number> {
  const file = (name: string) => ({ name: name.replace(/.*\//, ""), text: text(join(root, "examples", name)) });
  const games = path.startsWith("starters/")
    ? ["risk.fus", "skirmish.fus"].map((name) => file(`starters/${name}`))
    : [];
  const page = await browser.newPage();
  await page.goto(address + (await fragmentFor({ ...newWork(file(path), games), questions: { odds: { trials } } })));
  await page.getByRole("button", { name: "Work it out" }).click();
  const taken = await seconds(() =>
    page.waitForFunction((wanted) => document.querySelector(wanted), answered, { timeout: 0, polling: 20 }),
  );
  await page.close();
  return taken;
}

for (let run = 0; run < runs; ++run)
  console.log(`first answer in a new browser: ${(await firstAnswer()).toFixed(2)} s`);
const browser = await launch();
for (const [path, trials] of cases) {
  const words = [
    "odds",
    join(root, "examples", path),
    "--trials",
    String(trials),
    "--simd",
    "portable",
    "--threads",
    "1",
  ];
  let [native, page] = [Infinity, Infinity];
  for (let run = 0; run < runs; ++run) {
    native = Math.min(native, await seconds(() => execFileSync(join(root, "build/release/bin/fusillade"), words)));
    page = Math.min(page, await onThePage(browser, path, trials));
  }
  console.log(`${path}: native ${native.toFixed(2)} s, page ${page.toFixed(2)} s, ratio ${(page / native).toFixed(2)}`);
}
await browser.close();
