// Both sides' lists, with their cost and legality, and the types that they are built from.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { edit, plain, settingAt, settingsUnder, toml, worded } from "../form.ts";
import { notice } from "../open-work.ts";
import type { Form, List, Named, Roster, Setting } from "../requests.ts";
import { Field } from "./Field.tsx";
import { Fold, options, Text } from "./parts.tsx";
import { addSheet } from "./Texts.tsx";

export function Fields({ settings, table }: { settings: Setting[]; table: string }): JSX.Element {
  return (
    <div class="fields">
      {settings.map((setting) => (
        <Field key={setting.key} setting={setting} label={worded(setting.key.slice(table.length + 1))} />
      ))}
    </div>
  );
}

interface EntriesProps {
  form: Form;
  list: List;
  /** What one entry is called. */
  noun: string;
  least: number;
  summary: (key: string, at: number) => ComponentChildren;
}

/** A list of tables, such as a side's units or a map's areas. */
export function Entries({ form, list, noun, least, summary }: EntriesProps): JSX.Element {
  const [firstLength] = useState(list.entries.length);
  const add = (entry: string): void => void edit(`${list.key}.${list.entries.length + 1}`, entry);
  const types = settingAt(form, `${list.key}.1.type`)?.choices ?? [];
  const hasRoom = list.entries.length < list.most;
  return (
    <>
      {list.entries.map((entry, at) => {
        const key = `${list.key}.${at + 1}`;
        const settings = settingsUnder(form, key);
        const faulty = settings.some((setting) => setting.fault !== "");
        return (
          <Fold
            key={at}
            class={faulty ? "entry faulty" : "entry"}
            open={firstLength === 1 || at >= firstLength}
            summary={summary(key, at)}
          >
            <Fields settings={settings} table={key} />
            <p class="actions">
              {hasRoom && <button onClick={() => add(entry)}>Copy this {noun}</button>}
              {list.entries.length > least && <button onClick={() => void edit(key)}>Remove this {noun}</button>}
            </p>
          </Fold>
        );
      })}
      {list.fault && <p class="fault">{worded(list.fault)}</p>}
      {hasRoom && (
        <p class="actions">
          {types.length > 0 && least > 0 ? (
            <select
              aria-label={`Add a ${noun}`}
              value=""
              onChange={(event) => add(`{ type = ${toml(event.currentTarget.value)} }`)}
            >
              {options([["", `+ Add a ${noun}…`], ...types.map((type) => [type, type] as const)])}
            </select>
          ) : (
            <button onClick={() => add("{}")}>
              + Add {/^[aeio]/.test(noun) ? "an" : "a"} {noun}
            </button>
          )}
        </p>
      )}
    </>
  );
}

/** A roster has a line for each unit, and a list has one for several alike. */
function lineOf(
  form: Form,
  list: List,
  roster: Roster | undefined,
  at: number,
): { count: number; line?: Roster["units"][0] } {
  const counts = list.entries.map((_, each) => Number(settingAt(form, `${list.key}.${each + 1}.count`)?.value ?? 1));
  const sum = (some: number[]): number => some.reduce((a, b) => a + b, 0);
  const count = counts[at] ?? 1;
  const matches = count > 0 && roster?.units.length === sum(counts);
  return { count, line: matches ? roster.units[sum(counts.slice(0, at))] : undefined };
}

function Side({ form, side }: { form: Form; side: "red" | "blue" }): JSX.Element {
  const roster = form.rosters?.[side];
  const list = form.lists.find((each) => each.key === `${side}.units`);
  const own = settingsUnder(form, side).filter((setting) => !setting.key.startsWith(`${side}.units.`));
  const lone = list?.most === 1 && list.entries.length === 1 && list.fault === "";
  const loneKeys = lone
    ? settingsUnder(form, `${list.key}.1`).filter((each) => each.fault !== "" || !/\.(count|name)$/.test(each.key))
    : [];
  const summary = (key: string, at: number): ComponentChildren => {
    const { count, line } = list ? lineOf(form, list, roster, at) : { count: 1 };
    const named = [".name", ".type"]
      .map((end) => plain(settingAt(form, key + end)?.value ?? ""))
      .find((name) => name !== "");
    return (
      <>
        <span>
          {count !== 1 && `${count} × `}
          {line?.what ?? named ?? `Unit ${at + 1}`}
        </span>
        {typeof line?.cost === "number" && <span class="cost">{line.cost * count}</span>}
      </>
    );
  };
  return (
    <section class={`side ${side}`} aria-label={worded(side)}>
      <h3>
        {worded(side)}
        <span role="status">
          {typeof roster?.cost === "number" && <span class="badge">{roster.cost} points</span>}
          {roster && (roster.cost !== null || !roster.legal) && (
            <span class={roster.legal ? "badge good" : "badge bad"}>{roster.legal ? "legal" : "not legal"}</span>
          )}
        </span>
      </h3>
      {roster?.problems.map((problem) => (
        <p key={problem} class="fault">
          {problem}
        </p>
      ))}
      {roster?.remarks.map((remark) => (
        <p key={remark} class="note">
          {remark}
        </p>
      ))}
      <div class="fields">
        {[...own, ...loneKeys].map((setting) => (
          <Field key={setting.key} setting={setting} label={worded(setting.key.replace(/^\w+\.(units\.1\.)?/, ""))} />
        ))}
      </div>
      {list && !lone && <Entries form={form} list={list} noun="unit" least={1} summary={summary} />}
    </section>
  );
}

interface NamedProps {
  form: Form;
  table: string;
  all: Named[];
  /** What may be added, each with the TOML that it starts as. */
  additions: { what: string; start: string }[];
}

/** Tables that the user names, such as types and new items. */
export function NamedTables({ form, table, all, additions }: NamedProps): JSX.Element {
  const [name, setName] = useState("");
  const [added, setAdded] = useState("");
  const add = (start: string): void => {
    const fresh = name.trim().replaceAll('"', "");
    const folded = (word: string): string => word.toLowerCase().replace(/[ _]/g, "-");
    if (all.some((each) => folded(each.name) === folded(fresh))) {
      notice.value = `There is one called ${fresh} already.`;
      return;
    }
    setAdded(fresh);
    setName("");
    void edit(`${table}."${fresh}"`, start);
  };
  return (
    <>
      {all.map((each) => {
        const prefix =
          [each.key, `${table}.${each.name}`].find((key) => settingsUnder(form, key).length > 0) ?? each.key;
        const cost = settingAt(form, `${prefix}.cost`);
        const summary = (
          <>
            <span>{each.name}</span>
            {cost?.given && <span class="cost">{plain(cost.value)}</span>}
          </>
        );
        return (
          <Fold key={each.key} class="entry" open={each.name === added} summary={summary}>
            <Fields settings={settingsUnder(form, prefix)} table={prefix} />
            {each.own && (
              <p class="actions">
                <button onClick={() => void edit(each.key)}>Remove what the scenario says of it</button>
              </p>
            )}
          </Fold>
        );
      })}
      <div class="row">
        <Text label="Name of a new one" value={name} onChange={setName} />
        {additions.map(({ what, start }) => (
          <button key={what} disabled={name.trim() === ""} onClick={() => add(start)}>
            + Add {what}
          </button>
        ))}
      </div>
    </>
  );
}

export function Forces({ form }: { form: Form }): JSX.Element {
  const title = settingAt(form, "title");
  return (
    <>
      <div class="fields title">{title && <Field setting={title} label="Title" />}</div>
      <Side form={form} side="red" />
      <Side form={form} side="blue" />
      {form.lists.some((list) => list.key === "red.units") && (
        <Fold class="group" summary={`Unit types (${form.types.length})`}>
          <p class="note">
            A type is a profile with a name and a cost. Armies are built from types, and Prices works out their worth.{" "}
            <button class="link" onClick={addSheet}>
              Paste types from a spreadsheet
            </button>
          </p>
          <NamedTables form={form} table="types" all={form.types} additions={[{ what: "type", start: "{}" }]} />
        </Fold>
      )}
    </>
  );
}
