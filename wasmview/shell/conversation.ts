// What the view tells the model.
import { byId, debounced, findAll } from './dom';
import { say } from './feedback';
import type { View } from './view';

const MAX_CHOSEN = 50;

export class Conversation {
  /** Each update replaces the last, so the outcome of a proposal goes in all that follow. */
  private outcome: { verdict: string; text: string } | undefined;
  private told = '';
  private readonly view: View;
  private readonly soon = debounced(() => void this.tell().catch(() => (this.told = '')), 300);

  constructor(view: View) {
    this.view = view;
  }

  update(): void {
    if (this.view.host.tellModel) this.soon();
  }

  async conclude(verdict: string, text: string): Promise<void> {
    const { host } = this.view;
    this.outcome = { verdict, text };
    await (host.tellModel ? this.tell() : host.sendMessage?.(text));
  }

  async ask(): Promise<void> {
    const name = byId('name')?.textContent ?? '';
    await this.view.host.sendMessage?.(this.view.selection.last ? say('askAbout', this.chosen(), name) : say('askAboutAll', name));
  }

  private chosen(): string {
    return this.view.selection.items.slice(0, MAX_CHOSEN).map(({ id, label }) => say('mention', label, id)).join(', ');
  }

  /** The days of the first and last cells of the scale that are in sight. */
  private window(): { from?: string | undefined; to?: string | undefined } {
    const { scrollX = 0, width = 0 } = this.view.sheet ?? {};
    const cells = findAll('.lower').filter(({ style, dataset }) => {
      const left = Number(dataset.x);
      return left + parseFloat(style.width) > scrollX && left < scrollX + width;
    });
    return { from: cells[0]?.dataset.start, to: cells.at(-1)?.dataset.end };
  }

  private async tell(): Promise<void> {
    const { host, panel, selection, state, closed } = this.view;
    const window = this.window();
    const text = [
      say('showing', panel.name, byId('name')?.textContent ?? '', panel.schedule),
      window.from && say('showingDates', window.from, window.to ?? ''),
      selection.last ? say('showingChosen', this.chosen()) : say('showingNone'),
      this.outcome?.text,
    ].filter(Boolean).join(' ');
    if (closed || text === this.told) return;
    this.told = text;
    await host.tellModel?.(text, {
      schedule_id: panel.schedule,
      view: panel.name,
      window,
      selection: selection.items.slice(0, MAX_CHOSEN).map(({ id, label }) => ({ id, label })),
      proposal: state.proposal,
      outcome: this.outcome?.verdict,
    });
  }
}
