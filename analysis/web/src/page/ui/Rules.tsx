// The field and the rules.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { plain, settingAt, settingsUnder, worded } from "../form.ts";
import type { Form, Setting } from "../requests.ts";
import { Field } from "./Field.tsx";
import { Entries, Fields, NamedTables } from "./Forces.tsx";
import { Check, Fold, Text } from "./parts.tsx";

export function Ground({ form }: { form: Form }): JSX.Element {
  const lists = form.lists.filter((list) => list.key.startsWith("field."));
  const ofField = settingsUnder(form, "field").filter(
    ({ key }) => !lists.some((list) => key.startsWith(`${list.key}.`)),
  );
  const general = form.keys.filter(
    ({ key, idle, own }) => !key.includes(".") && key !== "title" && (key !== "turns" || own || idle === ""),
  );
  return (
    <div class="explained">
      <div class="fields">
        {[...ofField, ...general].map((setting) => (
          <Field key={setting.key} setting={setting} label={worded(setting.key.replace(/^field\./, ""))} />
        ))}
      </div>
      {lists.map((list) => {
        const name = list.key.slice("field.".length);
        const summary = (key: string, at: number): string =>
          plain(settingAt(form, `${key}.name`)?.value ?? "") || `Number ${at + 1}`;
        return (
          <section key={list.key}>
            <h3>{worded(name)}</h3>
            <Entries form={form} list={list} noun={name.replace(/s$/, "")} least={0} summary={summary} />
          </section>
        );
      })}
    </div>
  );
}

/** "costs" for rules.costs.pistol, and nothing for a key that stands alone. */
function groupOf({ key }: Setting): string {
  const steps = key.split(".");
  return steps.length > 2 ? (steps[1] ?? "") : "";
}

export function Rules({ form }: { form: Form }): JSX.Element {
  const [sought, setSought] = useState("");
  const [onlyOurs, setOnlyOurs] = useState(false);
  const all = settingsUnder(form, "rules").filter((setting) => groupOf(setting) !== "items");
  const matches = (setting: Setting): boolean =>
    `${worded(setting.key)} ${setting.help}`.toLowerCase().includes(sought.trim().toLowerCase()) &&
    (!onlyOurs || setting.mark !== "author");
  const narrowed = sought.trim() !== "" || onlyOurs;
  const groups = [...new Set(all.map(groupOf))].filter((group) => group !== "");
  const shown = all.filter(narrowed ? matches : (setting) => groupOf(setting) === "");
  if (all.length === 0) return <p class="note">This game has no rule with a setting of its own.</p>;
  return (
    <div class="explained">
      <div class="row">
        <Text label="Find a rule" value={sought} onChange={setSought} />
        <Check label="Only our guesses" checked={onlyOurs} onChange={setOnlyOurs} />
      </div>
      <Fields settings={shown} table="rules" />
      {narrowed && shown.length === 0 && <p class="note">No rule matches.</p>}
      {!narrowed &&
        groups.map((group) => (
          <Fold key={group} class="group" summary={worded(group)}>
            <Fields settings={settingsUnder(form, `rules.${group}`)} table={`rules.${group}`} />
          </Fold>
        ))}
      {!narrowed && form.new_items.length > 0 && (
        <Fold class="group" summary={`Items of your own (${form.items.length})`}>
          <NamedTables form={form} table="rules.items" all={form.items} additions={form.new_items} />
        </Fold>
      )}
    </div>
  );
}
