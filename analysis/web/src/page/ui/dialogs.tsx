// What the buttons of the page's heading open.
import { manual } from "built:content";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { messageOf } from "../engine.ts";
import { saveFile } from "../files.ts";
import { fragmentFor } from "../links.ts";
import { forget, openStored, work, workId } from "../open-work.ts";
import { storedWorks } from "../storage.ts";
import { Copyable, Dialog, Select } from "./parts.tsx";
import { manualPage } from "./view.ts";

interface Closes {
  onClose: () => void;
}

export function Share({ onClose }: Closes): JSX.Element {
  const [made, setMade] = useState({ link: "", error: "" });
  useEffect(() => {
    fragmentFor(work.value).then(
      (fragment) => setMade({ link: location.href.replace(/#.*/, "") + fragment, error: "" }),
      (error: unknown) => setMade({ link: "", error: messageOf(error) }),
    );
  }, []);
  return (
    <Dialog title="Share this question" onClose={onClose}>
      <p>
        The link holds the forces, the rules and the question. Whoever opens it gets the same answer, and can change
        anything.
      </p>
      {location.protocol === "file:" && (
        <p class="warning">
          This page is a file on your computer, so the link works only here. For others, share from a copy that is on a
          web site.
        </p>
      )}
      {made.error ? <p class="fault">{made.error}</p> : <Copyable label="The link" text={made.link} />}
    </Dialog>
  );
}

export function MyWork({ onClose }: Closes): JSX.Element {
  const [all, setAll] = useState(storedWorks);
  const [doomed, setDoomed] = useState("");
  const open = (id: string): void => {
    openStored(id);
    onClose();
  };
  const remove = (id: string): void => {
    forget(id);
    setAll(storedWorks());
  };
  return (
    <Dialog title="My work" onClose={onClose}>
      <p class="note">Whatever you change is kept here, in this browser alone. To keep it safe, save its files too.</p>
      <ul class="works">
        {all.map(({ id, name, changed }) => (
          <li key={id}>
            <button class="link" onClick={() => open(id)}>
              {name}
            </button>
            <span class="note">
              {id === workId.value
                ? "open now"
                : new Date(changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
            </span>
            <button class={doomed === id ? "danger" : ""} onClick={() => (doomed === id ? remove(id) : setDoomed(id))}>
              {doomed === id ? "Delete for good" : "Delete"}
            </button>
          </li>
        ))}
      </ul>
      {all.length === 0 && <p>There is nothing yet.</p>}
      <h3>The files of what is open</h3>
      <p class="actions">
        {work.value.files.map((file) => (
          <button key={file.name} onClick={() => saveFile(file)}>
            Save {file.name}
          </button>
        ))}
      </p>
    </Dialog>
  );
}

export function Manual(): JSX.Element {
  const [page = "", heading = ""] = manualPage.value.split("#");
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const target = Array.from(box.current?.querySelectorAll<HTMLElement>("[data-heading]") ?? []).find(
      (each) => each.dataset["heading"] === heading,
    );
    (target ?? box.current?.previousElementSibling)?.scrollIntoView();
  }, [page, heading]);
  const follow = (event: MouseEvent): void => {
    const to = (event.target as Element).closest<HTMLElement>("[data-page]")?.dataset["page"];
    if (to === undefined) return;
    event.preventDefault();
    manualPage.value = to;
  };
  return (
    <Dialog title="Help" onClose={() => (manualPage.value = "")}>
      <Select
        label="Topic"
        value={page}
        choices={Object.entries(manual).map(([path, { title }]) => [path, title])}
        onChange={(path) => (manualPage.value = path)}
      />
      <div ref={box} class="manual" onClick={follow} dangerouslySetInnerHTML={{ __html: manual[page]?.html ?? "" }} />
    </Dialog>
  );
}
