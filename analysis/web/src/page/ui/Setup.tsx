// The left half: what is being played.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { edit, form, toml, unreadable, worded } from "../form.ts";
import { work, workId } from "../open-work.ts";
import type { Form } from "../requests.ts";
import { Forces } from "./Forces.tsx";
import { Check, Select, Tabs } from "./parts.tsx";
import { Ground, Rules } from "./Rules.tsx";
import { Texts } from "./Texts.tsx";
import { setupTab, type SetupTab, showText } from "./view.ts";

const tabs: [SetupTab, string][] = [
  ["forces", "Forces"],
  ["field", "Field"],
  ["rules", "Rules"],
  ["text", "Text"],
];

function Heading({ shown }: { shown: Form | undefined }): JSX.Element {
  if (!shown) return <h2>Set-up</h2>;
  const choices = shown.engagements.map(({ name }) => [name, worded(name)] as const);
  return (
    <>
      <div class="game">
        <h2>{shown.title}</h2>
        {choices.length > 1 && (
          <Select
            label="Engagement"
            value={shown.engagement}
            choices={choices}
            onChange={(name) => void edit("engagement", toml(name))}
          />
        )}
      </div>
      <p class="note">
        {shown.engagements.find(({ name }) => name === shown.engagement)?.summary}
        {shown.author && `. Rules by ${shown.author}.`}
      </p>
    </>
  );
}

/** The file that a message starts by naming, or else the scenario. */
export function fileNamedIn(message: string): string {
  const { files, scenario } = work.value;
  return files.find(({ name }) => message.startsWith(name))?.name ?? scenario;
}

function Forms({ shown }: { shown: Form }): JSX.Element {
  const [explained, setExplained] = useState(false);
  if (setupTab.value === "field") return <Ground form={shown} />;
  if (setupTab.value === "rules") return <Rules form={shown} />;
  return (
    <div class={explained ? "explained" : ""}>
      <Forces form={shown} />
      <Check label="Explain each setting" checked={explained} onChange={setExplained} />
    </div>
  );
}

export function Setup(): JSX.Element {
  const shown = form.value;
  const why = unreadable.value;
  return (
    <section id="setup" class="card setup" aria-label="Set-up" tabIndex={-1}>
      <Heading shown={shown} />
      <Tabs label="Parts of the set-up" tabs={tabs} chosen={setupTab.value} onChoose={(tab) => (setupTab.value = tab)}>
        {setupTab.value === "text" ? (
          <Texts />
        ) : why ? (
          <div class="error">
            <pre>{why}</pre>
            <button onClick={() => showText(fileNamedIn(why))}>Mend the text</button>
          </div>
        ) : (
          shown && <Forms key={workId.value} shown={shown} />
        )}
      </Tabs>
    </section>
  );
}
