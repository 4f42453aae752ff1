// The work's files, as text.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { asker } from "../asker.ts";
import { Editor, faultsIn } from "../editor.ts";
import { addFile, isGameFile, isNamedBy, saveFile } from "../files.ts";
import { form, unreadable } from "../form.ts";
import { change, withFile, withLayer, work, workId } from "../open-work.ts";
import type { File } from "../work.ts";
import { Check, Tabs } from "./parts.tsx";
import { manualPage, shownFile, showText } from "./view.ts";

function FileEditor({ file, messages }: { file: File; messages: string }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>();
  useEffect(() => {
    if (!box.current) return;
    const made = new Editor(box.current, file.name, file.text, (text) =>
      change(withFile(work.peek(), file.name, text), file.name),
    );
    editor.current = made;
    return () => made.destroy();
  }, []);
  // The work may be newer than this drawing of it, if the user is typing fast.
  useEffect(
    () => editor.current?.show(work.peek().files.find(({ name }) => name === file.name)?.text ?? ""),
    [file.text],
  );
  const faults = faultsIn(file.name, messages);
  useEffect(() => editor.current?.mark(faults), [messages]);
  return (
    <>
      <div ref={box} class="editor" />
      <ul class="faults" aria-live="polite">
        {faults.map((fault, at) => (
          <li key={at}>
            <button class="link" onClick={() => editor.current?.goTo(fault)}>
              Line {fault.line}
            </button>{" "}
            {fault.message}
          </li>
        ))}
      </ul>
    </>
  );
}

function FileActions({ file }: { file: File }): JSX.Element {
  const now = work.value;
  const others = now.layers.filter((name) => name !== file.name);
  const isOptional = file.name !== now.scenario && !isNamedBy(now.files, file.name);
  return (
    <p class="actions">
      <button onClick={() => saveFile(file)}>Save {file.name}</button>
      {(isOptional || now.layers.includes(file.name)) && (
        <>
          <Check
            label="Lay it over the scenario"
            checked={now.layers.includes(file.name)}
            onChange={(on) => change(on ? withLayer(now, file.name) : { ...now, layers: others })}
          />
          <button onClick={() => change({ ...now, layers: others, files: now.files.filter((each) => each !== file) })}>
            Remove
          </button>
        </>
      )}
      {isGameFile(file.name) && (
        <button class="link" onClick={() => (manualPage.value = "own-game.md")}>
          How to write a game
        </button>
      )}
    </p>
  );
}

function addHouseRules(): void {
  const game = form.value?.ruleset ?? "";
  shownFile.value = isGameFile(game)
    ? addFile(
        "house-rules.fus",
        `extends(${JSON.stringify(game)})\n\n# A def or a setting here replaces the game's own of that name.\n`,
        false,
      )
    : addFile("house-rules.toml", "# Keys here win over the scenario's.\n[rules]\n", false);
}

export function addSheet(): void {
  showText(addFile("units.csv", "", true));
}

export function Texts(): JSX.Element {
  const { files } = work.value;
  const file = files.find(({ name }) => name === shownFile.value) ?? files[0];
  const played = asker.value.isCurrent.value ? (asker.value.reply.value?.error ?? "") : "";
  const messages = unreadable.value || form.value?.faults.join("\n") || played;
  if (!file) return <></>;
  return (
    <div class="texts">
      <Tabs
        label="Files"
        tabs={files.map(({ name }) => [name, name] as const)}
        chosen={file.name}
        onChoose={(name) => (shownFile.value = name)}
      >
        {/\.[ct]sv$/i.test(file.name) && (
          <p class="note">
            Paste rows from a spreadsheet here, with their headings: name, cost, and any of a unit's settings.
          </p>
        )}
        <FileEditor key={workId.value + file.name} file={file} messages={messages} />
        <p id="editor-keys" class="note">
          {isGameFile(file.name) && "Tab indents. To leave the editor, press Escape and then Tab."}
        </p>
        <FileActions file={file} />
      </Tabs>
      <p class="actions">
        <button class="link" onClick={addHouseRules}>
          + House rules
        </button>
        <button class="link" onClick={addSheet}>
          + Sheet of unit types
        </button>
      </p>
    </div>
  );
}
