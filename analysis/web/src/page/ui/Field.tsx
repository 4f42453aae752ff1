// One setting of the scenario, as its game declares it.
import type { JSX, TargetedEvent } from "preact";
import { useId, useRef, useState } from "preact/hooks";

import { edit, layerGiving, plain, toml } from "../form.ts";
import type { Setting, Value } from "../requests.ts";
import { type Option, options, withValue } from "./parts.tsx";

const marks = { author: "", reading: "our reading", gap: "our guess" };

function valueTyped(setting: Setting, text: string): Value {
  const numberOrText = (word: string): Value => (/^-?\d{1,9}$/.test(word) ? Number(word) : word);
  const parts = text.split(setting.control === "numbers" ? /[\s,;]+/ : /\s*,\s*/).filter((part) => part !== "");
  if (setting.control === "numbers") return parts.map(numberOrText);
  if (setting.control === "texts") return parts;
  return setting.control === "number" ? numberOrText(text) : text;
}

interface ControlProps {
  setting: Setting;
  shared: { id: string; disabled: boolean; "aria-describedby": string; "aria-invalid": boolean };
}

/** What is typed stays as it is until the box is left, though the form comes back with it tidied. */
function Typed({ setting, shared }: ControlProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const pending = useRef(Promise.resolve());
  const isNumber = setting.control === "number";
  const unset = isNumber && setting.key.startsWith("types.") && setting.key.endsWith(".cost") && !setting.given;
  const value = unset ? "" : plain(setting.value);
  const box = {
    ...shared,
    value: typed ?? value,
    onBlur: () => void pending.current.then(() => setTyped(undefined)),
    onInput: ({ currentTarget: { value: text } }: TargetedEvent<HTMLInputElement>) => {
      setTyped(text);
      if (text !== "" || !isNumber) pending.current = edit(setting.key, toml(valueTyped(setting, text)));
    },
  };
  return (
    <span class="with-unit">
      {isNumber && !Number.isNaN(Number(value)) ? (
        <input {...box} type="number" min={setting.low} max={setting.high} />
      ) : (
        <input {...box} type="text" autocapitalize="off" spellcheck={false} />
      )}
      {setting.unit && <span class="unit">{setting.unit}</span>}
    </span>
  );
}

/** Shows a choice at once, while the library writes it into the text. */
function useChoice(setting: Setting): [Value, (value: Value) => void] {
  const [chosen, setChosen] = useState<Value>();
  const choose = (value: Value): void => {
    setChosen(value);
    const cleared = value === "" && setting.own;
    void edit(setting.key, cleared ? undefined : toml(value)).then(() =>
      setChosen((now) => (now === value ? undefined : now)),
    );
  };
  return [chosen ?? setting.value, choose];
}

function Chosen({ setting, shared }: ControlProps): JSX.Element {
  const [value, choose] = useChoice(setting);
  if (setting.control === "flag")
    return (
      <input
        {...shared}
        type="checkbox"
        checked={value === true}
        onChange={(event) => choose(event.currentTarget.checked)}
      />
    );
  const choices = setting.choices.map((word): Option => [word, word]);
  if (setting.control === "word") {
    const all: Option[] = setting.default === "" ? [["", "none"], ...choices] : choices;
    return (
      <select {...shared} value={plain(value)} onChange={(event) => choose(event.currentTarget.value)}>
        {options(withValue(all, plain(value)))}
      </select>
    );
  }
  const words = (Array.isArray(value) ? value : [value]).map(plain);
  return (
    <span class="chips">
      {words.map((word, at) => (
        <button
          key={at}
          class="chip"
          disabled={shared.disabled}
          aria-label={`Remove ${word}`}
          onClick={() => {
            choose(words.toSpliced(at, 1));
            document.getElementById(shared.id)?.focus();
          }}
        >
          {word} <span aria-hidden>✕</span>
        </button>
      ))}
      <select {...shared} value="" onChange={(event) => choose([...words, event.currentTarget.value])}>
        {options([["", "Add…"], ...choices])}
      </select>
    </span>
  );
}

function sentence(text: string): string {
  return text && `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/\.$/, "")}. `;
}

export function Field({ setting, label }: { setting: Setting; label: string }): JSX.Element {
  const id = useId();
  const { control, mark, fault, idle, overridden_by: overriddenBy } = setting;
  const isLabel = control === "text" && /(^|\.)(name|title|notes)$/.test(setting.key);
  const shared = {
    id,
    disabled: overriddenBy !== "" && layerGiving(setting.key) === undefined,
    "aria-describedby": `${id}-fault ${id}-help`,
    "aria-invalid": fault !== "",
  };
  const Control = control === "flag" || control === "word" || control === "words" ? Chosen : Typed;
  return (
    <div class={`field ${control}${setting.own && !isLabel ? " own" : ""}`} data-key={setting.key}>
      <span class="field-name">
        <label for={id} title={setting.help}>
          {label}
        </label>
        {mark !== "author" && (
          <span class="mark" title={setting.why}>
            {marks[mark]}
          </span>
        )}
        {setting.own && !isLabel && !overriddenBy && (
          <button
            class="reset"
            aria-label={`Reset ${setting.label}`}
            title="Back to the default"
            onClick={() => void edit(setting.key).then(() => document.getElementById(id)?.focus())}
          >
            ↺
          </button>
        )}
      </span>
      <Control setting={setting} shared={shared} />
      <p id={`${id}-fault`} class="fault">
        {fault && (fault.startsWith("is ") ? `This ${fault}` : sentence(fault))}
        {overriddenBy && <span class="source">Set by {overriddenBy}.</span>}
      </p>
      <p id={`${id}-help`} class="help">
        {sentence(setting.help)}
        {setting.low !== undefined && sentence(setting.allowed)}
        {mark !== "author" && sentence(`${marks[mark]}: ${setting.why}`)}
        {idle && !isLabel && <em>No effect on these odds, because {idle}.</em>}
      </p>
    </div>
  );
}
