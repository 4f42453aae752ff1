import { workerSource } from "built:content";

import { fromBase64 } from "./links.ts";
import type { Calls, FromWorker, ToWorker } from "./requests.ts";

async function compile(): Promise<WebAssembly.Module> {
  try {
    const packed = fromBase64(document.getElementById("engine")?.textContent ?? "");
    const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new Error("This browser cannot run Fusillade. It needs one from 2023 or later, with WebAssembly allowed.", {
      cause,
    });
  }
}

const compiled = compile();
const script = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** The request was given up by `stop`. */
export class Stopped extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

interface Waiting {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** The library, in a worker. A busy worker hears nothing, so stopping ends it, and the next call starts another. */
export class Engine {
  private worker: Worker | undefined;
  private waiting: Waiting[] = [];

  constructor(private readonly onProgress?: (share: number) => void) {}

  get busy(): boolean {
    return this.waiting.length > 0;
  }

  /** Calls are answered in order. What the library refuses is an Error with its message. */
  call<Name extends keyof Calls>(call: Name, request: Calls[Name][0]): Promise<Calls[Name][1]> {
    const worker = (this.worker ??= this.start());
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.post(worker, () => ({ request: JSON.stringify({ call, ...request }, wellFormed) }));
    });
  }

  stop(why: Error = new Stopped()): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const each of this.waiting.splice(0)) each.reject(why);
  }

  private post(worker: Worker, message: (module: WebAssembly.Module) => ToWorker): void {
    compiled.then(
      (module) => {
        worker.postMessage(message(module));
      },
      (error: unknown) => {
        this.stop(new Error(messageOf(error)));
      },
    );
  }

  private start(): Worker {
    const worker = new Worker(script);
    this.post(worker, (module) => ({ module }));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker === this.worker) this.hear(data);
    };
    worker.onerror = ({ message }) => {
      if (worker === this.worker) this.hear({ crash: message });
    };
    return worker;
  }

  private hear(message: FromWorker): void {
    if ("progress" in message) {
      this.onProgress?.(message.progress);
    } else if ("crash" in message) {
      this.stop(new Error(`The browser gave up on this job, perhaps for lack of memory (${message.crash}).`));
    } else {
      const reply = JSON.parse(message.reply) as { value: unknown; error?: string };
      const caller = this.waiting.shift();
      if (reply.error === undefined) caller?.resolve(reply.value);
      else caller?.reject(new Error(reply.error));
    }
  }
}

/** Half of a surrogate pair is no letter, and the library's JSON reader would refuse it. */
function wellFormed(_name: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}

/** For what takes no time: forms, edits and files. No long question ever holds it up. */
export const quickEngine = new Engine();
