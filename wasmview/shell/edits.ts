// The queue of gestures. Writes and catching up take turns in it, so nothing is lost, reordered or counted twice.
import { find, flag } from './dom';
import { announce, report, say, toast } from './feedback';
import { type Arguments, dataOf, Refusal, write } from './host';
import type { Command, Request } from './protocol';
import { applySketches, shifted, type Sketch } from './sketch';
import type { View } from './view';

type After = (written: Arguments) => Promise<void>;

interface Edit {
  command?: Command | undefined;
  /** For the server to turn into a command, once the edits before it are written. */
  question?: Request;
  sketch?: Sketch | undefined;
  /** The local engine is already showing it. */
  supposed?: boolean;
  /** The data of the write, if there was one. */
  written?: Arguments | undefined;
  /** Runs once the write is drawn. */
  after?: After | undefined;
}

/** Every other command goes through apply_patch. */
const TOOLS = ['move_periods', 'resize_period', 'update_progress', 'set_action_status', 'undo', 'redo'];

export class Edits {
  /** The gesture under the hand, which is not queued yet. */
  private held: Sketch | undefined;
  private queue: Edit[] = [];
  private running: Promise<void> | undefined;
  private behind = false;
  /** The ranks of this view's own gestures. It never undoes anything else. */
  private readonly done: number[] = [];
  private readonly undone: number[] = [];
  private readonly view: View;

  constructor(view: View) {
    this.view = view;
  }

  get idle(): boolean {
    return !this.running;
  }

  /** Whether no gesture is on its way. */
  get quiet(): boolean {
    return this.queue.length === 0;
  }

  /** Resolves once every gesture is written. */
  async flushed(): Promise<void> {
    await this.running;
  }

  submit(command: Command, sketch?: Sketch, after?: After): void {
    this.push({ command, sketch, after });
  }

  /** Moves blocks, or an edge of one, by snap positions or by weeks. */
  drag(kind: string, steps: number, ids: string[]): void {
    const { sheet, engine } = this.view;
    if (!sheet || !this.view.editable) return;
    const gesture = [kind, steps, ...ids].join(' ');
    this.view.sight.keepLines();
    if (!engine.local || !this.queue.every((edit) => edit.supposed)) {
      this.push({ question: sheet.question(gesture), sketch: this.sketchOf(kind, steps, ids) });
      return;
    }
    const { command, supposed } = sheet.suppose(gesture);
    if (command) this.push({ command, supposed: Boolean(supposed) });
  }

  sketchOf(kind: string, steps: number, ids: string[]): Sketch {
    const { snap = 0, zoom = 0 } = this.view.sheet?.chart ?? {};
    const by = Math.round(steps * (kind === 'week' ? zoom : snap / 1000));
    return shifted(ids, kind === 'end' ? 0 : by, kind === 'start' ? 0 : by);
  }

  hold(sketch?: Sketch): void {
    this.held = sketch;
    this.sketch();
  }

  sketch(): void {
    applySketches([...this.queue.map((edit) => edit.sketch), this.held]);
  }

  /** Brings the view up to the journal. */
  catchUp(): void {
    this.behind = true;
    this.running ??= this.run();
  }

  showHistory(): void {
    find('[data-do=undo]')?.setAttribute('aria-disabled', String(this.done.length === 0));
    find('[data-do=redo]')?.setAttribute('aria-disabled', String(this.undone.length === 0));
  }

  private push(edit: Edit): void {
    if (this.view.closed) return; // removing a half-typed field makes it report a change
    this.queue.push(edit);
    toast('');
    flag('pending', this.queue.length);
    if (edit.sketch) this.sketch();
    this.catchUp();
  }

  private async run(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve)); // after the frame that shows the gesture
    while (this.behind) {
      for (const edit of this.queue) {
        edit.written = (await this.send(edit).catch(report)) ?? undefined;
      }
      this.behind = false;
      const settled = this.queue.slice();
      await this.view.catchUp(settled.filter((edit) => edit.supposed).length).catch(report);
      this.queue = this.queue.slice(settled.length);
      this.sketch();
      this.showHistory();
      flag('pending', this.queue.length);
      this.view.caughtUp(settled.some((edit) => edit.written));
      for (const { written, after } of settled) if (written) after?.(written).catch(report);
    }
    this.running = undefined;
    this.view.adoptWasm();
  }

  private async send({ command, question }: Edit): Promise<Arguments | undefined> {
    const { host, server, panel } = this.view;
    const resolved = question ? (await server.frame(question)).chart?.command : command;
    if (!resolved) return undefined;
    const { op, ...rest } = resolved;
    const [from, to] = op === 'undo' ? [this.done, this.undone] : op === 'redo' ? [this.undone, this.done] : [];
    if (from?.length === 0) {
      announce(say(`${op}Nothing`));
      return undefined;
    }
    const direct = TOOLS.includes(op);
    const rank = from?.pop();
    const args: Arguments = direct ? { ...rest, rank } : { commands: [resolved] };
    const written = dataOf(await write(host, direct ? op : 'apply_patch', { ...args, schedule: panel.schedule }).catch((error: unknown) => {
      // Unless the server turned it down, the next undo must be this one again, not the one before.
      if (rank && !(error instanceof Refusal && error.code && error.code !== 'unavailable')) from?.push(rank);
      throw error;
    }));
    if (to && rank) {
      to.push(rank);
    } else if (written.rank && !written.unchanged) { // unchanged, the rank may be someone else's
      this.done.push(Number(written.rank));
      this.undone.length = 0;
    }
    return written;
  }
}
