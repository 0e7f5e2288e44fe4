import { byId, findAll } from './dom';
import type { View } from './view';

/** Kept between an item that is brought into view and the edge, in pixels. */
const MARGIN = 48;
/** How many IDs a list in the state keeps. */
const MAX_LISTED = 500;

const listed = (list = ''): string[] => list.split(' ').filter(Boolean);

const extended = (list: string | undefined, ids: (string | undefined)[]): string => [...new Set([...listed(list), ...ids])].slice(-MAX_LISTED).join(' ');

/** Which rows show, and bringing one of them before the user's eyes. */
export class Sight {
  private readonly view: View;

  constructor(view: View) {
    this.view = view;
  }

  /** Keeps the lines that are in the page from leaving it when their blocks leave the window. */
  keepLines(): void {
    const { state } = this.view;
    if (state.only) state.seen = extended(state.seen, findAll('.bar').map(({ dataset }) => dataset.id));
  }

  /** Folds or unfolds some groups, given apart by spaces. */
  async fold(groups: string): Promise<void> {
    const folded = new Set(listed(this.view.state.folded));
    for (const group of listed(groups)) {
      if (!folded.delete(group)) folded.add(group);
    }
    this.view.state.folded = [...folded].join(' ');
    await this.narrow();
  }

  /** Shows what the filter now keeps, and goes there if none of it is in sight. */
  async filter(): Promise<void> {
    await this.narrow();
    const { sheet, state } = this.view;
    const matches = sheet?.chart.height || byId('hidden')?.textContent;
    if (!sheet || !matches || !state.filter || state.layout === 'grid' || this.view.panel.name !== 'gantt') return;
    const { right } = sheet.scroller.getBoundingClientRect();
    if (findAll('.bar').map((bar) => bar.getBoundingClientRect()).some((box) => box.right > right - sheet.width && box.left < right)) return;
    Object.assign(state, { opened: '', closed: '' });
    sheet.reopen();
  }

  /** Redraws. What the user has just hidden leaves the selection, or the next gesture would move it unseen. */
  async narrow(): Promise<void> {
    await this.view.redraw();
    this.view.selection.drop(this.view.sheet?.chart.unseen);
  }

  /** Chooses a block and goes to it, even if the filter, the window or a fold hides it. */
  async seek(id: string): Promise<void> {
    const { state, selection } = this.view;
    state.sought = extended(state.sought, [id]);
    selection.choose(id);
    await this.reveal();
  }

  /** Scrolls to the last chosen block, which may not be in the page. */
  async reveal(): Promise<void> {
    const { sheet } = this.view;
    await sheet?.redraw();
    if (sheet?.chart.foldedOver) await this.fold(sheet.chart.foldedOver);
    const { selectedX, selectedY } = sheet?.chart ?? {};
    if (!sheet || selectedX === undefined || selectedY === undefined) return;
    const within = (at: number, from: number, size: number) => (at >= from && at < from + size - 2 * MARGIN ? from : at - size / 4);
    const x = this.view.state.layout === 'grid' ? sheet.x : within(selectedX, sheet.x, sheet.width);
    sheet.scrollTo(x, within(selectedY, sheet.scrollY, sheet.height + MARGIN / 2));
  }

  bringIntoView(item: HTMLElement | null): void {
    if (!item || !this.view.sheet) {
      item?.scrollIntoView({ block: 'nearest' });
      return;
    }
    const { scroller, width } = this.view.sheet;
    const [box, frame] = [item.getBoundingClientRect(), scroller.getBoundingClientRect()];
    const right = frame.left + scroller.clientWidth;
    const top = byId('head')?.getBoundingClientRect().bottom ?? 0;
    const outBy = (from: number, to: number, low: number, high: number) => Math.min(from - low, Math.max(to - high, 0));
    const x = item.closest('.row') ? 0 : outBy(Math.max(box.left, box.right - MARGIN), Math.min(box.right, box.left + MARGIN), right - width + 8, right - MARGIN);
    scroller.scrollBy(x, outBy(box.top, box.bottom, top + 8, frame.top + scroller.clientHeight - 8));
  }
}
