import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Chart, Tile } from '../protocol';
import { afterAnswer, asShown, bandsToFetch, waitingForRows } from './distant';
import { expired, newSheet, type Sheet, scrolledTo, withAnswer } from './sheet';

const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** 2,000 bands of 150 pixels, which opens on band 100. */
const chart = (bands: number[], rows = ''): Chart => ({
  left: 0, width: 900, height: 300_000, row: 30, band: 150, zoom: 49, closer: 70, farther: 28, snap: 7000, startX: 0, startY: 15_000, todayX: 0,
  drawnFrom: 0, drawnTo: 900, opened: '', closed: '', tiles: bands.map((band): Tile => [band, rows, '', []]), parts: {},
});

/** Its viewport shows bands 100 to 102. */
const opened = (): Sheet => withAnswer({ ...newSheet(chart([])), width: 800, height: 400 }, chart(range(90, 118)));

const jumped = (sheet: Sheet, y: number): Sheet => waitingForRows(scrolledTo(sheet, 0, y), sheet.waitingAt ?? sheet.scrollY);

test('a fast scroll asks further ahead, in its own direction, for what is not coming', () => {
  assert.deepEqual(bandsToFetch(jumped(opened(), 15_030), [], []), []);
  assert.deepEqual(bandsToFetch(jumped(opened(), 15_600), [], []), range(119, 134));
  assert.deepEqual(bandsToFetch(jumped(opened(), 15_600), [], range(119, 125)), range(126, 141));
  assert.deepEqual(bandsToFetch(jumped(opened(), 14_400), [], []), range(74, 89).reverse());
});

test('a jump asks for its rows first, and for nothing more until they come', () => {
  const far = jumped(opened(), 150_000);
  const asked = bandsToFetch(far, [], []);
  assert.deepEqual(asked.slice(0, 3), [1000, 1001, 1002]);
  assert.deepEqual(bandsToFetch(far, [], asked), []);
});

test('under a dragged scrollbar, each answer shows until the next', () => {
  const far = jumped(jumped(opened(), 150_000), 240_000);
  assert.equal(asShown(far).scrollY, 15_000);
  const halfway = afterAnswer(withAnswer(far, chart(range(1000, 1003))), 150_000);
  assert.equal(asShown(halfway).scrollY, 150_000);
  const there = afterAnswer(withAnswer(halfway, chart(range(1600, 1603))), 240_000);
  assert.deepEqual([asShown(there).scrollY, there.waitingAt], [240_000, undefined]);
});

test('an outdated tile shows until it is replaced, unless it no longer fits', () => {
  const { tiles } = asShown(withAnswer(expired(opened()), chart([100], 'new')));
  assert.deepEqual([tiles.get(100)?.[1], tiles.get(110)?.[1]], ['new', '']);
  assert.deepEqual([...asShown(withAnswer(expired(opened()), { ...chart([100]), zoom: 70 })).tiles.keys()], [100]);
});
