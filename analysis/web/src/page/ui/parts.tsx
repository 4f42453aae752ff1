// Small controls that know nothing of games.
import type { ComponentChildren, JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";

import { mostRows } from "../work.ts";

export type Option = readonly [value: string, label: string];

interface TabsProps<T> {
  label: string;
  tabs: (readonly [T, string])[];
  chosen: T;
  onChoose: (tab: T) => void;
  children: ComponentChildren;
}

export function Tabs<T extends string>({ label, tabs, chosen, onChoose, children }: TabsProps<T>): JSX.Element {
  const id = useId();
  const at = tabs.findIndex(([tab]) => tab === chosen);
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const moves: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const to = moves[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const next = (to + tabs.length) % tabs.length;
    onChoose(tabs[next]?.[0] ?? chosen);
    event.currentTarget.querySelectorAll("button")[next]?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map(([tab, name], place) => (
          <button
            key={tab}
            id={`${id}-${place}`}
            role="tab"
            aria-selected={place === at}
            aria-controls={id}
            tabIndex={place === at ? 0 : -1}
            onClick={() => onChoose(tab)}
          >
            {name}
          </button>
        ))}
      </div>
      <div id={id} class="tab-panel" role="tabpanel" aria-labelledby={`${id}-${at}`}>
        {children}
      </div>
    </>
  );
}

export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={props.onClose}>
      <div class="dialog-heading">
        <h2 id={id}>{props.title}</h2>
        <button onClick={() => dialog.current?.close()}>Close</button>
      </div>
      <div class="dialog-body">{props.children}</div>
    </dialog>
  );
}

export function Labelled({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <label class="labelled">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Check(props: { label: string; checked: boolean; onChange: (on: boolean) => void }): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export function options(all: readonly Option[]): JSX.Element[] {
  return all.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

/** A value that is none of the choices, as from a link, is shown as one more. */
export function withValue(choices: readonly Option[], value: string): readonly Option[] {
  return choices.some(([each]) => each === value) ? choices : [...choices, [value, value]];
}

interface InputProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function Select({ label, value, choices, onChange }: InputProps & { choices: readonly Option[] }): JSX.Element {
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options(withValue(choices, value))}
      </select>
    </div>
  );
}

export function Text({ label, value, onChange, placeholder }: InputProps & { placeholder?: string }): JSX.Element {
  return (
    <Labelled label={label}>
      <input
        type="text"
        value={value}
        placeholder={placeholder}
        maxLength={500}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Labelled>
  );
}

interface NumberProps {
  label: string;
  value: number | undefined;
  onChange: (value: number | undefined) => void;
  min?: number;
  max?: number;
  decimals?: boolean;
  placeholder?: string;
}

/** Only a number in range is passed on. Anything else is marked while it is typed, and put back on leaving. */
export function NumberInput({ label, value, onChange, min, max, decimals, placeholder }: NumberProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <Labelled label={label}>
      <input
        type="number"
        value={typed ?? value ?? ""}
        min={min}
        max={max}
        step={decimals ? "any" : 1}
        placeholder={placeholder}
        onBlur={() => setTyped(undefined)}
        onInput={({ currentTarget: input }) => {
          setTyped(input.value);
          if (input.validity.valid) onChange(input.value === "" ? undefined : input.valueAsNumber);
        }}
      />
    </Labelled>
  );
}

interface RowsProps<T> {
  rows: T[] | undefined;
  blank: T;
  add: string;
  /** There is always a row to fill in. */
  needed?: boolean;
  onChange: (rows: T[]) => void;
  row: (value: T, set: (value: T) => void) => ComponentChildren;
}

export function Rows<T>({ rows = [], blank, add, needed, onChange, row }: RowsProps<T>): JSX.Element {
  const all = needed && rows.length === 0 ? [blank] : rows;
  return (
    <div class="rows">
      {all.map((value, at) => (
        <div class="row" key={at}>
          {row(value, (next) => onChange(all.with(at, next)))}
          {(!needed || all.length > 1) && (
            <button class="quiet" aria-label={`Remove row ${at + 1}`} onClick={() => onChange(all.toSpliced(at, 1))}>
              ✕
            </button>
          )}
        </div>
      ))}
      {all.length < mostRows && all.at(-1) !== blank && (
        <button class="link" onClick={() => onChange([...all, blank])}>
          + {add}
        </button>
      )}
    </div>
  );
}

/** Its contents are made only once it has been opened. */
export function Fold(props: {
  summary: ComponentChildren;
  open?: boolean;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const [open, setOpen] = useState(props.open ?? false);
  return (
    <details class={props.class} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {open && props.children}
    </details>
  );
}

/** Text to paste elsewhere. Where the browser will not copy it, it is selected for the user to. */
export function Copyable({ label, text, html }: { label: string; text: string; html?: string }): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  const [said, say] = useState("");
  useEffect(() => say(""), [text]);
  const copy = async (): Promise<void> => {
    try {
      const item: Record<string, Blob> = { "text/plain": new Blob([text], { type: "text/plain" }) };
      if (html !== undefined) item["text/html"] = new Blob([html], { type: "text/html" });
      await navigator.clipboard.write([new ClipboardItem(item)]);
      say("Copied.");
    } catch {
      area.current?.select();
      say("This browser will not copy for the page. The text is selected, so copy it yourself.");
    }
  };
  return (
    <>
      <textarea ref={area} aria-label={label} readOnly rows={7} value={text} />
      <p class="actions">
        <button class="primary" disabled={text === ""} onClick={() => void copy()}>
          Copy
        </button>
        <span role="status">{said}</span>
      </p>
    </>
  );
}
