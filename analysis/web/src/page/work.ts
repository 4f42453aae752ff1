// What a link holds and the browser stores. Both are released formats: a later version must still open version 1.
import * as v from "valibot";

export const kinds = ["odds", "table", "tweak", "sensitivity", "tune", "prices", "replay", "dice"] as const;
export const charts = ["bars", "exactly", "at-least", "at-most", "lines", "heatmap"] as const;
export const mostFiles = 50;
export const mostRows = 50;

const words = v.pipe(v.string(), v.maxLength(10_000));
const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const listOf = <T extends v.GenericSchema>(item: T) => v.pipe(v.array(item), v.maxLength(mostRows));
const Keyed = v.strictObject({ key: words, value: words });

const Look = v.partial(
  v.strictObject({
    title: words,
    subtitle: words,
    chart: v.picklist(charts),
    xLabel: words,
    yLabel: words,
    renames: listOf(Keyed),
    sort: v.boolean(),
    decimals: whole(0, 6),
    width: whole(0, 8000),
    height: whole(0, 8000),
  }),
);

const Question = v.partial(
  v.strictObject({
    dice: words,
    given: words,
    show: listOf(words),
    vary: listOf(Keyed),
    tweaks: listOf(Keyed),
    tweakFiles: listOf(words),
    step: v.pipe(v.number(), v.minValue(0), v.maxValue(0.99)),
    adjust: listOf(Keyed),
    targets: listOf(words),
    search: v.boolean(),
    assumptions: v.boolean(),
    trial: whole(1, 1e12),
    method: v.picklist(["auto", "exact", "simulate"]),
    trials: whole(1, 1e12),
    seed: whole(0, Number.MAX_SAFE_INTEGER),
    look: Look,
  }),
);

const File = v.strictObject({ name: v.pipe(v.string(), v.regex(/^[^/\\]{1,255}$/)), text: v.string() });

const Work = v.pipe(
  v.strictObject({
    version: v.literal(1),
    files: v.pipe(v.array(File), v.maxLength(mostFiles)),
    /** The name of one of the files. */
    scenario: words,
    /** Those that are laid over it, in order. */
    layers: listOf(words),
    asked: v.picklist(kinds),
    questions: v.record(v.picklist(kinds), Question),
  }),
  v.check((work) => new Set(work.files.map((file) => file.name)).size === work.files.length),
  v.check((work) => work.files.some((file) => file.name === work.scenario)),
);

export type Kind = (typeof kinds)[number];
export type Keyed = v.InferOutput<typeof Keyed>;
export type Look = v.InferOutput<typeof Look>;
export type Question = v.InferOutput<typeof Question>;
export type File = v.InferOutput<typeof File>;
export type Work = v.InferOutput<typeof Work>;

export function newWork(scenario: File, others: File[] = []): Work {
  return {
    version: 1,
    files: [scenario, ...others],
    scenario: scenario.name,
    layers: [],
    asked: "odds",
    questions: {},
  };
}

/** Throws an Error that ends a sentence. What this version does not know is refused, since it may change the answer. */
export function workIn(data: unknown): Work {
  const read = v.safeParse(Work, data);
  if (read.success) return read.output;
  const later = v.is(v.object({ version: v.pipe(v.number(), v.minValue(2)) }), data);
  throw new Error(later ? "it was made by a later Fusillade" : "it is damaged, or was made by a later Fusillade");
}
