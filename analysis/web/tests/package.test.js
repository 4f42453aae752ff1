// The npm package's command, installed from its tarball.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import { test } from "node:test";

import { windowsPaths } from "../src/command/paths.ts";
import { firefight, installed, root, scratch } from "./support.js";

const packaged = installed();

test("it prints a win table and a cost table", () => {
  const folder = scratch();
  const wins = packaged(folder, "table", "horse-and-musket/firefight", "--vary", "blue.cover=all");
  assert.match(wins, /light +21\.1% +78\.6%/);
  const costs = packaged(folder, "balance", "oxford-front/skirmish", "--prices-only", "--trials", "4000");
  assert.match(costs, /Suggested[^]*\ncaptain +\d+/);
});

test("it reads what Windows pipes to it, and fails with the program's status", () => {
  const text = `\uFEFF${firefight}red.name = "Légère"\n`.replaceAll("\n", "\r\n");
  const piped = spawnSync(packaged.path, ["odds", "-"], { input: Buffer.from(text, "utf16le"), encoding: "utf8" });
  assert.match(piped.stdout, /Win for Légère +49\.8%/);
  const refused = spawnSync(packaged.path, ["odds", "missing.toml"], { encoding: "utf8" });
  assert.deepEqual([refused.status, refused.stdout], [2, ""]);
  assert.match(refused.stderr, /missing.toml: there is no such file/);
});

test("Ctrl-C prints what is known so far", async () => {
  const child = spawn(packaged.path, ["odds", "memoir/battle", "--trials", "1e11", "--format", "json"]);
  const pieces = [];
  child.stdout.on("data", (piece) => pieces.push(piece));
  await once(child.stderr, "data"); // which says how long it will take
  child.kill("SIGINT");
  const [status] = await once(child, "close");
  assert.equal(status, 130);
  assert.equal(JSON.parse(Buffer.concat(pieces)).partial, true);
});

test("it passes the native program's tests of sheets", () => {
  const env = { ...process.env, FUSILLADE_BIN: dirname(packaged.path) };
  const run = spawnSync("python3", ["-B", "-m", "unittest", "test_sheets"], {
    cwd: `${root}/tests/driver`,
    env,
    encoding: "utf8",
  });
  assert.equal(run.status, 0, run.stderr);
});

test("its tarball has no path of the machine that built it", () => {
  const bytes = execFileSync("sh", ["-c", "tar -xOzf build/web/fusillade-*.tgz"], { cwd: root, maxBuffer: 1 << 28 });
  assert.equal(bytes.includes(root), false);
});

test("a Windows path goes to the program and back", () => {
  for (const [typed, seen, back = typed] of [
    ["C:\\games\\a.toml", "/C:/games/a.toml"],
    ["c:/games/a.toml", "/C:/games/a.toml", "C:\\games\\a.toml"],
    ["D:\\", "/D:/"],
    ["..\\club\\a.toml", "../club/a.toml"],
    ["\\games\\a.toml", "/games/a.toml"],
    ["\\\\nas\\club\\rules\\a.toml", "/\\\\nas\\club/rules/a.toml"],
    ["\\\\?\\C:\\a.toml", "/C:/a.toml", "C:\\a.toml"],
    ["memoir/battle", "memoir/battle", "memoir\\battle"],
  ]) {
    assert.equal(windowsPaths.toPosix(typed), seen);
    assert.equal(windowsPaths.toHost(seen), back);
  }
  assert.equal(windowsPaths.toHost("/C:"), "C:\\");
  assert.equal(windowsPaths.toHost("/C:/games/D:/shared/base.toml"), "D:\\shared\\base.toml");
  assert.equal(windowsPaths.toPosix("3d6 // 2"), "3d6 // 2");
});
