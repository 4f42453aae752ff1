// The program knows only POSIX paths. On Windows it sees C:\games\a.toml as /C:/games/a.toml, and a share such as
// \\nas\club\a.toml as /\\nas\club/a.toml, so that a root is always one step.
import { win32 } from "node:path";

export interface Paths {
  /** A path of this machine, as the program should see it. */
  toPosix(path: string): string;
  toHost(path: string): string;
}

export const windowsPaths: Paths = {
  toPosix(path) {
    // A word with no drive and no backslash may be a name or a question of dice.
    if (!/^[a-z]:|\\/i.test(path)) return path;
    const whole = /^[a-z]:(?![\\/])/i.test(path) ? win32.resolve(path) : path.replace(/^\\\\\?\\(?=[a-z]:)/i, "");
    const { root } = win32.parse(whole);
    const rest = whole.slice(root.length).replaceAll("\\", "/");
    if (root.length <= 1) return root === "" ? rest : `/${rest}`;
    const step = win32.normalize(root).replace(/\\$/, "");
    return `/${step.length === 2 ? step.toUpperCase() : step}/${rest}`;
  },

  toHost(path) {
    const steps = path.split("/");
    // A file may name another by its drive, which the program takes to be a folder beside the first.
    const root = steps.findLastIndex((step) => /^([a-z]:$|\\\\)/i.test(step));
    return root < 0 ? steps.join("\\") : `${steps[root] ?? ""}\\${steps.slice(root + 1).join("\\")}`;
  },
};

const posixPaths: Paths = { toPosix: (path) => path, toHost: (path) => path };

export const paths = process.platform === "win32" ? windowsPaths : posixPaths;
