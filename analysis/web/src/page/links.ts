// A link's fragment is "q=" and then the work: as JSON, compressed with zlib, in base64url. No server ever sees it.
import { type Work, workIn } from "./work.ts";

const start = "#q=";
const longestLink = 100_000;
const largestWork = 1 << 20;

export function isLink(fragment: string): boolean {
  return fragment.startsWith(start);
}

export function fromBase64(text: string): Blob {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; ++at) bytes[at] = letters.charCodeAt(at);
  return new Blob([bytes]);
}

/** With only the question that is being asked. */
export async function fragmentFor(work: Work): Promise<string> {
  const json = new Blob([JSON.stringify({ ...work, questions: { [work.asked]: work.questions[work.asked] } })]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const letters = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const fragment = start + letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (json.size > largestWork || fragment.length > longestLink)
    throw new Error("This is too large for a link. Save its files, and share those.");
  return fragment;
}

/** Throws an Error that ends a sentence. */
export async function workInFragment(fragment: string): Promise<Work> {
  const tooLarge = new Error("it is larger than a link may be");
  if (fragment.length > longestLink) throw tooLarge;
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, stream) {
      size += piece.length;
      if (size > largestWork) stream.error(tooLarge);
      else stream.enqueue(piece);
    },
  });
  let data: unknown;
  try {
    // A forum may take the full stop or the bracket after a link as part of it.
    const letters = /^[\w-]*/.exec(fragment.slice(start.length))?.[0] ?? "";
    const packed = fromBase64(letters.replaceAll("-", "+").replaceAll("_", "/"));
    data = await new Response(
      packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped),
    ).json();
  } catch {
    throw size > largestWork ? tooLarge : new Error("it is cut short or damaged. Copy the whole of it, and try again");
  }
  return workIn(data);
}
