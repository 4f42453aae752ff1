// The page, the package and the native program give the same bytes for every kind of question.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import {
  answer,
  button,
  example,
  firefight,
  installed,
  launch,
  linkTo,
  native,
  root,
  saved,
  savedAs,
  scratch,
  visit,
  workOf,
} from "./support.js";

const browser = await launch();
after(() => browser.close());
const packaged = installed();

const wall = { "a.toml": `${firefight}blue.cover = "light"\n` };
const stock = (name) => ({ "a.toml": `ruleset = "${name.split("/")[0]}"\nengagement = "${name.split("/")[1]}"\n` });
const ogres = { "a.toml": example("starters/skirmish-ogres.toml"), "skirmish.fus": example("starters/skirmish.fus") };
const sheet = {
  ...stock("horse-and-musket/firefight"),
  "units.csv": 'Name;Figures;Notes\r\nLine;16;"12"" range; steady"\r\nGuard;24;\r\n',
};
const row = (key, value) => ({ key, value });

// Each has its files, the page's question, and the same as a command.
const cases = [
  [wall, "odds", {}, "odds a.toml"],
  [stock("oxford-front/skirmish"), "odds", { trials: 20000, seed: 7 }, "odds a.toml --trials 20000 --seed 7"],
  [stock("memoir/battle"), "odds", { given: "red", show: ["red_losses"] }, "odds a.toml --given red --show red_losses"],
  [
    ogres,
    "odds",
    { trials: 10000, look: { title: "Ogres±", decimals: 2 } },
    "odds a.toml --trials 10000 --title Ogres± --decimals 2",
  ],
  [
    wall,
    "table",
    { vary: [row("red.figures", "16..24:4"), row("blue.cover", "all")], look: { width: 1200, height: 675 } },
    "table a.toml --vary red.figures=16..24:4 --vary blue.cover=all --size 1200x675",
  ],
  [
    stock("pike-and-musket/fire"),
    "tweak",
    { tweaks: [row("rules.fire_time", "20")] },
    "diff a.toml --tweak rules.fire_time=20",
  ],
  [wall, "sensitivity", {}, "sensitivity a.toml"],
  [
    wall,
    "tune",
    { adjust: [row("red.figures", "")], targets: ["score=45%..55%"] },
    "tune a.toml --adjust red.figures --target score=45%..55%",
  ],
  [ogres, "prices", { trials: 4000, search: true }, "balance a.toml --trials 4000"],
  [sheet, "prices", { trials: 4000 }, "balance a.toml --with units.csv --prices-only --trials 4000", ["units.csv"]],
  [stock("war-game/charge"), "replay", { trial: 5 }, "replay a.toml --trial 5"],
  [wall, "dice", { dice: "highest(3,4d6)" }, "odds highest(3,4d6)"],
];

for (const [files, kind, question, command, layers] of cases) {
  test(command, async (t) => {
    const outputs = kind === "replay" ? ["json", "csv", "html"] : ["json", "csv", "html", "svg"];
    const written = (run) => {
      const folder = scratch(files);
      run(folder, ...command.split(" "), ...outputs.flatMap((ending) => ["-o", `out.${ending}`]));
      return outputs.map((ending) => readFileSync(join(folder, `out.${ending}`), "utf8"));
    };
    const expected = written(native);
    assert.deepEqual(written(packaged), expected);

    const page = await visit(t, browser, linkTo(workOf(files, kind, question, layers)));
    await page.locator(".result:not(.stale), .status button.primary").waitFor();
    if (await page.locator(".status button.primary").count()) await page.locator(".status button.primary").click();
    await answer(page);
    const got = [await savedAs(page, "json"), await savedAs(page, "csvFile"), await savedAs(page, "report")];
    if (kind !== "replay") got.push((await saved(page, () => button(page, "Save SVG").first().click())).toString());
    assert.deepEqual(got, expected);
  });
}

test("the package plays every engagement and starter as the native program does", () => {
  const engagements = JSON.parse(native(root, "rules", "--format", "json")).rulesets.flatMap((game) =>
    game.engagements.map(({ name }) => `${game.ruleset}/${name}`),
  );
  const starters = readdirSync(join(root, "examples/starters")).filter((name) => name.endsWith(".toml"));
  const commands = [
    ...[...engagements, ...starters.map((name) => `examples/starters/${name}`)].map(
      (name) => `odds ${name} --trials 3000`,
    ),
    "odds examples/starters/land-battle-ten-a-side.toml --method exact",
    "odds oxford-front/skirmish --method exact",
    "odds war-game/volley --trials 1000 --seed 18446744073709551615",
    "balance oxford-front/skirmish --trials 4000",
    "balance memoir/battle --trials 4000",
    "check examples/war-game --against examples/baseline.json",
  ];
  assert.ok(commands.length > 30);
  for (const command of commands) {
    const words = [...command.split(" "), "--format", "json"];
    assert.equal(packaged(root, ...words), native(root, ...words), command);
  }
});
