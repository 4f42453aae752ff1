// The right half: the question, and the library's answer to it.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { type Asker, asker, type Running } from "../asker.ts";
import { ask, fromLink, work } from "../open-work.ts";
import { pictureOf } from "../pictures.ts";
import { wording } from "../questions.ts";
import type { Shown } from "../requests.ts";
import { kinds } from "../work.ts";
import { Exports, PictureButtons } from "./Exports.tsx";
import { LookOptions } from "./Look.tsx";
import { Tabs } from "./parts.tsx";
import { Accuracy, Controls } from "./Questions.tsx";
import { fileNamedIn } from "./Setup.tsx";
import { manualPage, showText } from "./view.ts";

/** The answer in a few words, for a screen reader and for a phone that is showing the set-up. */
export const headline = computed(() => {
  const { kind, isCurrent, reply, running } = asker.value;
  if (!isCurrent.value) return running.value ? "Working…" : "";
  const html = reply.value?.shown?.html;
  if (html === undefined) return "Something needs mending";
  if (kind !== "odds" && kind !== "dice") return "Ready";
  const rows = new DOMParser().parseFromString(html, "text/html").querySelector("tbody")?.rows ?? [];
  const words = (row: HTMLTableRowElement): string =>
    Array.from(row.cells, (cell) => cell.textContent)
      .slice(0, 2)
      .join(" ");
  return Array.from(rows).slice(0, 2).map(words).join(", ");
});

function Progress({ running, onStop }: { running: Running; onStop: () => void }): JSX.Element {
  const seconds = Math.round((performance.now() - running.since) / 1000);
  return (
    <>
      <progress aria-label="Progress" value={running.share > 0 ? running.share : undefined} />
      <span>
        {running.stage > 1 ? `Step ${running.stage}` : "Working"}
        {seconds > 1 && `, ${seconds} s so far`}
      </span>
      <button onClick={onStop}>Stop</button>
    </>
  );
}

function Status({ of }: { of: Asker }): JSX.Element {
  const running = of.running.value;
  const asking = of.asking.value;
  const waits = asking !== "" && !of.isCurrent.value && of.due.value === "" && running?.asking !== asking;
  const { start, needs } = wording[of.kind];
  return (
    <div class="status">
      {running && <Progress running={running} onStop={() => of.stop()} />}
      {waits && (
        <button class="primary" onClick={() => void of.run()}>
          {start}
        </button>
      )}
      {waits && !running && (
        <span class="note">
          {of.stopped.value === asking && !fromLink.value ? "Stopped." : "This may take a while, so it waits for you."}
        </span>
      )}
      {asking === "" && <span class="note">{needs}</span>}
    </div>
  );
}

function Figure({ svg }: { svg: string }): JSX.Element {
  const { url, width, height, alt } = useMemo(() => pictureOf(svg), [svg]);
  return (
    <div class="figure" tabIndex={0} role="group" aria-label="Chart">
      <img src={url} width={width} height={height} alt={alt} />
    </div>
  );
}

/** The library escapes every word of it, and the page's security policy would run no script in it. */
function Report({ html, titled }: { html: string; titled: boolean }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const scrolls of box.current?.querySelectorAll<HTMLElement>("pre, div > div") ?? []) {
      if (scrolls.style.overflowX) scrolls.tabIndex = 0;
    }
    for (const heading of box.current?.querySelectorAll("th:empty") ?? []) heading.setAttribute("aria-hidden", "true");
  }, [html]);
  return <div ref={box} class={titled ? "report" : "report untitled"} dangerouslySetInnerHTML={{ __html: html }} />;
}

function Result({ of, shown, stale }: { of: Asker; shown: Shown; stale: boolean }): JSX.Element {
  const [first, ...others] = shown.pictures;
  return (
    <div class={stale ? "result stale" : "result"} aria-busy={stale}>
      {stale && <p class="stale-label">Out of date: this answers what you asked before.</p>}
      <div inert={stale}>
        {[...shown.warnings, ...(shown.pictureWarnings ?? [])].map((warning) => (
          <p key={warning} class="warning">
            {warning}
          </p>
        ))}
        {first !== undefined && <Figure svg={first} />}
        <p class="actions">
          {first !== undefined && <PictureButtons asker={of} at={0} disabled={stale} />}
          <Exports asker={of} formats={shown.formats} disabled={stale} />
        </p>
        <Report html={shown.html} titled={first === undefined} />
        {others.map((svg, at) => (
          <div key={at}>
            <Figure svg={svg} />
            <p class="actions">
              <PictureButtons asker={of} at={at + 1} disabled={stale} />
            </p>
          </div>
        ))}
      </div>
    </div>
  );
}

/** The library first says that the dice name no file, which only the command line's users could have meant. */
function DiceError({ error }: { error: string }): JSX.Element {
  return (
    <div class="error" role="alert">
      <pre>{error.replace(/^.*\nthe question:[\d:]* /, "")}</pre>
      <p>
        Six dice that each hit on a 4 or more are <code>successes(6d6, 4)</code>.{" "}
        <button class="link" onClick={() => (manualPage.value = "language.md")}>
          How to write dice
        </button>
      </p>
    </div>
  );
}

function Reply({ of }: { of: Asker }): JSX.Element {
  const current = of.isCurrent.value;
  const error = current ? of.reply.value?.error : undefined;
  const shown = of.shown.value;
  if (error === undefined) return shown ? <Result of={of} shown={shown} stale={!current} /> : <></>;
  if (of.kind === "dice") return <DiceError error={error} />;
  const file = fileNamedIn(error);
  return (
    <div class="error" role="alert">
      <pre>{error}</pre>
      {error.startsWith(file) && <button onClick={() => showText(file)}>Show the text</button>}
    </div>
  );
}

export function Answer(): JSX.Element {
  const of = asker.value;
  const question = of.question.value;
  return (
    <section id="answer" class="card answer" aria-label="Question and answer" tabIndex={-1}>
      <Tabs
        label="Questions"
        tabs={kinds.map((kind) => [kind, wording[kind].tab] as const)}
        chosen={work.value.asked}
        onChoose={ask}
      >
        <h2>{wording[of.kind].asks}</h2>
        <Controls kind={of.kind} question={question} />
        <div class="side-by-side">
          {of.kind !== "replay" && <LookOptions look={question.look ?? {}} />}
          <Accuracy kind={of.kind} question={question} />
          <Status of={of} />
        </div>
        <Reply of={of} />
      </Tabs>
      <p class="unseen" role="status">
        {headline}
      </p>
    </section>
  );
}
