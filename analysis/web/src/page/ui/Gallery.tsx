// The built-in games and the starters, each with its examples.
import { signal } from "@preact/signals";
import { manual } from "built:content";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import { quickEngine } from "../engine.ts";
import { exampleFile, examplesOf, ownGame, stockWork } from "../examples.ts";
import { worded } from "../form.ts";
import { openNew } from "../open-work.ts";
import type { Game } from "../requests.ts";
import type { Work } from "../work.ts";
import { goTo, manualPage, pane, setupTab, showText } from "./view.ts";

/** With one of its files in the editor, if that is named. */
function open(work: Work, file?: string): void {
  openNew(work);
  setupTab.value = "forces";
  pane.value = "answer";
  if (file !== undefined) showText(file);
  goTo(pane.value);
}

const games = signal<Game[]>([]);
const starters = signal<Game[]>([]);

async function describeAll(): Promise<void> {
  const all = await quickEngine.call("games", {});
  games.value = all.rulesets;
  for (const name of all.starters) {
    const setup = { files: [exampleFile(`starters/${name}`)], scenario: name, layers: [] };
    const starter = await quickEngine.call("describe", { setup });
    starters.value = [...starters.value, starter];
  }
}

/** A line above the work, so that a newcomer sees what else there is. */
export function GameStrip(): JSX.Element {
  const first = (game: Game): void =>
    open(examplesOf(game.ruleset)[0]?.work ?? stockWork(game.ruleset, game.engagements[0]?.name ?? ""));
  return (
    <nav class="strip" aria-label="Try a game">
      <span>Try</span>
      {games.value.map((game) => (
        <button key={game.ruleset} class="chip" onClick={() => first(game)}>
          {game.title}
        </button>
      ))}
      <button class="chip" onClick={() => open(ownGame(), "my-game.fus")}>
        Your own game
      </button>
      <button class="link" onClick={() => goTo("games")}>
        All examples
      </button>
    </nav>
  );
}

function Examples({ game }: { game: Game }): JSX.Element {
  return (
    <ul>
      {examplesOf(game.ruleset).map(({ title, work }) => (
        <li key={title}>
          <button class="link" onClick={() => open(work)}>
            {title}
          </button>
        </li>
      ))}
    </ul>
  );
}

function GameCard({ game }: { game: Game }): JSX.Element {
  const page = `games/${game.ruleset}.md`;
  return (
    <article class="card">
      <h3>{game.title}</h3>
      <p class="note">
        By {game.author}.{" "}
        {page in manual && (
          <button class="link" onClick={() => (manualPage.value = page)}>
            Its rules
          </button>
        )}
      </p>
      <p class="chips">
        {game.engagements.map(({ name, summary }) => (
          <button key={name} class="chip" title={summary} onClick={() => open(stockWork(game.ruleset, name))}>
            {worded(name)}
          </button>
        ))}
      </p>
      <Examples game={game} />
    </article>
  );
}

function StarterCard({ game }: { game: Game }): JSX.Element {
  const [example] = examplesOf(game.ruleset);
  return (
    <article class="card">
      <h3>{game.title}</h3>
      <p class="note">{game.engagements[0]?.summary}.</p>
      <Examples game={game} />
      {example && <button onClick={() => open(example.work, game.ruleset)}>Edit its rules</button>}
    </article>
  );
}

export function Gallery(): JSX.Element {
  // If the library cannot start, the answer says so.
  useEffect(() => void describeAll().catch(() => undefined), []);
  return (
    <section id="games" class="gallery" aria-label="Games and starters" tabIndex={-1}>
      <h2>Games</h2>
      <p class="note">
        Open an example, or an engagement with its stock forces. Anything that you have changed stays under My work.
      </p>
      <div class="cards">
        {games.value.map((game) => (
          <GameCard key={game.ruleset} game={game} />
        ))}
      </div>
      <h2>Starters for a game of your own</h2>
      <p class="note">
        Each is a page of text that you can change. They follow well-known mechanics, and are not those games' official
        rules.
      </p>
      <div class="cards">
        <article class="card fresh">
          <h3>Your own game</h3>
          <p class="note">Start from twenty lines: two units that hit and save.</p>
          <button class="primary" onClick={() => open(ownGame(), "my-game.fus")}>
            Write a game
          </button>
        </article>
        {starters.value.map((game) => (
          <StarterCard key={game.ruleset} game={game} />
        ))}
      </div>
    </section>
  );
}
