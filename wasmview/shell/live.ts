// Following the journal, and standing down for a newer view.
import { report, say } from './feedback';
import { call, Refusal } from './host';
import type { View } from './view';

const EAGER_MS = 2000;
const LAZY_MS = 15_000;
const EASING = 1.3;
const RECONNECT_MS = 500;

/** Listens for ranks where the host pushes them, and asks whenever it does not. */
export class Poller {
  private delay = EAGER_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private inSight = true;
  private failing = false;
  private stream: AbortController | undefined;
  /** The latest rank of the stream, while one works. */
  private pushed = 0;
  private readonly view: View;

  constructor(view: View) {
    this.view = view;
    document.addEventListener('visibilitychange', () => this.hurry(0));
    // A frame scrolled out of the conversation, or hidden by its host, still counts as a visible document.
    new IntersectionObserver((entries) => {
      const inSight = entries.at(-1)?.isIntersecting ?? true;
      if (inSight === this.inSight) return;
      this.inSight = inSight;
      this.hurry(0);
    }).observe(document.documentElement);
  }

  /** Goes back to the quick pace, since something is happening. */
  hurry(first = EAGER_MS): void {
    this.delay = EAGER_MS;
    this.wait(first);
    this.listen();
  }

  private get wanted(): boolean {
    return !this.view.closed && Boolean(this.view.panel.live) && !document.hidden && this.inSight;
  }

  private listen(): void {
    if (this.stream || !this.wanted) return;
    const heard = (rank: number) => {
      this.pushed = rank;
      this.failing = false;
      this.followPushed();
    };
    this.stream = new AbortController();
    // However it ends, the next poll finds out why, and listens again if the server answers.
    void this.view.host.followRanks?.(heard, this.stream).catch(() => undefined).then(() => {
      if (this.pushed) this.wait(RECONNECT_MS);
      this.stream = undefined;
      this.pushed = 0;
    });
  }

  private followPushed(): void {
    if (this.wanted && this.pushed > this.view.engine.rank) this.view.edits.catchUp();
  }

  private wait(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.poll(), milliseconds);
  }

  private async poll(): Promise<void> {
    const { view } = this;
    if (!this.wanted) return this.stream?.abort();
    const { rank } = view.engine;
    this.delay = Math.min(this.delay * EASING, LAZY_MS);
    if (this.pushed) {
      this.followPushed(); // in case catching up failed
      return this.wait(this.delay);
    }
    try {
      const result = await call(view.host, 'get_changes_since', { schedule: view.panel.schedule, rank });
      const latest = result.structuredContent?.rank;
      // A host may strip the rank; catching up then finds it out.
      if (latest !== view.engine.rank) view.edits.catchUp();
      this.failing = false;
      this.listen();
    } catch (error) {
      if (error instanceof Refusal && error.code === 'not_found') return view.close('notice', error.message);
      if (!this.failing && !view.closed) report(error);
      this.failing = true;
    }
    this.wait(this.delay);
  }
}

interface Claim {
  schedule: string;
  shownAt: string;
  rank: number;
}

/** Frames of one conversation remount in any order, so each says when it was shown and answers any older one. */
export function standDownForNewer(view: View, own: Claim): void {
  const channel = new BroadcastChannel('palmaplan');
  const age = (other: Claim) => Date.parse(other.shownAt) - Date.parse(own.shownAt) || other.rank - own.rank;
  channel.onmessage = ({ data }: MessageEvent<Claim | null>) => {
    if (view.closed || !view.panel.live || data?.schedule !== own.schedule) return;
    if (age(data) < 0) channel.postMessage(own);
    if (age(data) > 0) void view.edits.flushed().then(() => view.close('superseded', say('superseded')));
  };
  channel.postMessage(own);
}
