// The scenario as a form. Its text is the only truth: the library reads the form from it, and writes each change to it.
import { effect, signal } from "@preact/signals";

import { messageOf, quickEngine } from "./engine.ts";
import { change, nameWork, notice, setup, withFile, work, workId } from "./open-work.ts";
import type { Form, Setting, Setup, Value } from "./requests.ts";

/** The last that could be read from the open work. */
export const form = signal<Form | undefined>(undefined);
/** Why the files cannot be read as they stand, if they cannot. */
export const unreadable = signal("");

let read: Setup | undefined;
let queue = Promise.resolve();

/** One job at a time, so that each edit starts from the text that the last one left. */
function inTurn(job: () => Promise<void>): Promise<void> {
  return (queue = queue.then(job));
}

async function refresh(): Promise<void> {
  const reading = setup.peek();
  if (read === reading) return;
  read = reading;
  try {
    const next = await quickEngine.call("form", { setup: reading });
    if (setup.peek() !== reading) return;
    form.value = next;
    unreadable.value = "";
    nameWork(plain(settingAt(next, "title")?.value ?? "") || `${next.title}: ${next.engagement}`);
  } catch (error) {
    if (setup.peek() === reading) unreadable.value = messageOf(error);
  }
}

export function keepFormInStep(): void {
  workId.subscribe(() => {
    read = form.value = undefined;
    unreadable.value = "";
  });
  effect(() => {
    if (setup.value !== read || workId.value) void inTurn(refresh);
  });
}

/** The TOML file that is laid over the scenario and gives this key. A change anywhere else would have no effect. */
export function layerGiving(key: string): string | undefined {
  const { keys = [], lists = [] } = form.peek() ?? {};
  const giver = [...keys, ...lists].find((each) => each.overridden_by !== "" && `${key}.`.startsWith(`${each.key}.`));
  return setup.peek().layers.find((name) => name === giver?.overridden_by && /\.toml$/i.test(name));
}

/** Sets a key to some TOML, or with none takes it out. It is over when the form shows the result. */
export function edit(key: string, value?: string): Promise<void> {
  const id = workId.peek();
  return inTurn(async () => {
    try {
      const before = setup.peek();
      const file = layerGiving(key) ?? before.scenario;
      const text = await quickEngine.call("edit", { setup: before, file, key, value });
      if (setup.peek() !== before || workId.peek() !== id) return;
      change(withFile(work.peek(), file, text), value === undefined ? "" : key);
      await refresh();
    } catch (error) {
      notice.value = messageOf(error);
    }
  });
}

export function settingAt(from: Form, key: string): Setting | undefined {
  return from.keys.find((setting) => setting.key === key);
}

export function settingsUnder(from: Form, table: string): Setting[] {
  return from.keys.filter((setting) => setting.key.startsWith(`${table}.`));
}

/** Numbers, flags, texts and lists of them are written in TOML as in JSON. */
export function toml(value: Value): string {
  return JSON.stringify(value);
}

export function plain(value: Value): string {
  if (Array.isArray(value)) return value.map(plain).join(", ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** "hit_on" as "Hit on". */
export function worded(name: string): string {
  const words = name.replaceAll("_", " ").replaceAll(".", ": ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
