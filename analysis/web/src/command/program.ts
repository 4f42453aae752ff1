// Runs the program, on a thread of its own so that the main one can hear Ctrl-C.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";

import createEngine from "built:command-engine";

import { csvRows, settingsFor } from "../host.ts";
import type { Job, Message } from "./messages.ts";
import { paths } from "./paths.ts";

async function run(job: Job): Promise<void> {
  const module = await WebAssembly.compile(readFileSync(join(__dirname, "fusillade.wasm")));
  const engine = await createEngine(
    settingsFor(module, {
      csvRows,
      errorsGoToATerminal: () => String(job.errorsGoToATerminal),
      processNumber: () => String(process.pid),
      takeInterrupt: () => String(Atomics.exchange(job.interrupt, 0, 0) === 1),
      posixPath: (typed) => paths.toPosix(typed),
    }),
  );
  engine.FS.cwd = () => paths.toPosix(process.cwd());
  const message: Message = { status: engine.callMain(job.words) };
  parentPort?.postMessage(message);
}

void run(workerData as Job);
