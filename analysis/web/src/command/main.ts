// The `fusillade` command of the npm package.
import { join } from "node:path";
import { isatty } from "node:tty";
import { Worker } from "node:worker_threads";

import type { Job, Message } from "./messages.ts";

const badInput = 2;
const interrupted = 130;
const brokenPipe = 141;

function fail(why: string): void {
  process.stderr.write(`fusillade: ${why}\n`, () => process.exit(badInput));
}

const job: Job = {
  words: process.argv.slice(2),
  errorsGoToATerminal: isatty(2),
  interrupt: new Int32Array(new SharedArrayBuffer(4)),
};

new Worker(join(__dirname, "program.cjs"), { workerData: job, resourceLimits: { stackSizeMb: 16 } })
  .on("message", (message: Message) => {
    if ("status" in message) process.exitCode ??= message.status;
    else (message.stream === 1 ? process.stdout : process.stderr).write(message.bytes);
  })
  .on("error", (error) => {
    fail(`internal error: ${error.message}`);
  });

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(brokenPipe);
  fail("error: cannot write to standard output");
});

process.on("SIGINT", () => {
  Atomics.store(job.interrupt, 0, 1);
  // A program that plays no games, such as one that waits for input, never looks. The signal's default then ends it.
  setTimeout(() => {
    if (Atomics.load(job.interrupt, 0) === 0) return;
    process.exitCode = interrupted;
    process.removeAllListeners("SIGINT").kill(process.pid, "SIGINT");
  }, 2000).unref();
});
