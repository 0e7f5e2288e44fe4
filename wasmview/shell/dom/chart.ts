// Measures the chart's elements. They exist whenever the state has a sheet.
import type { Sheet } from '../state/sheet';
import type { Places, Point, Run } from '../state/sketch';
import { state } from '../state/store';
import { around, byId, findAll, withId } from './find';

export const scroller = () => byId('scroller') as HTMLElement;

export const timeline = () => byId('timeline') as HTMLElement;

/** The size of the timeline's viewport. */
export function viewport(): { width: number; height: number } {
  const { clientWidth, clientHeight } = scroller();
  return { width: clientWidth - (byId('grid')?.offsetWidth ?? 0), height: clientHeight };
}

/** Where the rows begin in the window, under the scale. */
export const rowsTop = (): number => byId('head')?.getBoundingClientRect().bottom ?? 0;

/** A pointer's place on the timeline. */
export function placeOf({ clientX, clientY }: MouseEvent): Point {
  const { left, top } = timeline().getBoundingClientRect();
  return { x: Math.round(clientX - left), y: Math.round(clientY - top) };
}

export const barsWith = (ids: string[]): string => ids.map((id) => `#tiles ${withId(id)}`).join();

export const runOf = ({ style }: HTMLElement): Run => ({ left: parseFloat(style.left), width: parseFloat(style.width) });

/** Where those of some bars are that are in the page. */
export function placesOf(ids: string[]): Places {
  const { left = 0, zoom = 0 } = state.sheet?.chart ?? {};
  const runs = new Map<string, Run>();
  for (const bar of findAll(barsWith(ids))) {
    const run = runOf(bar);
    runs.set(bar.dataset.id ?? '', { left: left + run.left, width: run.width });
  }
  return { zoom, runs };
}

/** Scrolls by a distance that was measured on screen, where the rows of an earlier position may be waiting. */
export function scrollByMeasured(x: number, y: number): void {
  const chart = scroller();
  chart.scrollTo(chart.scrollLeft + x, (state.sheet?.waitingAt ?? chart.scrollTop) + y);
}

/** The bands that hold the focus or the selected cells stay in the page wherever the chart is scrolled to, so that keys go on working. */
export function heldBands({ chart }: Sheet): number[] {
  const { cursor } = state;
  const tile = around(document.activeElement, '.tile');
  if (tile) return [Math.round(parseFloat(tile.style.top) / chart.band)];
  if (!cursor) return [];
  const ends = [cursor.slot, cursor.anchor.slot].map((slot) => Math.floor((slot * chart.row) / chart.band));
  // One more on each side, since rows come and go above the cursor.
  const first = Math.max(Math.min(...ends) - 1, 0);
  const last = Math.min(Math.max(...ends) + 1, Math.ceil(chart.height / chart.band) - 1);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The days of the first and last cells of the scale that are in sight. */
export function datesInSight(): { from?: string; to?: string } {
  const { scrollX = 0, width = 0 } = state.sheet ?? {};
  const cells = findAll('.lower').filter(({ style, dataset }) => {
    const left = Number(dataset.x);
    return left + parseFloat(style.width) > scrollX && left < scrollX + width;
  });
  return { from: cells[0]?.dataset.start, to: cells.at(-1)?.dataset.end };
}

/** Whether an item's row is in the viewport. */
export function isOnScreen(item: HTMLElement): boolean {
  const { top, bottom } = item.getBoundingClientRect();
  return bottom > rowsTop() && top < scroller().getBoundingClientRect().top + (state.sheet?.height ?? 0);
}

/** Whether some of a bar is within the viewport's dates. A row of the grid always is. */
function isInWindow(item: HTMLElement): boolean {
  if (item.matches('.row')) return true;
  const from = item.offsetLeft - scroller().scrollLeft;
  return from + item.offsetWidth > 0 && from < (state.sheet?.width ?? 0);
}

export const isInSight = (item: HTMLElement): boolean => isOnScreen(item) && isInWindow(item);

/** Scrolls as little as it takes to show a bar whole, or else its start. */
export function showBeside(bar: HTMLElement | null): void {
  if (!bar || !state.sheet || bar.closest('.row')) return;
  const chart = scroller();
  const { left, top } = chart.getBoundingClientRect();
  const box = bar.getBoundingClientRect();
  const right = left + chart.clientWidth;
  const spare = 16;
  const roomBefore = box.left - (right - viewport().width) - spare;
  const x = Math.max(Math.min(box.right + spare - right, roomBefore), 0);
  scrollByMeasured(x, Math.max(box.bottom + spare - top - chart.clientHeight, 0));
}
