// Each piece of work has its own entry in the browser's storage, so that one tab never overwrites another's.
import * as v from "valibot";

import { type Work, workIn } from "./work.ts";

const prefix = "fusillade.work.";
const openKey = "fusillade.open";
const Entry = v.object({ name: v.string(), changed: v.number(), work: v.unknown() });

export interface Stored {
  id: string;
  name: string;
  changed: number;
}

/** A browser may forbid storage altogether. */
function ifAllowed<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function entry(id: string): v.InferOutput<typeof Entry> | undefined {
  return ifAllowed(() => v.parse(Entry, JSON.parse(localStorage.getItem(prefix + id) ?? "")));
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** The latest first. */
export function storedWorks(): Stored[] {
  const keys = ifAllowed(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .map((id) => ({ id, name: entry(id)?.name ?? "Unreadable work", changed: entry(id)?.changed ?? 0 }))
    .sort((a, b) => b.changed - a.changed);
}

/** Throws an Error that ends a sentence, and leaves the entry as it is. */
export function load(id: string): Work {
  return workIn(entry(id)?.work);
}

/** False if the storage is full or forbidden. */
export function store(id: string, name: string, work: Work): boolean {
  const stored = ifAllowed(() => {
    localStorage.setItem(prefix + id, JSON.stringify({ name, changed: Date.now(), work }));
    return true;
  });
  return stored ?? false;
}

export function forget(id: string): void {
  localStorage.removeItem(prefix + id);
}

export function noteOpen(id: string): void {
  ifAllowed(() => {
    sessionStorage.setItem(openKey, id);
  });
}

/** What this tab had open, or else what was changed last. */
export function lastOpen(): string | undefined {
  const id = ifAllowed(() => sessionStorage.getItem(openKey));
  return id && entry(id) ? id : storedWorks()[0]?.id;
}

export function onStoredElsewhere(hear: (id: string) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(prefix) && newValue !== null) hear(key.slice(prefix.length));
  });
}
