// Choosing a setting, its values, or a figure of the answer. Each gives the text that the command line would take.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";

import { plain, toml, worded } from "../form.ts";
import type { Figure, Form, Setting } from "../requests.ts";
import { Check, NumberInput, type Option, options, Select, Text } from "./parts.tsx";

/** Those that can change the answer, with each entry of a list of numbers, and each key that all of a side's units have. */
export function variable(form: Form): Setting[] {
  const live = form.keys.filter(({ idle, control }) => idle === "" && control !== "texts");
  const entries = (setting: Setting): Setting[] =>
    setting.control === "numbers" && Array.isArray(setting.value)
      ? setting.value.map((value, at) => ({
          ...setting,
          control: "number",
          value,
          key: `${setting.key}.${at + 1}`,
          label: `${setting.label} ${at + 1}`,
        }))
      : [];
  const forAll = (setting: Setting): Setting[] => {
    const [, side, key] = /^(red|blue)\.units\.2\.(.*)/.exec(setting.key) ?? [];
    return side && key
      ? [
          {
            ...setting,
            key: `${side}.units.all.${key}`,
            label: `${worded(side)} ${key.replaceAll("_", " ")}, in every unit`,
          },
        ]
      : [];
  };
  return [...form.keys.flatMap(forAll), ...live.flatMap((setting) => [setting, ...entries(setting)])];
}

const groups = { red: "Red", blue: "Blue", field: "Field", rules: "Rules", types: "Unit types", turns: "Length" };

export function KeyPicker(props: {
  settings: Setting[];
  value: string;
  onChange: (setting: Setting) => void;
}): JSX.Element {
  const id = useId();
  const { settings, value, onChange } = props;
  const pick = (key: string): void => {
    const setting = settings.find((each) => each.key === key);
    if (setting) onChange(setting);
  };
  return (
    <div class="labelled wide">
      <label for={id}>Setting</label>
      <select id={id} value={value} onChange={(event) => pick(event.currentTarget.value)}>
        {!settings.some(({ key }) => key === value) && <option value={value}>{value || "Choose…"}</option>}
        {Object.entries(groups).map(([table, label]) => {
          const some = settings.filter(({ key }) => key.split(".")[0] === table);
          return (
            some.length > 0 && (
              <optgroup key={table} label={label}>
                {options(some.map((each) => [each.key, each.label]))}
              </optgroup>
            )
          );
        })}
      </select>
    </div>
  );
}

const wordsOf = (setting: Setting): string[] => (setting.control === "flag" ? ["false", "true"] : setting.choices);
const yesOrNo = (word: string): string => ({ true: "yes", false: "no" })[word] ?? word;

/** Some ten values around the present one, or every choice. */
export function usualValues(setting: Setting): string {
  const { low = 0, high = 0, control } = setting;
  if (control === "numbers") return toml(setting.value);
  if (control !== "number") return control === "text" ? plain(setting.value) : "all";
  const now = Number(setting.value);
  const reach = Math.max(3, Math.round(Math.abs(now) / 2));
  const step = Math.ceil(reach / 5);
  const from = now - step * Math.floor(Math.min(reach, now - Math.max(low, Math.min(now, 1))) / step);
  return high - low <= 8 ? `${low}..${high}` : `${from}..${Math.min(high, now + reach)}:${step}`;
}

interface ValueProps {
  setting: Setting | undefined;
  value: string;
  onChange: (value: string) => void;
}

function RangePicker({ setting, value, onChange }: ValueProps & { setting: Setting }): JSX.Element {
  const [from = setting.low, to = setting.high, step = 1] = value === "" ? [] : value.split(/\.\.|:/).map(Number);
  const set = (a = from, b = to, by = step): void => onChange(`${a ?? 0}..${b ?? 0}:${by}`);
  return (
    <>
      <NumberInput label="From" value={from} min={setting.low} max={setting.high} onChange={(n) => set(n)} />
      <NumberInput label="To" value={to} min={setting.low} max={setting.high} onChange={(n) => set(from, n)} />
      <NumberInput label="In steps of" value={step} min={1} onChange={(n) => set(from, to, n)} />
    </>
  );
}

/** Several values. An empty text stands for all that the setting allows. */
export function ValuesPicker({ setting, value, onChange }: ValueProps): JSX.Element {
  if (setting?.control === "number" && /^(-?\d+\.\.-?\d+(:\d+)?)?$/.test(value))
    return <RangePicker setting={setting} value={value} onChange={onChange} />;
  const words = setting ? wordsOf(setting) : [];
  if (words.length === 0) return <Text label="Values, with commas between" value={value} onChange={onChange} />;
  const typed = (word: string): string => (/^[\w-]+$/.test(word) ? word : toml(word));
  const isOn = (word: string): boolean => value === "all" || value === "" || `,${value},`.includes(`,${typed(word)},`);
  const toggle = (word: string, on: boolean): void => {
    const next = words.filter((each) => (each === word ? on : isOn(each)));
    onChange(next.length === 0 ? value : next.map(typed).join(","));
  };
  return (
    <div class="choices" role="group" aria-label="Values">
      {words.map((word) => (
        <Check key={word} label={yesOrNo(word)} checked={isOn(word)} onChange={(on) => toggle(word, on)} />
      ))}
    </div>
  );
}

/** One value, to try in place of the present one. */
export function ValuePicker({ setting, value, onChange }: ValueProps): JSX.Element {
  const label = setting ? `From ${yesOrNo(plain(setting.value)) || "none"} to` : "To";
  if (setting?.control === "number" && !Number.isNaN(Number(value))) {
    return (
      <NumberInput
        label={label}
        value={value === "" ? undefined : Number(value)}
        min={setting.low}
        max={setting.high}
        onChange={(n) => onChange(String(n ?? ""))}
      />
    );
  }
  if (!setting || wordsOf(setting).length === 0) return <Text label={label} value={value} onChange={onChange} />;
  if (setting.control !== "words") {
    const choices = wordsOf(setting).map((word): Option => [word, yesOrNo(word)]);
    return <Select label={label} value={value} choices={choices} onChange={onChange} />;
  }
  const isOn = (word: string): boolean => value.includes(toml(word));
  return (
    <div class="choices" role="group" aria-label={label}>
      {setting.choices.map((word) => (
        <Check
          key={word}
          label={word}
          checked={isOn(word)}
          onChange={(on) => onChange(toml(setting.choices.filter((each) => (each === word ? on : isOn(each)))))}
        />
      ))}
    </div>
  );
}

/** A first change to try: the next number or word, or the present list to edit. */
export function nextValue(setting: Setting): string {
  const now = plain(setting.value);
  if (setting.control === "number") return String(Number(now) + (Number(now) < (setting.high ?? 0) ? 1 : -1));
  if (setting.control === "words" || setting.control === "numbers") return toml(setting.value);
  const words = wordsOf(setting);
  return words[(words.indexOf(now) + 1) % words.length] ?? now;
}

const ownWords = "(own)";
const comparisons: Option[] = [
  [">=", "at least"],
  ["<=", "at most"],
  ["==", "exactly"],
];

interface FigureProps {
  label: string;
  figures: Figure[];
  value: string;
  onChange: (value: string) => void;
  /** What it means to choose nothing. */
  none?: string;
  /** It must be true or false of each game. */
  event?: boolean;
}

/** An outcome, the score, a measure, an event such as "turns<=3", or any that the user writes out. */
export function FigurePicker({
  label,
  figures,
  value,
  onChange,
  none = "Choose…",
  event = false,
}: FigureProps): JSX.Element {
  const [, name = value, sign = "", limit = "1"] = /^(\w+)([<>=]=)(-?\d+)$/.exec(value) ?? [];
  const usable = figures.filter(({ kind }) => !event || kind !== "score");
  const figure = usable.find((each) => each.name === name);
  const [writing, setWriting] = useState(false);
  const isOwn = writing || (value !== "" && !figure);
  const choose = (next: string): void => {
    setWriting(next === ownWords);
    const needsLimit = event && usable.some((each) => each.name === next && each.kind === "measure");
    if (next !== ownWords) onChange(needsLimit ? `${next}>=1` : next);
  };
  const choices: Option[] = [
    ["", none],
    ...usable.map((each): Option => [each.name, each.label]),
    [ownWords, "Write a condition…"],
  ];
  return (
    <>
      <Select label={label} value={isOwn ? ownWords : name} choices={choices} onChange={choose} />
      {isOwn && <Text label="Condition" value={value} placeholder="red and turns<=3" onChange={onChange} />}
      {!isOwn && figure?.kind === "measure" && (
        <Select
          label="Being"
          value={sign}
          choices={event ? comparisons : [["", "any number"], ...comparisons]}
          onChange={(next) => onChange(next === "" ? name : name + next + limit)}
        />
      )}
      {!isOwn && sign !== "" && (
        <NumberInput label="Number" value={Number(limit)} onChange={(n) => onChange(`${name}${sign}${n ?? 0}`)} />
      )}
    </>
  );
}

/** Such as "score=45%..55%". */
export function TargetPicker({
  figures,
  value,
  onChange,
}: Pick<FigureProps, "figures" | "value" | "onChange">): JSX.Element {
  const [, of = "", low = "", high = ""] = /^(.*)=([^=]*)\.\.(.*)$/.exec(value) ?? [];
  const signFor = (what: string): string =>
    figures.some(({ name, kind }) => name === what && kind === "measure") ? "" : "%";
  const numberIn = (end: string): number | undefined => (end === "" ? undefined : parseFloat(end));
  const set = (what: string, ...ends: (number | undefined)[]): void =>
    onChange(`${what}=${ends.map((end) => (end === undefined ? "" : `${end}${signFor(what)}`)).join("..")}`);
  const unit = signFor(of) === "" ? "on average" : "(%)";
  return (
    <>
      <FigurePicker
        label="Target"
        figures={figures}
        value={of}
        onChange={(what) => set(what, numberIn(low), numberIn(high))}
      />
      <NumberInput
        label={`At least ${unit}`}
        decimals
        value={numberIn(low)}
        onChange={(n) => set(of, n, numberIn(high))}
      />
      <NumberInput
        label={`At most ${unit}`}
        decimals
        value={numberIn(high)}
        onChange={(n) => set(of, numberIn(low), n)}
      />
    </>
  );
}
