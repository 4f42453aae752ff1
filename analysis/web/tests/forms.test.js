// Editing a scenario or a game, in forms, as text and from files.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  answer,
  button,
  control,
  example,
  firefight,
  launch,
  linkTo,
  native,
  open,
  savedFile,
  scratch,
  tab,
  visit,
  workOf,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

test("the form and the text stay in step, and the text is the command line's own", async (t) => {
  const page = await visit(t, browser);
  await answer(page, "70.3%");
  await control(page, "red.units.1.figures").fill("32");
  await control(page, "blue.units.1.cover").selectOption("heavy");
  await answer(page, "32 regular infantry");
  await answer(page, "in heavy cover");
  const text = await savedFile(page, "attack-on-a-wall.toml");
  const expected = example("horse-and-musket/attack-on-a-wall.toml")
    .replace("figures = 24", "figures = 32")
    .replace('"light"', '"heavy"');
  assert.equal(text, expected);

  await tab(page, "Text");
  await page.locator(".cm-content").fill(`${firefight}red.figures = 9\n`);
  await answer(page, "9 regular infantry");
  await tab(page, "Forces");
  assert.equal(await control(page, "red.units.1.figures").inputValue(), "9");
  await button(page, "Reset Red figures").click();
  await answer(page, "49.8%");
  await button(page, "Undo").click();
  await answer(page, "9 regular infantry");
});

test("a value out of range is explained beside it, and no answer stands", async (t) => {
  const page = await visit(t, browser);
  await answer(page);
  await control(page, "red.units.1.figures").fill("5000");
  await page.locator(".field .fault", { hasText: "is 5000, but must be a whole number from" }).waitFor();
  await page.getByRole("alert").waitFor();
  assert.equal(await page.locator(".result").count(), 0);
});

test("rules show their help and range, and our guesses are marked", async (t) => {
  const page = await visit(t, browser);
  await tab(page, "Rules");
  await page.getByLabel("Only our guesses").check();
  const guess = await page.locator("[data-key='rules.heavy_cover_hit']").innerText();
  assert.match(guess, /our guess[^]*Added to each die fired at heavy cover.*from -10 to 10/);
  assert.equal(await page.locator("[data-key='rules.hit_on']").count(), 0);
});

test("a list shows its cost and legality as it is built", async (t) => {
  const files = { "a.toml": example("starters/skirmish-ogres.toml"), "skirmish.fus": example("starters/skirmish.fus") };
  const page = await visit(t, browser, linkTo(workOf(files, "odds", { trials: 1000 })));
  const heading = (words) => page.locator(".side.red h3", { hasText: words }).waitFor();
  await heading("110 pointslegal");
  await page.locator(".side.red").getByLabel("Add a unit").selectOption("champion");
  await heading("135 pointslegal");
  await control(page, "red.units.2.count").fill("2");
  await heading("160 pointsnot legal");
  await page.locator(".side.red .fault", { hasText: "at most one hero" }).waitFor();
  await button(page, "Remove this unit").nth(1).click();
  await heading("110 pointslegal");
});

test("a mistake in a game is marked at its place", async (t) => {
  const page = await visit(t, browser);
  await button(page, "Write a game").click();
  await answer(page, "My game");
  const colourOf = (word) =>
    page
      .locator(".cm-line span", { hasText: word })
      .first()
      .evaluate((span) => getComputedStyle(span).color);
  assert.equal(new Set([await colourOf(/^def$/), await colourOf(/^d6$/), await colourOf(/^"My game"$/)]).size, 3);
  const game = await savedFile(page, "my-game.fus");
  await page.locator(".cm-content").fill(game.replace("hits = successes", "hits = sucesses"));
  await page.locator(".cm-lintRange-error", { hasText: /^sucesses$/ }).waitFor();
  assert.match(await page.locator(".faults").innerText(), /Line 9.*successes/);
  await page.locator(".cm-content").fill(game.replace("score(4,", "score(3,"));
  await answer(page, "My game");
  await tab(page, "Rules");
  assert.equal(await control(page, "rules.hit_on").inputValue(), "3");
});

test("scenarios, house rules, sheets and games open as people save them", async (t) => {
  const page = await visit(t, browser);
  const scenario = `\uFEFFextends = "club/base.toml"\r\nengagement = "firefight"\r\ntitle = "Légère"\r\n`;
  await open(page, { "a.toml": Buffer.from(scenario, "utf16le") });
  await page.getByRole("alert").filter({ hasText: "base.toml: there is no such file" }).waitFor();
  await open(page, { "base.toml": 'ruleset = "horse-and-musket"\nred.figures = 20' });
  assert.match(await answer(page, "Légère"), /20 regular infantry/);

  await open(page, { "units.csv": Buffer.from("My troops\r\nName;Figures;Cost\r\nJäger;12;70\r\n", "latin1") });
  await control(page, "blue.units.1.type").selectOption("Jäger");
  await page.locator(".side.blue h3", { hasText: "70 points" }).waitFor();
  const folder = scratch({ "units.csv": await savedFile(page, "units.csv") });
  assert.match(
    native(folder, "roster", "horse-and-musket/firefight", "--with", "units.csv", "--set", "red.type=Jäger"),
    /costs 70/,
  );

  await open(page, { "units.xlsx": "PK" });
  await page.locator(".notice", { hasText: "save the sheet as CSV" }).waitFor();
  await open(page, { "risk.fus": example("starters/risk.fus") });
  await answer(page, "Risk");
  await button(page, "My work").click();
  await button(page, "Légère").click();
  await answer(page, "Jäger");
});

test("everything in the gallery opens as a form with no fault", async (t) => {
  const page = await visit(t, browser);
  await button(page, "Edit its rules").nth(6).waitFor();
  await tab(page, "Dice");
  const entries = await page.locator(".cards .chip, .cards li button").all();
  assert.ok(entries.length > 50);
  for (const entry of entries) {
    await entry.dispatchEvent("click");
    await page.locator(".side.blue").waitFor();
    assert.equal(await page.locator(".setup .error, [aria-invalid=true]").count(), 0, await entry.textContent());
  }
});
