// What the WebAssembly modules call. Each function takes a text and gives one: see ../engine/host.hpp.
import { CsvError, parse } from "csv-parse/browser/esm/sync";

interface Host {
  csvRows(separatorAndText: string): string;
}

export interface PageHost extends Host {
  takeRequest(): string;
  progress(share: string): void;
  reply(json: string): void;
}

export interface CommandHost extends Host {
  errorsGoToATerminal(): string;
  processNumber(): string;
  takeInterrupt(): string;
  posixPath(typed: string): string;
}

/** What Emscripten's factory takes. */
export interface ModuleSettings<H extends Host> {
  host: H;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}

export function settingsFor<H extends Host>(module: WebAssembly.Module, host: H): ModuleSettings<H> {
  return {
    host,
    instantiateWasm(imports, done) {
      void WebAssembly.instantiate(module, imports).then(done);
    },
  };
}

/** As `csv_rows` in lib/src/settings does it. A stray quote is kept, since people type 12" for a range. */
export function csvRows(separatorAndText: string): string {
  const rows: string[][] = [];
  let quoteLeftOpen = false;
  try {
    parse(separatorAndText.slice(1), {
      delimiter: separatorAndText.charAt(0),
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: (row: string[]) => void rows.push(row),
    });
  } catch (error) {
    if (!(error instanceof CsvError) || error.code !== "CSV_QUOTE_NOT_CLOSED") throw error;
    quoteLeftOpen = true;
    rows.push(new Array<string>(Number(error["index"])).fill(""));
  }
  return JSON.stringify({ rows, quoteLeftOpen });
}
