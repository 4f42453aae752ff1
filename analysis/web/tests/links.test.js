// Links and stored work. The files in version-1/ are as a release wrote them, and must never be edited.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";

import {
  address,
  answer,
  button,
  control,
  firefight,
  launch,
  linkTo,
  pageFile,
  savedAs,
  tab,
  visit,
  workOf,
} from "./support.js";

const browser = await launch();
after(() => browser.close());
const released = (name) => readFileSync(new URL(`version-1/${name}`, import.meta.url), "utf8").trim();

test("from a static host, a link gives its reader the same answer", async (t) => {
  const server = createServer((_, reply) => reply.setHeader("Content-Type", "text/html").end(readFileSync(pageFile)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const writer = await visit(t, browser, `http://127.0.0.1:${server.address().port}/odds/`);
  await control(writer, "blue.name").fill("Légère");
  await tab(writer, "Table");
  await writer.getByLabel("Setting", { exact: true }).selectOption("blue.units.1.cover");
  await answer(writer, "Légère");
  const expected = await savedAs(writer, "json");
  await button(writer, "Share").click();
  await writer.waitForFunction(() => document.querySelector("textarea")?.value);
  const reader = await visit(t, browser, `${await writer.getByLabel("The link").inputValue()}).`);
  await reader.locator(".result:not(.stale), .status button.primary").waitFor();
  if (await button(reader, "Work it out").count()) await button(reader, "Work it out").click();
  await answer(reader, "Légère");
  assert.equal(await savedAs(reader, "json"), expected);
});

test("work survives a reload, and a link that is opened and changed", async (t) => {
  const page = await visit(t, browser);
  await control(page, "red.units.1.figures").fill("31");
  await answer(page, "31 regular");
  await page.reload();
  await answer(page, "31 regular");
  await page.goto(linkTo(workOf({ "a.toml": `${firefight}title = "Theirs"` })));
  await page.locator("[data-key='red.units.1.figures']:not(.own) input").fill("7");
  await answer(page, "7 regular");
  await page.reload();
  await answer(page, "Theirs");
  await button(page, "My work").click();
  await page.getByRole("dialog").getByText("A large battalion advances on a wall").click();
  await answer(page, "31 regular");
});

test("a link and stored work of version 1 open whole", async (t) => {
  const page = await visit(t, browser, address + released("link.txt"));
  const expected = JSON.parse(released("stored.json")).work;
  const stored = () => page.evaluate(() => JSON.parse(Object.values(localStorage)[0]).work);
  await button(page, "Search").click();
  await answer(page, "from 16 to 20");
  await control(page, "red.name").fill("x");
  await button(page, "Undo").click();
  assert.deepEqual(await stored(), expected);

  await page.evaluate((entry) => {
    localStorage.clear();
    localStorage.setItem("fusillade.work.1-2", entry);
  }, released("stored.json"));
  await page.reload();
  await button(page, "Search").click();
  await answer(page, "from 16 to 20");
  assert.deepEqual(await stored(), expected);
});

test("stored work of a later version is refused, and kept", async (t) => {
  const page = await visit(t, browser);
  const entry = JSON.stringify({ name: "Later", changed: 1, work: { version: 2 } });
  await page.evaluate((text) => localStorage.setItem("fusillade.work.9", text), entry);
  await page.reload();
  await page.locator(".notice", { hasText: "made by a later Fusillade" }).waitFor();
  await control(page, "red.units.1.figures").fill("31");
  await answer(page, "31 regular");
  assert.equal(await page.evaluate(() => localStorage.getItem("fusillade.work.9")), entry);
});

test("a link's text stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)></script><i>";
  const files = { "<i>.toml": `${firefight}title = "${markup}"\nred.name = "${markup}"\n[types."${markup}"]\n` };
  const page = await visit(t, browser, linkTo(workOf(files, "replay", { look: { subtitle: markup } })));
  await page.locator(".result:not(.stale), .status button.primary").waitFor();
  await tab(page, "Odds");
  await page.getByText("Unit types (1)").click();
  await control(page, "red.units.1.figures").fill("17");
  assert.ok((await answer(page, "17 regular")).includes(markup));
  await button(page, "My work").click();
  assert.equal(await page.locator("i, img[src=x]").count(), 0);
});

test("a link that is damaged, too large or from a later version says so", async (t) => {
  const good = workOf({ "a.toml": firefight });
  for (const [link, words] of [
    [linkTo(good).slice(0, -9), "cut short or damaged"],
    [linkTo(workOf({ "a.toml": "#".repeat(30_000_000) })), "larger than a link may be"],
    [`${address}#q=${"A".repeat(100_001)}`, "larger than a link may be"],
    [linkTo({ ...good, version: 2 }), "made by a later Fusillade"],
    [linkTo({ ...good, questions: { odds: { unheardOf: 1 } } }), "damaged, or was made by a later Fusillade"],
  ]) {
    const page = await visit(t, browser, link);
    await page.locator(".notice", { hasText: words }).waitFor();
    await page.close();
  }
});

test("a link's long job waits for a click, even if it does not look long", async (t) => {
  const battle = { "a.toml": 'ruleset = "pike-and-musket"\nengagement = "battle"\n' };
  for (const [kind, question] of [
    ["prices", {}],
    ["table", { vary: [{ key: "turns", value: "20..400" }] }],
  ]) {
    const page = await visit(t, browser, linkTo(workOf(battle, kind, question)));
    await page.getByText("it waits for you").waitFor();
    assert.equal(await page.locator("progress, .result").count(), 0);
    await page.close();
  }
});
