// What each kind of question needs to be told.
import type { JSX } from "preact";

import { isNamedBy } from "../files.ts";
import { edit, form } from "../form.ts";
import { changeQuestion, work } from "../open-work.ts";
import { firstDice } from "../questions.ts";
import type { Form } from "../requests.ts";
import type { Keyed, Kind, Question } from "../work.ts";
import { Check, Fold, NumberInput, type Option, Rows, Select, Text } from "./parts.tsx";
import {
  FigurePicker,
  KeyPicker,
  nextValue,
  TargetPicker,
  usualValues,
  ValuePicker,
  ValuesPicker,
  variable,
} from "./pickers.tsx";

interface Props {
  question: Question;
  shown: Form;
}

const blank: Keyed = { key: "", value: "" };

const keyRows = {
  vary: { add: "Vary a setting", first: usualValues, Picker: ValuesPicker },
  tweaks: { add: "Change a setting", first: nextValue, Picker: ValuePicker },
  adjust: { add: "Let a setting change", first: () => "", Picker: ValuesPicker },
};

function KeyRows(
  props: Props & { member: keyof typeof keyRows; needed?: boolean; also?: (rows: Keyed[]) => Question },
): JSX.Element {
  const { add, first, Picker } = keyRows[props.member];
  const settings = variable(props.shown);
  return (
    <Rows
      rows={props.question[props.member]}
      blank={blank}
      add={add}
      needed={props.needed}
      onChange={(rows) => changeQuestion({ [props.member]: rows, ...props.also?.(rows) })}
      row={({ key, value }, set) => (
        <>
          <KeyPicker
            settings={settings}
            value={key}
            onChange={(setting) => set({ key: setting.key, value: first(setting) })}
          />
          {key !== "" && (
            <Picker
              setting={settings.find((each) => each.key === key)}
              value={value}
              onChange={(next) => set({ key, value: next })}
            />
          )}
        </>
      )}
    />
  );
}

function Showing({ question, shown, none }: Props & { none: string }): JSX.Element {
  return (
    <Rows
      rows={question.show}
      blank=""
      add="Show another figure"
      needed
      onChange={(show) => changeQuestion({ show })}
      row={(value, set) => (
        <FigurePicker label="Show" figures={shown.figures} value={value} none={none} onChange={set} />
      )}
    />
  );
}

function Odds({ question, shown }: Props): JSX.Element {
  return (
    <div class="side-by-side">
      <Showing question={question} shown={shown} none="The result" />
      <div class="row">
        <FigurePicker
          label="Counting"
          event
          figures={shown.figures}
          value={question.given ?? ""}
          none="Every game"
          onChange={(given) => changeQuestion({ given })}
        />
      </div>
    </div>
  );
}

function Table(props: Props): JSX.Element {
  return (
    <>
      <KeyRows {...props} member="vary" needed />
      <Odds {...props} />
    </>
  );
}

function Tweak(props: Props): JSX.Element {
  const { files, scenario, layers } = work.value;
  const tried = props.question.tweakFiles ?? [];
  const spare = files.map(({ name }) => name).filter((name) => name !== scenario && !isNamedBy(files, name));
  return (
    <>
      <KeyRows {...props} member="tweaks" needed />
      {spare
        .filter((name) => tried.includes(name) || !layers.includes(name))
        .map((name) => (
          <Check
            key={name}
            label={`Try ${name}`}
            checked={tried.includes(name)}
            onChange={(on) =>
              changeQuestion({ tweakFiles: on ? [...tried, name] : tried.filter((each) => each !== name) })
            }
          />
        ))}
      <Showing {...props} none="The result" />
    </>
  );
}

function Sensitivity({ question, shown }: Props): JSX.Element {
  const steps: Option[] = [
    ["0", "One"],
    ["0.1", "A tenth"],
    ["0.25", "A quarter"],
    ["0.5", "A half"],
  ];
  return (
    <div class="row">
      <FigurePicker
        label="Watch"
        figures={shown.figures}
        value={question.show?.[0] ?? ""}
        none="The result"
        onChange={(what) => changeQuestion({ show: [what] })}
      />
      <Select
        label="Move each number by"
        value={String(question.step ?? 0)}
        choices={steps}
        onChange={(step) => changeQuestion({ step: Number(step) || undefined })}
      />
    </div>
  );
}

function Tune(props: Props): JSX.Element {
  const { question, shown } = props;
  const fair = `${shown.figures.find(({ kind }) => kind === "score")?.name ?? shown.figures[0]?.name ?? ""}=45%..55%`;
  const targets = question.targets ?? [fair];
  return (
    <>
      <KeyRows {...props} member="adjust" needed also={() => ({ targets })} />
      <Rows
        rows={targets}
        blank="=.."
        add="Add a target"
        onChange={(next) => changeQuestion({ targets: next })}
        row={(value, set) => <TargetPicker figures={shown.figures} value={value} onChange={set} />}
      />
      {targets.length === 0 && <p class="note">With no target, it must meet each [[expect]] in the scenario's text.</p>}
    </>
  );
}

function Prices(props: Props): JSX.Element {
  const { question, shown } = props;
  const depths: Option[] = [
    ["", "What each is worth on average"],
    ["search", "Also hold down the strongest lists (minutes)"],
  ];
  return (
    <>
      <p class="note">
        This draws forces of its own, so yours play no part. It prices the unit types, or else the game's own troops.
      </p>
      <div class="row">
        <Select
          label="Find"
          value={question.search ? "search" : ""}
          choices={depths}
          onChange={(depth) => changeQuestion({ search: depth !== "" })}
        />
        <NumberInput
          label="Points a side"
          min={1}
          placeholder="usual"
          value={typeof shown.budget === "number" ? shown.budget : undefined}
          onChange={(budget) => void edit("balance.budget", budget?.toString())}
        />
      </div>
      <Check
        label="Also try other ground and tactics (slower)"
        checked={question.assumptions ?? false}
        onChange={(assumptions) => changeQuestion({ assumptions })}
      />
      <KeyRows {...props} member="vary" />
    </>
  );
}

function Replay({ question }: Props): JSX.Element {
  const trial = question.trial ?? 1;
  return (
    <div class="row">
      <NumberInput
        label="Game number"
        min={1}
        max={1e12}
        value={trial}
        onChange={(n) => changeQuestion({ trial: n })}
      />
      <button onClick={() => changeQuestion({ trial: Math.min(trial + 1, 1e12) })}>Next game</button>
    </div>
  );
}

const diceExamples = [firstDice, "2d6", "successes(10d6, 4)", "highest(3, 4d6)", "d10 + 2 > d10", "explode(d6) >= 8"];

function Dice({ question }: Pick<Props, "question">): JSX.Element {
  return (
    <>
      <div class="row dice">
        <Text label="Dice" value={question.dice ?? firstDice} onChange={(dice) => changeQuestion({ dice })} />
      </div>
      <p class="chips">
        {diceExamples.map((dice) => (
          <button key={dice} class="chip" onClick={() => changeQuestion({ dice, vary: [] })}>
            {dice}
          </button>
        ))}
      </p>
      <Rows
        rows={question.vary}
        blank={blank}
        add="Vary a name that is in it, such as the n of roll(n, d6)"
        onChange={(vary) => changeQuestion({ vary })}
        row={({ key, value }, set) => (
          <>
            <Text label="Name" value={key} placeholder="n" onChange={(next) => set({ key: next, value })} />
            <Text label="Values" value={value} placeholder="1..10" onChange={(next) => set({ key, value: next })} />
          </>
        )}
      />
    </>
  );
}

export function Accuracy({ kind, question }: { kind: Kind; question: Question }): JSX.Element {
  const counts = [1e4, 1e5, 1e6, 1e7, 1e8].map((n): Option => [String(n), `${n.toLocaleString("en")} games`]);
  const exact: Option[] = kind === "prices" ? [] : [["exact", "Exactly, or not at all"]];
  const usual: Option = ["", kind === "prices" ? "As many games as it needs" : "Exactly if that is quick"];
  const choose = (how: string): void =>
    changeQuestion({ method: how === "exact" ? how : undefined, trials: Number(how) || undefined });
  return (
    <Fold class="options" summary="Games and dice">
      <div class="row">
        {kind !== "replay" && (
          <Select
            label="Work it out"
            value={question.method === "exact" ? "exact" : String(question.trials ?? "")}
            choices={[usual, ...exact, ...counts]}
            onChange={choose}
          />
        )}
        <NumberInput
          label="Seed of the dice"
          min={0}
          max={Number.MAX_SAFE_INTEGER}
          placeholder="1"
          value={question.seed}
          onChange={(seed) => changeQuestion({ seed })}
        />
      </div>
    </Fold>
  );
}

const controls = {
  odds: Odds,
  table: Table,
  tweak: Tweak,
  sensitivity: Sensitivity,
  tune: Tune,
  prices: Prices,
  replay: Replay,
};

export function Controls({ kind, question }: { kind: Kind; question: Question }): JSX.Element {
  const shown = form.value;
  const Own = kind === "dice" ? undefined : controls[kind];
  return (
    <div class="controls" key={kind}>
      {Own ? shown && <Own question={question} shown={shown} /> : <Dice question={question} />}
    </div>
  );
}
