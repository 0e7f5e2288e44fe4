// Which rows show, and bringing one of them before the user's eyes.
import { isInSight, rowsTop, scrollByMeasured, scroller } from '../dom/chart';
import { findAll } from '../dom/find';
import { elementOf } from '../dom/items';
import { lastSelected } from '../state/derived';
import { extended, listed, toggled } from '../state/ids';
import { scrollPosition } from '../state/sheet';
import { state, updateView } from '../state/store';
import { redraw, redrawChart } from './draw';
import { redrawInPlace } from './place';
import { deselectAbsent, select } from './selection';
import { resized, scrollTo } from './viewport';

/** Kept between an item that is brought into view and the edge, in pixels. */
const MARGIN = 48;

/** Keeps the lines that are in the page from leaving it when their blocks leave the window. */
export function keepLines(): void {
  if (!state.view.only) return;
  const bars = findAll('.bar').map(({ dataset }) => dataset.id ?? '');
  updateView({ seen: extended(state.view.seen, bars) });
}

/** Shows every line, or only those that are occupied in the window. */
export function toggleAllLines(): Promise<void> {
  updateView({ only: state.view.only ? '' : '1' });
  return redrawInPlace();
}

/** Folds or unfolds some groups, given apart by spaces. */
export async function fold(groups: string): Promise<void> {
  let folded = listed(state.view.folded);
  for (const group of listed(groups)) folded = toggled(folded, group);
  updateView({ folded: folded.join(' ') });
  // The rows above stay as they are, so the group keeps its place.
  await redraw();
  deselectAbsent('unseen');
}

export function foldAll(): Promise<void> {
  updateView({ folded: state.view.folded?.startsWith('all') ? '' : 'all' });
  return redrawInPlace();
}

/** Selects a block and goes to it, even if the filter, the window or a fold hides it. */
export function seek(id: string): Promise<void> {
  updateView({ sought: extended(state.view.sought, [id]) });
  select([id]);
  return revealSelected();
}

/** Along one axis, the scroll position that shows a place: the present one if it already does. */
function positionShowing(place: number, position: number, size: number): number {
  const shown = place >= position && place < position + size - 2 * MARGIN;
  return shown ? position : place - size / 4;
}

/** Scrolls to the last selected block, which may not be in the page. */
export async function revealSelected(): Promise<void> {
  await redrawChart();
  const foldedOver = state.sheet?.chart.foldedOver;
  if (foldedOver) await fold(foldedOver);
  const { sheet, view } = state;
  const { selectedX, selectedY } = sheet?.chart ?? {};
  if (!sheet || selectedX === undefined || selectedY === undefined) return;
  const x = scrollPosition(sheet);
  scrollTo(view.layout === 'grid' ? x : positionShowing(selectedX, x, sheet.width), positionShowing(selectedY, sheet.scrollY, sheet.height + MARGIN / 2));
}

/** How far to scroll so that from..to lies within low..high. */
const overhang = (from: number, to: number, low: number, high: number): number => Math.min(from - low, Math.max(to - high, 0));

export function bringIntoView(item: HTMLElement | null): void {
  if (!item || !state.sheet) {
    item?.scrollIntoView({ block: 'nearest' });
    return;
  }
  const { clientWidth, clientHeight } = scroller();
  const frame = scroller().getBoundingClientRect();
  const box = item.getBoundingClientRect();
  const right = frame.left + clientWidth;
  // Of a long bar, a part is enough.
  const x = overhang(Math.max(box.left, box.right - MARGIN), Math.min(box.right, box.left + MARGIN), right - state.sheet.width + 8, right - MARGIN);
  const y = overhang(box.top, box.bottom, rowsTop() + 8, frame.top + clientHeight - 8);
  scrollByMeasured(item.closest('.row') ? 0 : x, y);
}

/** Takes in a new size of the viewport. If it has shrunk past the selected item, that comes back into sight. */
export function resizedAroundSelection(): void {
  const item = state.sheet && elementOf(lastSelected());
  // Until it is resized, the sheet has the old size.
  const wasInSight = item && isInSight(item);
  resized();
  const now = elementOf(lastSelected());
  if (wasInSight && now && !isInSight(now)) bringIntoView(now);
}
