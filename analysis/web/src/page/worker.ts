// Answers one request after another. Its first message brings the compiled module.
import createEngine from "built:page-engine";

import { csvRows, type PageHost, settingsFor } from "../host.ts";
import type { FromWorker, ToWorker } from "./requests.ts";

function send(message: FromWorker): void {
  postMessage(message);
}

let request = "";
const host: PageHost = {
  csvRows,
  takeRequest: () => request,
  progress(share) {
    send({ progress: Number(share) });
  },
  reply(reply) {
    send({ reply });
  },
};

let engine: ReturnType<typeof createEngine>;

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("module" in data) {
      engine = createEngine(settingsFor(data.module, host));
      return;
    }
    const ready = await engine;
    request = data.request;
    ready._serve();
  } catch (error) {
    send({ crash: String(error) });
  }
};
