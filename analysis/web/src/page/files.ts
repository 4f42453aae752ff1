// Files into the page and out of it. They are the command line's own.
import { messageOf, quickEngine } from "./engine.ts";
import { stockWork } from "./examples.ts";
import { change, notice, openNew, withFile, withLayer, work } from "./open-work.ts";
import { type File, mostFiles, newWork, type Work } from "./work.ts";

const largestFile = 1 << 20;
export const endings = [".toml", ".fus", ".csv", ".tsv"];

export const isGameFile = (name: string): boolean => /\.fus$/i.test(name);
const isScenario = ({ name, text }: File): boolean =>
  !isGameFile(name) && /^\s*"?(engagement|extends)"?\s*=/im.test(text);
const isGame = ({ name, text }: File): boolean =>
  isGameFile(name) && !/^extends\(/m.test(text) && /^@engagement/m.test(text);

/** Whether another file names it outside a comment, as its game or as what it extends. */
export function isNamedBy(files: File[], name: string): boolean {
  const quoted = (line: string): boolean =>
    !line.trimStart().startsWith("#") && line.split(/["'“”/\\=]/).some((word) => word.trim() === name);
  return files.some((file) => file.name !== name && file.text.split("\n").some(quoted));
}

async function textOf(file: globalThis.File): Promise<File> {
  const { name } = file;
  if (/\.(xlsx?|ods|numbers)$/i.test(name)) throw new Error(`${name}: save the sheet as CSV, and open that.`);
  if (!endings.some((ending) => name.toLowerCase().endsWith(ending)))
    throw new Error(`${name}: a scenario, costs or house rules end in .toml, a game in .fus, and a sheet in .csv.`);
  if (file.size > largestFile) throw new Error(`${name}: is larger than the limit of 1 MiB.`);
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()));
  return { name, text: await quickEngine.call("decode", { name, bytes }) };
}

/** A scenario or a game starts new work. Anything else joins the work that is open. */
async function startFor(opened: File[]): Promise<Work | undefined> {
  const now = work.value;
  const fresh = opened.filter(({ name }) => !isNamedBy(opened, name) && !isNamedBy(now.files, name));
  const scenario = fresh.find(isScenario);
  if (scenario)
    return newWork(
      scenario,
      now.files.filter(({ name }) => isNamedBy([scenario], name)),
    );
  const game = opened.find(
    (file) => isGame(file) && !now.files.some(({ name }) => name === file.name) && !isNamedBy(now.files, file.name),
  );
  if (!game) return undefined;
  const setup = { files: [game], scenario: game.name, layers: [] };
  // A game with a mistake must still open, so that it can be mended.
  const described = await quickEngine.call("describe", { setup }).catch(() => undefined);
  const engagement = described?.engagements[0]?.name ?? /^@engagement[^]*?^def (\w+)/m.exec(game.text)?.[1] ?? "battle";
  return stockWork(game.name, engagement, [game]);
}

export async function openFiles(chosen: globalThis.File[]): Promise<void> {
  try {
    if (chosen.length + work.value.files.length > mostFiles)
      throw new Error(`One piece of work has at most ${mostFiles} files.`);
    const opened = await Promise.all(chosen.map(textOf));
    const start = await startFor(opened);
    let next = opened.reduce((all, file) => withFile(all, file.name, file.text), start ?? work.value);
    const layers = opened.filter((file) => !isScenario(file) && !isGame(file) && !isNamedBy(next.files, file.name));
    next = layers.reduce((all, file) => withLayer(all, file.name), next);
    if (start) openNew(start);
    change(next);
    const laid = layers.map((file) => file.name).join(" and ");
    notice.value =
      laid &&
      `${laid} now ${layers.length > 1 ? "lie" : "lies"} over the scenario. You can switch that off under Text.`;
  } catch (error) {
    notice.value = messageOf(error);
  }
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

export function saveFile({ name, text }: File): void {
  download(name, /\.csv$/i.test(name) ? `\uFEFF${text}` : text); // by which Excel knows UTF-8
}

/** `name`, or the like with a number, so that nothing is replaced. */
export function freeName(name: string): string {
  const taken = (each: string): boolean => work.value.files.some((file) => file.name === each);
  let free = name;
  for (let number = 2; taken(free); ++number) free = name.replace(".", `-${number}.`);
  return free;
}

/** Adds a file under a free name, which it gives. */
export function addFile(name: string, text: string, laidOver: boolean): string {
  const free = freeName(name);
  if (work.value.files.length >= mostFiles) {
    notice.value = `One piece of work has at most ${mostFiles} files. Remove one first.`;
  } else {
    const next = withFile(work.value, free, text);
    change(laidOver ? withLayer(next, free) : next);
  }
  return free;
}
