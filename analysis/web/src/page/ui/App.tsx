import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { endings, openFiles } from "../files.ts";
import { earlier, notice, undo, work } from "../open-work.ts";
import { Answer, headline } from "./Answer.tsx";
import { Manual, MyWork, Share } from "./dialogs.tsx";
import { Gallery, GameStrip } from "./Gallery.tsx";
import { Setup } from "./Setup.tsx";
import { goTo, manualPage, pane, setupTab } from "./view.ts";

function Heading(): JSX.Element {
  const [Open, setOpen] = useState<typeof Share>();
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <header>
      <h1>
        Fusillade <small>odds and balance for tabletop wargames</small>
      </h1>
      <nav aria-label="The page">
        <button onClick={() => goTo("games")}>Games</button>
        <button onClick={() => setOpen(() => MyWork)}>My work</button>
        <button onClick={() => chooser.current?.click()}>Open</button>
        <button disabled={earlier.value.length === 0} onClick={undo}>
          Undo
        </button>
        <button onClick={() => (manualPage.value = "page.md")}>Help</button>
        <button class="primary" onClick={() => setOpen(() => Share)}>
          Share
        </button>
      </nav>
      <input
        ref={chooser}
        type="file"
        hidden
        multiple
        accept={endings.join()}
        onChange={({ currentTarget: input }) =>
          void openFiles(Array.from(input.files ?? [])).then(() => (input.value = ""))
        }
      />
      {Open && <Open onClose={() => setOpen(undefined)} />}
    </header>
  );
}

function PaneSwitch(): JSX.Element {
  const setupTop = useRef(0);
  const show = (which: typeof pane.value): void => {
    const returns = which === "setup" && pane.value === "answer";
    if (pane.value === "setup") setupTop.current = scrollY;
    pane.value = which;
    goTo(which, returns ? setupTop.current : 0);
  };
  return (
    <nav class="panes" aria-label="Set-up or answer">
      <button aria-pressed={pane.value === "setup"} onClick={() => show("setup")}>
        Set-up
      </button>
      <button aria-pressed={pane.value === "answer"} onClick={() => show("answer")}>
        Answer <small>{headline}</small>
      </button>
    </nav>
  );
}

export function App(): JSX.Element {
  const onlyDice = work.value.asked === "dice";
  return (
    <>
      <Heading />
      <main>
        <div role="status">
          {notice.value && (
            <p class="notice">
              <span>{notice.value}</span>
              <button onClick={() => (notice.value = "")}>OK</button>
            </p>
          )}
        </div>
        <GameStrip />
        <div class="bench" data-pane={pane.value} data-tab={setupTab.value}>
          <div class="setup-column">
            {onlyDice && <p class="warning">A question of dice stands alone, so this set-up plays no part in it.</p>}
            <Setup />
          </div>
          <Answer />
        </div>
        <Gallery />
      </main>
      <footer>
        Everything is worked out on your own device, and nothing is sent anywhere.{" "}
        <button class="link" onClick={() => (manualPage.value = "licences")}>
          Licences
        </button>
      </footer>
      <PaneSwitch />
      {manualPage.value && <Manual />}
    </>
  );
}
