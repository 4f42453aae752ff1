// The page's size, and its use on a phone, by keyboard and with a screen reader.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { after, test } from "node:test";

import axe from "axe-core";

import { address, answer, button, launch, pageFile, tab, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

test("the page is under 4 MB", () => assert.ok(statSync(pageFile).size < 4_000_000));

test("on a phone a list's cost stays in sight, and the set-up keeps its place", async (t) => {
  const page = await visit(t, browser, address, { viewport: { width: 360, height: 700 } });
  await page.getByRole("navigation", { name: "Try a game" }).getByText("The Oxford Front").click();
  await button(page, "Set-up").click();
  const red = page.getByRole("region", { name: "Red" });
  await red.getByRole("button", { name: "+ Add a unit" }).click();
  await red.getByRole("button", { name: "Remove this unit" }).nth(1).focus();
  const top = await page.evaluate(() => scrollY);
  const badge = await red.getByText("not legal").boundingBox();
  assert.ok(top > 700 && badge.y >= 0 && badge.y < 50, `${top} ${badge.y}`);
  await page.getByRole("button", { name: /^Answer/ }).click();
  await page.waitForFunction(() => scrollY === 0);
  await button(page, "Set-up").click();
  await page.waitForFunction((wanted) => scrollY === wanted, top);
});

for (const width of [360, 1400]) {
  test(`at ${width} pixels nothing is too wide, and axe finds no fault`, async (t) => {
    const page = await visit(t, browser, address, { viewport: { width, height: 800 } });
    await page.evaluate(axe.source);
    const inspect = async (what) => {
      const faults = await page.evaluate(async () =>
        (await window.axe.run()).violations.map(
          ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
        ),
      );
      assert.deepEqual(faults, [], what);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), what);
    };
    await answer(page);
    await inspect("the first answer");
    await tab(page, "Table");
    await page.getByLabel("Setting", { exact: true }).selectOption("red.units.1.figures");
    await page.getByText("Title, labels and chart").click();
    await answer(page, "Red figures");
    await inspect("a table");
    await button(page, "Two ogre bands against three of spearmen").click();
    await tab(page, "Make it fair");
    await inspect("tuning");
    if (width < 1000) await button(page, "Set-up").click();
    for (const name of ["Forces", "Rules", "Text"]) {
      await tab(page, name);
      await inspect(name);
    }
    for (const name of ["My work", "Share", "Help"]) {
      await button(page, name).click();
      await page.getByRole("dialog").waitFor();
      await inspect(name);
      await page.keyboard.press("Escape");
    }
  });
}

test("the keyboard alone changes a force and the question, and the answer is announced", async (t) => {
  const page = await visit(t, browser);
  await answer(page);
  const tabTo = async (selector) => {
    for (
      let presses = 0;
      !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector));
      ++presses
    ) {
      assert.ok(presses < 40, selector);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("[data-key='red.units.1.figures'] input");
  await page.keyboard.press("ArrowUp");
  await answer(page, "25 regular");
  assert.match(
    await page.locator("#answer > [role=status]").textContent(),
    /^Win for Attacker \d+\.\d%, Win for Defender/,
  );
  await tabTo("#answer [role=tab]");
  await page.keyboard.press("End");
  await answer(page, "62.5%");
});
