// Asking through the page's own controls, and taking the answer away.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  address,
  answer,
  button,
  control,
  firefight,
  launch,
  linkTo,
  native,
  saved,
  savedFile,
  scratch,
  tab,
  visit,
  workOf,
} from "./support.js";

const browser = await launch();
after(() => browser.close());
const wall = { "a.toml": `${firefight}blue.cover = "light"\n` };
const pick = (page, label, value) =>
  page.locator("#answer").getByLabel(label, { exact: true }).last().selectOption(value);

test("each kind of question can be asked without typing a key", async (t) => {
  const page = await visit(t, browser, linkTo(workOf(wall)));
  await pick(page, "Counting", "red");
  await pick(page, "Show", "red_losses");
  await pick(page, "Being", "<=");
  await answer(page, "at most 1");

  await tab(page, "Table");
  await pick(page, "Setting", "red.units.1.figures");
  await answer(page, "about 20.1");

  await tab(page, "What if");
  await pick(page, "Setting", "rules.cover_save");
  await answer(page, "-18.8");

  await tab(page, "What matters");
  await button(page, "Rank the rules").click();
  await answer(page, "+28.7");

  await tab(page, "Replay");
  await button(page, "Next game").click();
  await answer(page, "Trial 2 of seed 1");

  await tab(page, "Dice");
  await page.getByRole("textbox", { name: "Dice" }).fill("2d6 >= 10");
  await answer(page, "16.7%");

  await tab(page, "Make it fair");
  await pick(page, "Setting", "red.units.1.figures");
  await button(page, "Search").click();
  await answer(page, "from 16 to 20");
  await button(page, "Play with this change").click();
  await page.locator("[data-key='red.units.1.figures']", { hasText: "Set by tuned.toml" }).waitFor();
  assert.equal(await control(page, "red.units.1.figures").inputValue(), "20");
  await control(page, "red.units.1.figures").fill("22");
  await answer(page, "22 regular");
  assert.match(await savedFile(page, "tuned.toml"), /figures = 22/);
});

test("a long job shows progress, leaves the page free, and can be stopped", async (t) => {
  const page = await visit(t, browser, linkTo(workOf(wall, "odds", { trials: 1e11 })));
  await button(page, "Work it out").click();
  await page.locator("progress[value]").waitFor();
  await control(page, "red.units.1.figures").fill("20");
  await button(page, "Reset Red figures").waitFor();
  await tab(page, "Dice");
  await answer(page, "62.5%");
  await tab(page, "Odds");
  await button(page, "Stop").click();
  await page.locator("progress").waitFor({ state: "detached" });
  await page.getByText("Games and dice").click();
  await pick(page, "Work it out", "");
  await answer(page, "20 regular infantry");
});

test("an answer to an earlier question is marked, and cannot be saved", async (t) => {
  const page = await visit(t, browser, linkTo(workOf(wall, "sensitivity")));
  await button(page, "Rank the rules").click();
  await answer(page);
  await control(page, "red.units.1.figures").fill("20");
  await page.getByText("Out of date").waitFor();
  assert.equal(await page.locator(".result :is(button, select):enabled").count(), 0);
  await button(page, "Rank the rules").click();
  await answer(page, "20 regular infantry");
});

test("a chart saves as a PNG, and tables copy for a forum, a blog and a spreadsheet", async (t) => {
  const page = await visit(t, browser, linkTo(workOf(wall)), { permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByText("Title, labels and chart").click();
  await pick(page, "Size", "1200x675");
  await page.locator(".result:not(.stale) img[width='1200']").first().waitFor();
  const png = await saved(page, () => button(page, "Save PNG").first().click());
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 1200, 675]);

  await button(page, "Copy tables").click();
  for (const format of ["bbcode", "phpbb", "markdown", "html", "csv"]) {
    await pick(page, "To paste into", format);
    await button(page, "Copy").click();
    await page.getByText("Copied.").waitFor();
    const expected = native(scratch(wall), "odds", "a.toml", "--format", format);
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    if (format === "csv") assert.deepEqual(copied.split("\n")[1].split("\t", 5), expected.split("\n")[1].split(",", 5));
    else assert.equal(copied, expected);
  }
});

test("it works with no network at all", async (t) => {
  await answer(await visit(t, browser, address, { offline: true }), "70.3%");
});
