// What ../../engine/requests.cpp takes and gives. docs/json.md describes the parts that are the library's own.
import type { File, Kind, Look, Question } from "./work.ts";

export interface Setup {
  files: File[];
  /** A file's name, or a question of dice. */
  scenario: string;
  layers: string[];
}

export interface Asking {
  setup: Setup;
  question: Omit<Question, "look"> & { kind: Kind };
}

export type Value = string | number | boolean | Value[] | { [key: string]: Value };

export interface Setting {
  key: string;
  label: string;
  control: "number" | "flag" | "word" | "text" | "numbers" | "words" | "texts";
  value: Value;
  default: Value;
  choices: string[];
  low?: number;
  high?: number;
  unit: string;
  help: string;
  allowed: string;
  mark: "author" | "reading" | "gap";
  why: string;
  idle: string;
  given: boolean;
  own: boolean;
  overridden_by: string;
  fault: string;
}

export interface List {
  key: string;
  most: number;
  /** Each as TOML. */
  entries: string[];
  overridden_by: string;
  fault: string;
}

export interface Named {
  name: string;
  key: string;
  own: boolean;
}

export interface Figure {
  name: string;
  label: string;
  kind: "outcome" | "score" | "measure";
  chance: boolean;
}

export interface Roster {
  cost: number | null;
  legal: boolean;
  problems: string[];
  remarks: string[];
  units: { what: string; cost: number | null }[];
}

export interface Game {
  ruleset: string;
  title: string;
  author: string;
  engagements: { name: string; summary: string }[];
}

export interface Form extends Game {
  engagement: string;
  keys: Setting[];
  lists: List[];
  types: Named[];
  items: Named[];
  new_items: { what: string; start: string }[];
  figures: Figure[];
  budget: Value | null;
  faults: string[];
  rosters?: { red: Roster; blue: Roster };
}

export type Format =
  "text" | "json" | "csv" | "csvFile" | "markdown" | "html" | "bbcode" | "phpbb" | "report" | "costs" | "houseRules";

export interface Shown {
  html: string;
  pictures: string[];
  warnings: string[];
  pictureWarnings?: string[];
  formats: Format[];
}

export interface Calls {
  show: [Asking & { look: Look; screenWidth?: number }, Shown];
  write: [Asking & { look: Look; format: Format }, string];
  form: [{ setup: Setup }, Form];
  /** With no value, the key is taken out. It gives the file's new text. */
  edit: [{ setup: Setup; file: string; key: string; value?: string }, string];
  describe: [{ setup: Setup }, Game];
  games: [object, { rulesets: Game[]; starters: string[] }];
  decode: [{ name: string; bytes: number[] }, string];
}

export type ToWorker = { module: WebAssembly.Module } | { request: string };
export type FromWorker = { progress: number } | { reply: string } | { crash: string };
