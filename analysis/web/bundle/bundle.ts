// Makes the page and the package's files from the compiled engine. usage: bundle.ts OUTPUT_FOLDER
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { build, type BuildOptions, type Plugin } from "esbuild";

import { examples, licences, manual, root, text } from "./content.ts";

const out = resolve(process.argv[2] ?? "");
const web = join(root, "analysis/web");

/** Gives the modules that src/modules.d.ts declares. Each is made only if it is imported. */
function built(modules: Record<string, () => string>): Plugin {
  return {
    name: "built",
    setup(builder) {
      builder.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
      builder.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
        contents: modules[path]?.(),
        resolveDir: web,
      }));
      // Emscripten's own code must see POSIX paths on every system.
      builder.onResolve({ filter: /^fs$/, namespace: "built" }, () => ({ path: "built:fs", namespace: "built" }));
      builder.onResolve({ filter: /^path$/, namespace: "built" }, () => ({ path: "node:path/posix", external: true }));
    },
  };
}

async function bundled(
  entry: string,
  modules: Record<string, () => string> = {},
  more: BuildOptions = {},
): Promise<string> {
  const { outputFiles = [] } = await build({
    entryPoints: [join(web, "src", entry)],
    bundle: true,
    minify: true,
    write: false,
    legalComments: "none",
    target: ["chrome110", "firefox115", "safari16.4"],
    plugins: [built(modules)],
    ...more,
  });
  return outputFiles.map((file) => file.text).join("");
}

function exported(values: Record<string, unknown>): string {
  return Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("\n");
}

async function makePage(): Promise<void> {
  const workerSource = await bundled("page/worker.ts", {
    "built:page-engine": () => text(join(out, "engine/page.js")),
  });
  const content = exported({ workerSource, examples: examples(), manual: manual() });
  // Within a script, HTML gives "<!--" a meaning of its own.
  const script = (await bundled("page/main.tsx", { "built:content": () => content })).replaceAll("<!--", "\\x3c!--");
  const engine = gzipSync(readFileSync(join(out, "engine/page.wasm")), { level: 9 }).toString("base64");
  const parts: Record<string, string> = {
    hash: `sha256-${createHash("sha256").update(script).digest("base64")}`,
    style: `<style>${await bundled("page/styles/all.css")}</style>`,
    engine: `<script id="engine" type="text/plain">${engine}</script>`,
    script: `<script>${script}</script>`,
  };
  const page = text(join(web, "src/page/page.html")).replace(/@(\w+)@/g, (_, name: string) => parts[name] ?? "");
  writeFileSync(join(out, "fusillade.html"), page);
}

async function makePackage(): Promise<void> {
  const folder = join(out, "package");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const forNode: BuildOptions = { platform: "node", target: "node20" };
  const modules = {
    "built:command-engine": () => text(join(out, "engine/command.js")),
    "built:fs": () => `module.exports = require("./src/command/files.ts").default;`,
  };
  const manifest = {
    name: "fusillade",
    version: /^\s*VERSION (\S+)/m.exec(text(join(root, "CMakeLists.txt")))?.[1],
    description: "Odds and balance for tabletop wargames",
    keywords: ["wargames", "dice", "probability", "game-balance"],
    license: "MIT",
    bin: { fusillade: "fusillade.cjs" },
    engines: { node: ">=20" },
  };
  const files = {
    "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "fusillade.cjs": `#!/usr/bin/env node\n${await bundled("command/main.ts", {}, forNode)}`,
    "program.cjs": await bundled("command/program.ts", modules, forNode),
    "README.md": text(join(web, "package-readme.md")),
    LICENSE: licences(),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  copyFileSync(join(out, "engine/command.wasm"), join(folder, "fusillade.wasm"));
}

await Promise.all([makePage(), makePackage()]);
