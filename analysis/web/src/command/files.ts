// Stands for Node's `fs` in Emscripten's code, which calls only the functions that end in Sync.
import fs from "node:fs";
import { parentPort } from "node:worker_threads";

import type { Message } from "./messages.ts";
import { paths } from "./paths.ts";

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Only the main thread's streams can write more than ASCII to a Windows console, or wait for a full pipe. */
function writeSync(file: number, from: Int8Array, offset: number, length: number, position?: number): number {
  if (file !== 1 && file !== 2) return fs.writeSync(file, from, offset, length, position);
  const message: Message = { stream: file, bytes: Uint8Array.from(from.subarray(offset, offset + length)) };
  parentPort?.postMessage(message);
  return length;
}

function readSync(file: number, into: Int8Array, offset: number, length: number, position?: number): number {
  for (;;) {
    try {
      return fs.readSync(file, into, offset, length, position ?? null);
    } catch (error) {
      if (codeOf(error) === "EOF") return 0; // how Windows ends a pipe
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
  }
}

const ours: Record<string, unknown> = {
  writeSync,
  readSync,
  readlinkSync: (path: string) => paths.toPosix(fs.readlinkSync(paths.toHost(path))),
  renameSync: (from: string, to: string) => {
    fs.renameSync(paths.toHost(from), paths.toHost(to));
  },
};

export default new Proxy(fs, {
  get(target, name: string) {
    const member: unknown = ours[name] ?? Reflect.get(target, name);
    if (name in ours || typeof member !== "function") return member;
    return (first: unknown, ...rest: unknown[]): unknown =>
      Reflect.apply(member, target, [typeof first === "string" ? paths.toHost(first) : first, ...rest]);
  },
});
