// Measures the chart's elements. They exist whenever the state has a sheet.
import type { Sheet } from '../state/sheet';
import type { Point } from '../state/sketch';
import { state } from '../state/store';
import { around, byId } from './find';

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
