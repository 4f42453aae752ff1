// Taking an answer away: as a picture, as text to paste, or as a file.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { csvRows } from "../../host.ts";
import type { Asker } from "../asker.ts";
import { messageOf } from "../engine.ts";
import { addFile, download } from "../files.ts";
import { ask, notice, work } from "../open-work.ts";
import { asPng } from "../pictures.ts";
import type { Format } from "../requests.ts";
import { Copyable, Dialog, type Option, options, Select } from "./parts.tsx";

function attempt(job: Promise<unknown>): void {
  job.catch((error: unknown) => (notice.value = messageOf(error)));
}

function stemFor(asker: Asker): string {
  return asker.kind === "dice" ? "dice" : `${work.value.scenario.replace(/\.\w+$/, "")}-${asker.kind}`;
}

export function PictureButtons({ asker, at, disabled }: { asker: Asker; at: number; disabled: boolean }): JSX.Element {
  const save = async (ending: "png" | "svg"): Promise<void> => {
    const svg = (await asker.pictures())[at] ?? "";
    const content = ending === "png" ? await asPng(svg, Boolean(asker.question.value.look?.width)) : svg;
    download(`${stemFor(asker)}${at > 0 ? `-${at + 1}` : ""}.${ending}`, content);
  };
  return (
    <>
      <button disabled={disabled} onClick={() => attempt(save("png"))}>
        Save PNG
      </button>
      <button disabled={disabled} onClick={() => attempt(save("svg"))}>
        Save SVG
      </button>
    </>
  );
}

const pastes: [Format, string][] = [
  ["html", "A blog (HTML)"],
  ["bbcode", "A forum (BBCode)"],
  ["phpbb", "A phpBB forum, which has no tables"],
  ["markdown", "Reddit or GitHub (Markdown)"],
  ["csv", "A spreadsheet"],
  ["text", "Anywhere (plain text)"],
];

/** A spreadsheet takes pasted cells only with tabs between them. */
function withTabs(csv: string): string {
  const { rows } = JSON.parse(csvRows(`,${csv}`)) as { rows: string[][] };
  const cell = (text: string): string => (/["\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((row) => `${row.map(cell).join("\t")}\n`).join("");
}

function CopyDialog({ asker, onClose }: { asker: Asker; onClose: () => void }): JSX.Element {
  const [format, setFormat] = useState<Format>("html");
  const [written, setWritten] = useState({ format, text: "" });
  useEffect(
    () =>
      attempt(
        asker.written(format).then((text) => setWritten({ format, text: format === "csv" ? withTabs(text) : text })),
      ),
    [format],
  );
  const text = written.format === format ? written.text : "";
  return (
    <Dialog title="Copy the tables" onClose={onClose}>
      <Select label="To paste into" value={format} choices={pastes} onChange={(next) => setFormat(next as Format)} />
      <Copyable label="The text to paste" text={text} html={format === "html" ? text : undefined} />
    </Dialog>
  );
}

const saves: [Format, string, string][] = [
  ["csvFile", ".csv", "A spreadsheet (CSV)"],
  ["report", ".html", "A web page, with its charts"],
  ["json", ".json", "Data (JSON)"],
  ["costs", "-costs.toml", "The costs, as a file"],
  ["houseRules", "-house-rules.toml", "The change, as house rules"],
];

const uses: [Format, string, string][] = [
  ["costs", "costs.toml", "Play with these costs"],
  ["houseRules", "tuned.toml", "Play with this change"],
];

export function Exports({
  asker,
  formats,
  disabled,
}: {
  asker: Asker;
  formats: Format[];
  disabled: boolean;
}): JSX.Element {
  const [copying, setCopying] = useState(false);
  const offered = saves.filter(([format]) => formats.includes(format));
  const save = async (chosen: string): Promise<void> => {
    const [format, ending] = offered.find(([each]) => each === chosen) ?? [];
    if (format && ending) download(stemFor(asker) + ending, await asker.written(format));
  };
  const use = async (format: Format, name: string): Promise<void> => {
    const file = addFile(name, await asker.written(format), true);
    ask("odds");
    notice.value = `${file} now lies over the scenario. You can read it, save it or switch it off under Text.`;
  };
  return (
    <>
      <button disabled={disabled} onClick={() => setCopying(true)}>
        Copy tables
      </button>
      <select
        aria-label="Save the answer as"
        disabled={disabled}
        value=""
        onChange={({ currentTarget: select }) => {
          attempt(save(select.value));
          select.value = "";
        }}
      >
        {options([["", "Save as…"], ...offered.map(([format, , label]): Option => [format, label])])}
      </select>
      {uses
        .filter(([format]) => formats.includes(format))
        .map(([format, name, label]) => (
          <button key={format} class="primary" disabled={disabled} onClick={() => attempt(use(format, name))}>
            {label}
          </button>
        ))}
      {copying && <CopyDialog asker={asker} onClose={() => setCopying(false)} />}
    </>
  );
}
