// What the page carries from the rest of the project: examples, the manual and licences.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";

import { Marked } from "marked";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

/** With Unix line ends, however the project was checked out. */
export function text(path: string): string {
  return readFileSync(path, "utf8").replaceAll("\r\n", "\n");
}

function filesIn(folder: string, ending: RegExp): string[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => ending.test(path))
    .sort();
}

export function examples(): Record<string, string> {
  const paths = filesIn("examples", /^[^/]+\/[^/]+\.(toml|fus)$/);
  return Object.fromEntries(paths.map((path) => [path, text(join(root, "examples", path))]));
}

/** Ours, and those of all that is bundled with it. */
export function licences(): string {
  const web = join(root, "analysis/web");
  const { packages } = JSON.parse(text(join(web, "package-lock.json"))) as {
    packages: Record<string, { dev?: boolean }>;
  };
  const bundledOnes = Object.keys(packages).filter((path) => path !== "" && !packages[path]?.dev);
  const notices = bundledOnes.map((path) => {
    const file = readdirSync(join(web, path)).find((name) => /^licen[sc]e/i.test(name));
    if (file === undefined) throw new Error(`${path} has no licence file`);
    return `${path.replace("node_modules/", "")}\n\n${text(join(web, path, file))}`;
  });
  return [text(join(root, "LICENSE")), text(join(web, "engine/NOTICES")), ...notices].join(`\n${"-".repeat(40)}\n\n`);
}

const topics = [
  "page",
  "own-game",
  "language",
  "types",
  "items",
  "balance",
  "tuning",
  "checks",
  "events",
  "scenarios",
  "method",
  "plans",
];

function manualPage(path: string, all: string[]): { title: string; html: string } {
  const source = text(join(root, "docs", path));
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth, text: words }) {
        const name = words
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-");
        return `<h${depth + 1} data-heading="${name}">${this.parser.parseInline(tokens)}</h${depth + 1}>`;
      },
      // A link to what the page does not carry is left as its words.
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        if (href.startsWith("http")) return `<a href="${href}" target="_blank" rel="noreferrer">${words}</a>`;
        const [file = "", heading = ""] = href.split("#");
        const page = file === "" ? path : posix.join(posix.dirname(path), file);
        return all.includes(page) ? `<a href="#" data-page="${page}#${heading}">${words}</a>` : words;
      },
      image: () => "",
    },
  });
  const html = marked.parse(source, { async: false }).replaceAll("<pre>", '<pre tabindex="0">');
  return { title: /^# (.*)/.exec(source)?.[1] ?? path, html };
}

export function manual(): Record<string, { title: string; html: string }> {
  const all = [...topics.map((name) => `${name}.md`), ...filesIn("docs/games", /\.md$/).map((name) => `games/${name}`)];
  const html = new Marked().parse(`~~~~\n${licences()}\n~~~~`, { async: false }).replace("<pre>", '<pre tabindex="0">');
  return {
    ...Object.fromEntries(all.map((path) => [path, manualPage(path, all)])),
    licences: { title: "Licences", html },
  };
}
