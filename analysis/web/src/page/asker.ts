// Keeps each kind of question's answer, and knows whether that is still the answer to what is being asked.
import { computed, effect, signal } from "@preact/signals";

import { Engine, messageOf, Stopped } from "./engine.ts";
import { fromLink, setup, work, workId } from "./open-work.ts";
import { isLong, readyToAsk } from "./questions.ts";
import type { Asking, Format, Shown } from "./requests.ts";
import { type Kind, kinds, type Look } from "./work.ts";

const typingPauseMs = 150;
/** A link's question gets this long before it has to wait for a click. */
const linkPatienceMs = 2000;

/** Charts are drawn to fit a screen that is narrower than they would be, and otherwise this is 0. */
export const screenWidth = signal(0);

interface Reply {
  /** The question and the look that it answers, as JSON. */
  asking: string;
  look: string;
  shown?: Shown;
  error?: string;
}

export interface Running {
  asking: string;
  since: number;
  share: number;
  stage: number;
}

export class Asker {
  readonly reply = signal<Reply | undefined>(undefined);
  /** The last that had something to show. */
  readonly shown = signal<Shown | undefined>(undefined);
  readonly running = signal<Running | undefined>(undefined);
  /** The question that was stopped, which must not start again by itself. */
  readonly stopped = signal("");
  /** The question whose result the worker holds, and can write in any format at once. */
  private readonly held = signal("");

  private readonly engine = new Engine((share) => {
    const now = this.running.peek();
    if (now) this.running.value = { ...now, share, stage: now.stage + (share < now.share ? 1 : 0) };
  });

  constructor(readonly kind: Kind) {}

  readonly question = computed(() => work.value.questions[this.kind] ?? {});
  /** Empty while the question is incomplete. */
  readonly asking = computed(() => {
    const asking = readyToAsk(this.kind, this.question.value, setup.value);
    return asking ? JSON.stringify(asking) : "";
  });
  private readonly look = computed(() => {
    const look = this.question.value.look ?? {};
    const renames = look.renames?.filter(({ key, value }) => key !== "" && value !== "");
    return JSON.stringify({ look: { ...look, renames }, screenWidth: screenWidth.value });
  });

  /** The reply, answer or error, is to this very question. */
  readonly isCurrent = computed(() => {
    const reply = this.reply.value;
    return reply?.asking === this.asking.value && (reply.error !== undefined || this.held.value === reply.asking);
  });

  /** What `run` should be called for with no click, as a key that changes when it should be called again. */
  readonly due = computed(() => {
    const asking = this.asking.value;
    const upToDate = this.isCurrent.value && this.reply.value?.look === this.look.value;
    if (asking === "" || upToDate || this.running.value?.asking === asking) return "";
    const waits = this.stopped.value === asking || isLong(this.kind, this.question.value);
    return this.held.value === asking || !waits ? asking + this.look.value : "";
  });

  async run(patienceMs?: number): Promise<void> {
    const asking = this.asking.peek();
    const look = this.look.peek();
    if (this.held.peek() !== asking) {
      if (this.engine.busy) this.engine.stop();
      this.held.value = "";
    }
    const since = performance.now();
    this.stopped.value = "";
    this.running.value = { asking, since, share: 0, stage: 1 };
    const isThisRun = (): boolean => this.running.peek()?.since === since;
    if (patienceMs !== undefined) {
      const giveUp = (): void => {
        if (isThisRun()) this.stop();
      };
      // Timed from the worker's first reply, since a slow device may take as long to start it.
      this.engine.call("games", {}).then(
        () => setTimeout(giveUp, patienceMs),
        () => undefined,
      );
    }
    try {
      const request = { ...(JSON.parse(asking) as Asking), ...(JSON.parse(look) as { look: Look }) };
      const shown = await this.engine.call("show", request);
      this.held.value = asking;
      this.shown.value = shown;
      this.reply.value = { asking, look, shown };
    } catch (error) {
      if (!(error instanceof Stopped)) this.reply.value = { asking, look, error: messageOf(error) };
    }
    if (isThisRun()) this.running.value = undefined;
  }

  stop(): void {
    this.stopped.value = this.asking.peek();
    this.engine.stop();
    this.held.value = "";
    this.running.value = undefined;
  }

  reset(): void {
    this.stop();
    this.stopped.value = "";
    this.reply.value = this.shown.value = undefined;
  }

  private request(): Asking & { look: Look } {
    const { look } = JSON.parse(this.look.peek()) as { look: Look };
    return { ...(JSON.parse(this.asking.peek()) as Asking), look };
  }

  written(format: Format): Promise<string> {
    return this.engine.call("write", { ...this.request(), format });
  }

  /** At their own size, whatever the screen's. */
  async pictures(): Promise<string[]> {
    return (await this.engine.call("show", this.request())).pictures;
  }
}

const askers = Object.fromEntries(kinds.map((kind) => [kind, new Asker(kind)])) as Record<Kind, Asker>;

export const asker = computed(() => askers[work.value.asked]);

/** Quick answers follow the typing. A long one goes on while the user looks at another question. */
export function keepAnswering(): void {
  workId.subscribe(() => {
    for (const each of Object.values(askers)) each.reset();
  });
  effect(() => {
    const current = asker.value;
    if (current.due.value === "") return;
    const pause = current.reply.peek() ? typingPauseMs : 0;
    const timer = setTimeout(() => void current.run(fromLink.peek() ? linkPatienceMs : undefined), pause);
    return () => {
      clearTimeout(timer);
    };
  });
}
