// What is on the screen. None of it is stored.
import { signal } from "@preact/signals";

export type SetupTab = "forces" | "field" | "rules" | "text";
export const setupTab = signal<SetupTab>("forces");
export const shownFile = signal("");
/** A phone has room for only one of the two. */
export const pane = signal<"setup" | "answer">("answer");
/** The page of the manual that is open, if one is. */
export const manualPage = signal("");

export function showText(file: string): void {
  shownFile.value = file;
  setupTab.value = "text";
  pane.value = "setup";
}

/** Brings a part of the page into view, for the keyboard as well as the eye. */
export function goTo(id: string, top = 0): void {
  requestAnimationFrame(() => {
    const part = document.getElementById(id);
    part?.focus({ preventScroll: true });
    if (id === "games") part?.scrollIntoView();
    else scrollTo(0, top);
  });
}
