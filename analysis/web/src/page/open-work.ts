// The work that is open. It is stored from its first change on, so that looking at an example or a link costs nothing.
import { batch, computed, signal } from "@preact/signals";

import { messageOf } from "./engine.ts";
import { firstExample } from "./examples.ts";
import { isLink, workInFragment } from "./links.ts";
import type { Setup } from "./requests.ts";
import * as storage from "./storage.ts";
import type { Kind, Question, Work } from "./work.ts";

const mostUndos = 100;
const typingPauseMs = 1000;

export const work = signal<Work>(firstExample());
/** Differs for each piece of work that is opened. */
export const workId = signal(storage.newId());
/** It came in a link, and the reader has not touched it yet. */
export const fromLink = signal(false);
/** A message about the page itself, and not about an answer. */
export const notice = signal("");
export const earlier = signal<Work[]>([]);

const setupJson = computed(() => {
  const { files, scenario, layers } = work.value;
  return JSON.stringify({ files, scenario, layers });
});
/** Changes only when a file does, or what is done with one. */
export const setup = computed(() => JSON.parse(setupJson.value) as Setup);

let name = "";
let isStored = false;
let lastChange = { what: "", at: 0 };

function save(): void {
  isStored = true;
  storage.noteOpen(workId.value);
  if (!storage.store(workId.value, name || work.value.scenario, work.value))
    notice.value =
      "This browser will not keep your work: its storage is full or switched off. Save your files before you leave.";
}

function dropLink(): void {
  if (isLink(location.hash)) history.pushState(null, "", location.pathname + location.search);
}

/** What "My work" calls it. */
export function nameWork(title: string): void {
  const differs = name !== title;
  name = title;
  if (differs && isStored) save();
}

/** Changes of the same `what` in quick succession are undone together. */
export function change(next: Work, what = ""): void {
  const continues = what !== "" && what === lastChange.what && Date.now() - lastChange.at < typingPauseMs;
  lastChange = { what, at: Date.now() };
  batch(() => {
    if (!continues) earlier.value = [...earlier.value.slice(-mostUndos), work.value];
    work.value = next;
    fromLink.value = false;
  });
  dropLink();
  save();
}

export function undo(): void {
  const last = earlier.value.at(-1);
  if (!last) return;
  lastChange.what = "";
  earlier.value = earlier.value.slice(0, -1);
  work.value = last;
  save();
}

export function ask(kind: Kind): void {
  work.value = { ...work.value, asked: kind };
  if (isStored) save();
}

export function changeQuestion(changes: Question): void {
  const { asked, questions } = work.value;
  const question = { ...questions[asked], ...changes };
  change({ ...work.value, questions: { ...questions, [asked]: question } }, Object.keys(changes).join());
}

/** Adds the file if there is none of that name. */
export function withFile(from: Work, name: string, text: string): Work {
  const known = from.files.some((file) => file.name === name);
  const files = known
    ? from.files.map((file) => (file.name === name ? { name, text } : file))
    : [...from.files, { name, text }];
  return { ...from, files };
}

/** Puts it last, where it wins. */
export function withLayer(from: Work, name: string): Work {
  return { ...from, layers: [...from.layers.filter((each) => each !== name), name] };
}

function show(next: Work, id: string | undefined, linked: boolean): void {
  isStored = id !== undefined;
  name = storage.storedWorks().find((each) => each.id === id)?.name ?? "";
  batch(() => {
    work.value = next;
    workId.value = id ?? storage.newId();
    fromLink.value = linked;
    earlier.value = [];
    notice.value = "";
  });
  if (!linked) dropLink();
}

export function openNew(next: Work): void {
  show(next, undefined, false);
}

export function openStored(id: string): void {
  try {
    show(storage.load(id), id, false);
    storage.noteOpen(id);
  } catch (error) {
    notice.value = `That work cannot be opened, because ${messageOf(error)}. It has been left as it is.`;
  }
}

export function forget(id: string): void {
  storage.forget(id);
  if (id === workId.value) isStored = false;
}

async function openLink(): Promise<boolean> {
  try {
    show(await workInFragment(location.hash), undefined, true);
    return true;
  } catch (error) {
    notice.value = `The link cannot be opened, because ${messageOf(error)}. What you see is not its question.`;
    return false;
  }
}

/** Opens the address's link, or else the work of the last visit, or else leaves the first example. */
export async function openAtStart(): Promise<void> {
  addEventListener("hashchange", () => {
    if (isLink(location.hash)) void openLink();
  });
  storage.onStoredElsewhere((id) => {
    if (id === workId.value) openStored(id);
  });
  if (isLink(location.hash) && (await openLink())) return;
  const badLink = notice.value;
  const id = storage.lastOpen();
  if (id !== undefined) openStored(id);
  if (badLink) notice.value = badLink;
}
