// Scrolling, zooming and resizing the chart.
import { scroller, viewport } from '../dom/chart';
import { isLocal } from '../state/derived';
import { waitingForRows } from '../state/distant';
import { bandsAround, isFastScroll, mountedMargin, type Sheet, scrolledTo } from '../state/sheet';
import { state, update, updateSheet, updateView } from '../state/store';
import { debounced } from '../timing';
import { drawMissing, expire, redrawChart } from './draw';
import { currentPlace, redrawInPlace } from './place';

/** A smaller change of width, such as a scroll bar's, does not lay the chart out again. In pixels. */
const WIDTH_TOLERANCE = 24;

export const stopRushing = (): void => updateSheet({ rushing: false });

/** It waits longer than a hand does between two notches of the wheel, since each start and stop costs a frame. */
const stopRushingLater = debounced(stopRushing, 150);

function mountsNewBands(before: Sheet, after: Sheet): boolean {
  const had = bandsAround(before, mountedMargin(before, isLocal()));
  const has = bandsAround(after, mountedMargin(after, isLocal()));
  return has.first < had.first || has.last > had.last;
}

/** Takes in where the browser has scrolled to. */
export function scrolled(): void {
  const before = state.sheet;
  if (!before) return;
  const { scrollLeft, scrollTop } = scroller();
  // A viewport that grows pulls the chart back from its end, which is not the user's doing.
  const pulledBack = scrollTop < before.scrollY && before.scrollY + before.height > before.chart.height;
  const moved = Math.abs(scrollLeft - before.scrollX) > 1 || (Math.abs(scrollTop - before.scrollY) > 1 && !pulledBack);
  const arrived = scrolledTo(before, scrollLeft, scrollTop);
  const sheet = isLocal() ? arrived : waitingForRows(arrived, before.waitingAt ?? before.scrollY);
  update({ sheet, steered: state.steered || moved });
  if (isFastScroll(before, scrollTop)) stopRushingLater();
  drawMissing(!mountsNewBands(before, sheet));
}

/** X is counted from the origin of time. */
export function scrollTo(x: number, y?: number): void {
  const { sheet } = state;
  if (!sheet) return;
  scroller().scrollTo(x - sheet.chart.left, y ?? sheet.scrollY);
  scrolled();
}

export function scrollToToday(): void {
  if (state.sheet) scrollTo(state.sheet.chart.todayX - state.sheet.width / 4);
}

/** Takes in the size of the viewport, which also changes with the grid's width. */
export function resized(): void {
  if (!state.sheet) return;
  const { width, height } = viewport();
  updateSheet({ width, height });
  updateView({ height: String(height) });
  if (width > 0 && Math.abs(width - Number(state.view.width)) > WIDTH_TOLERANCE) {
    updateView({ width: String(width) });
    if (mayRefit()) {
      refit();
      return;
    }
    expire();
  }
  drawMissing();
}

/** Goes back to the window that the engine finds useful, or that the state names. */
export function reopenWindow(): void {
  void redrawChart({ destination: 'window' });
}

/** Once the user has chosen a window or an item, a change of size leaves it in place. */
export const mayRefit = (): boolean => state.sheet !== undefined && !state.steered && state.selection.length === 0;

export function refit(): void {
  updateView({ zoom: state.askedZoom, opened: '', closed: '' });
  reopenWindow();
}

export function fitAll(): void {
  update({ steered: true });
  updateView({ zoom: '', whole: '1' });
  reopenWindow();
}

/** Zooms around a point of the viewport, by default its middle. */
export function zoom(direction: 'closer' | 'farther', around?: number): void {
  if (!state.sheet) return;
  const { chart, scrollX, width } = state.sheet;
  const anchor = around ?? width / 2;
  const next = chart[direction];
  update({ steered: true });
  updateView({ zoom: String(next) });
  void redrawChart({ destination: Math.round(((chart.left + scrollX + anchor) * next) / chart.zoom - anchor) });
}

export function setLayout(layout: string): void {
  const hadTimeline = state.view.layout !== 'grid';
  const place = currentPlace();
  update({ cursor: undefined, view: { ...state.view, layout } });
  resized();
  const x = layout === 'grid' ? state.sheet?.chart.left : place?.x;
  if (hadTimeline || !mayRefit()) void redrawInPlace(place && { ...place, x });
  else reopenWindow();
}
