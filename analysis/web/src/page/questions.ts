// What each kind of question is called, and when it can be asked.
import type { Asking, Setup } from "./requests.ts";
import type { Keyed, Kind, Question } from "./work.ts";

export const wording: Record<Kind, { tab: string; asks: string; start: string; needs?: string }> = {
  odds: { tab: "Odds", asks: "Who wins, how often, and at what cost?", start: "Work it out" },
  table: {
    tab: "Table",
    asks: "How do the odds change with a setting?",
    start: "Work it out",
    needs: "Choose a setting to vary.",
  },
  tweak: {
    tab: "What if",
    asks: "What would a change do?",
    start: "Compare",
    needs: "Choose a setting to change.",
  },
  sensitivity: { tab: "What matters", asks: "Which rules move the result most?", start: "Rank the rules" },
  tune: {
    tab: "Make it fair",
    asks: "What is the smallest change that meets a target?",
    start: "Search",
    needs: "Choose a setting that may change.",
  },
  prices: { tab: "Prices", asks: "What should each thing cost?", start: "Work out prices" },
  replay: { tab: "Replay", asks: "What happened in one game, die by die?", start: "Play it" },
  dice: { tab: "Dice", asks: "What are the odds of a throw?", start: "Work it out", needs: "Type some dice." },
};

export const firstDice = "3d6 + 2 >= 12";
const mostQuickTrials = 1_000_000;

/** It waits for a click. */
export function isLong(kind: Kind, question: Question): boolean {
  return kind === "sensitivity" || kind === "tune" || kind === "prices" || (question.trials ?? 0) > mostQuickTrials;
}

const isFilled = (row: Keyed): boolean => row.key !== "" && row.value !== "";

/** Without the rows that are still being filled in. Nothing if that leaves no question. */
export function readyToAsk(kind: Kind, typed: Question, setup: Setup): Asking | undefined {
  const question = {
    ...typed,
    kind,
    look: undefined,
    show: typed.show?.filter((each) => each !== ""),
    vary: typed.vary?.filter(isFilled),
    tweaks: typed.tweaks?.filter(isFilled),
    tweakFiles: typed.tweakFiles?.filter((name) => setup.files.some((file) => file.name === name)),
    adjust: typed.adjust?.filter((row) => row.key !== ""),
  };
  if (kind === "dice") {
    const dice = (typed.dice ?? firstDice).trim();
    return dice === "" ? undefined : { setup: { files: [], scenario: dice, layers: [] }, question };
  }
  if (kind === "table" && !question.vary?.length) return undefined;
  if (kind === "tweak" && !question.tweaks?.length && !question.tweakFiles?.length) return undefined;
  if (kind === "tune" && !question.adjust?.length) return undefined;
  return { setup, question };
}
