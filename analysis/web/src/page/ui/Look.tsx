// Titles, labels and the kind of chart.
import type { JSX } from "preact";

import { changeQuestion } from "../open-work.ts";
import { charts, type Keyed, type Look } from "../work.ts";
import { Check, Fold, type Option, Rows, Select, Text } from "./parts.tsx";

const chartNames = {
  bars: "Bars",
  exactly: "Chance of exactly",
  "at-least": "Chance of at least",
  "at-most": "Chance of at most",
  lines: "Lines",
  heatmap: "Heat map",
};
const sizes: Option[] = [
  ["0x0", "As it needs"],
  ["1200x675", "Wide, 1200 × 675"],
  ["1080x1080", "Square, 1080 × 1080"],
  ["1600x0", "1600 wide"],
  ["600x0", "600 wide"],
];
const blank: Keyed = { key: "", value: "" };

export function LookOptions({ look }: { look: Look }): JSX.Element {
  const set = (changes: Look): void => changeQuestion({ look: { ...look, ...changes } });
  const setSize = (size: string): void => {
    const [width, height] = size.split("x").map(Number);
    set({ width, height });
  };
  return (
    <Fold class="options" summary="Title, labels and chart">
      <div class="row">
        <Text label="Title" value={look.title ?? ""} onChange={(title) => set({ title })} />
        <Text label="Subtitle" value={look.subtitle ?? ""} onChange={(subtitle) => set({ subtitle })} />
      </div>
      <div class="row">
        <Text label="Label across" value={look.xLabel ?? ""} onChange={(xLabel) => set({ xLabel })} />
        <Text label="Label up" value={look.yLabel ?? ""} onChange={(yLabel) => set({ yLabel })} />
      </div>
      <div class="row">
        <Select
          label="Chart"
          value={look.chart ?? ""}
          choices={[["", "Whatever suits"], ...Object.entries(chartNames)]}
          onChange={(chosen) => set({ chart: charts.find((each) => each === chosen) })}
        />
        <Select label="Size" value={`${look.width ?? 0}x${look.height ?? 0}`} choices={sizes} onChange={setSize} />
        <Select
          label="Decimals"
          value={String(look.decimals ?? 1)}
          choices={["0", "1", "2", "3"].map((n) => [n, n])}
          onChange={(n) => set({ decimals: Number(n) })}
        />
        <Check label="Longest bar first" checked={look.sort ?? false} onChange={(sort) => set({ sort })} />
      </div>
      <Rows
        rows={look.renames}
        blank={blank}
        add="Rename a line, a bar or a panel"
        onChange={(renames) => set({ renames })}
        row={({ key, value }, setRow) => (
          <>
            <Text label="Its name now" value={key} onChange={(next) => setRow({ key: next, value })} />
            <Text label="Its new name" value={value} onChange={(next) => setRow({ key, value: next })} />
          </>
        )}
      />
    </Fold>
  );
}
