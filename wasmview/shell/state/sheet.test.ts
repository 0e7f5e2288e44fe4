import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Chart, Tile } from '../protocol';
import { bandsAround, expired, isOutdated, missingBands, mountedMargin, nearsUndrawn, newSheet, type Sheet, scrolledTo, withAnswer } from './sheet';
import { sketchOf } from './sketch';

const tiles = (...bands: number[]): Tile[] => bands.map((band) => [band, '', '', []]);

/** 200 bands of 150 pixels, which opens on band 10. */
const chart = (change?: Partial<Chart>): Chart => ({
  left: 1000, width: 9000, height: 30_000, row: 30, band: 150, zoom: 49, closer: 70, farther: 28, snap: 7000,
  startX: 3000, startY: 1500, todayX: 3100, drawnFrom: 2500, drawnTo: 5000, opened: '', closed: '', tiles: [], parts: {}, ...change,
});

/** Its viewport shows bands 10 to 12. */
const opened = (): Sheet => withAnswer({ ...newSheet(chart()), width: 800, height: 400 }, chart({ tiles: tiles(10, 11, 12), parts: { name: 'Plan' } }));

test('a sheet opens where its chart says', () => {
  const sheet = opened();
  assert.deepEqual([sheet.scrollX, sheet.scrollY, sheet.destination], [2000, 1500, undefined]);
  assert.deepEqual(bandsAround(sheet, 1), { first: 9, last: 13 });
  assert.deepEqual(missingBands(sheet, 0), []);
});

test('bands in view are asked for first, then the nearest, then the one with the focus', () => {
  assert.deepEqual(missingBands(expired(opened()), 2, [90]), [10, 11, 12, 13, 9, 14, 8, 90]);
  assert.deepEqual(missingBands(opened(), 1, [11]), [13, 9]);
});

test('only an outdated chart is asked for bands past its end', () => {
  const short = withAnswer({ ...newSheet(chart()), height: 400 }, chart({ height: 150, startY: 0, tiles: tiles(0) }));
  assert.deepEqual(missingBands(short, 3), []);
  assert.deepEqual(missingBands(expired(short), 0), [0, 1, 2]);
});

test('the same dates stay in sight when an edit moves the origin', () => {
  const sheet = withAnswer(expired(opened()), chart({ left: 400 }));
  assert.deepEqual([sheet.scrollX, sheet.scrollY], [2600, 1500]);
  assert.notEqual(sheet.geometry, opened().geometry);
});

test('an answer to a scroll adds tiles, and leaves the frame and the selection alone', () => {
  const before = withAnswer(expired(opened()), chart({ tiles: tiles(10), selectedY: 60 }));
  const after = withAnswer(before, chart({ tiles: tiles(13) }));
  assert.deepEqual([...after.tiles.keys()], [10, 13]);
  assert.equal(after.frame, before.frame);
  assert.deepEqual([after.chart.selectedY, after.frame.parts.name, isOutdated(after)], [60, 'Plan', false]);
});

test('tiles drawn over other pixels expire the rest', () => {
  const sheet = withAnswer(opened(), chart({ drawnFrom: 3012, tiles: tiles(13) }));
  assert.deepEqual([[...sheet.tiles.keys()], isOutdated(sheet)], [[13], true]);
});

test('far tiles are forgotten, except the one with the focus', () => {
  const sheet = withAnswer(scrolledTo(opened(), 2000, 27_000), chart({ tiles: tiles(180) }), [11]);
  assert.deepEqual([...sheet.tiles.keys()], [11, 180]);
});

test('the edge of what is drawn counts only where the chart goes on', () => {
  assert.equal(nearsUndrawn(opened()), false);
  assert.equal(nearsUndrawn(scrolledTo(opened(), 1700, 1500)), true);
  assert.equal(nearsUndrawn(scrolledTo(opened(), 3000, 1500)), true);
  assert.equal(nearsUndrawn({ ...opened(), scrollX: 0, chart: chart({ drawnFrom: 1000 }) }), false);
});

test('a fast scroll mounts more bands, and the module mounts all of a short chart', () => {
  const slow = scrolledTo(opened(), 2000, 1530);
  const fast = scrolledTo(opened(), 2000, 0);
  assert.deepEqual([mountedMargin(slow, true), slow.rushing, slow.rising], [1, false, false]);
  assert.deepEqual([mountedMargin(fast, true), fast.rushing, fast.rising], [5, true, true]);
  const short = { ...opened(), chart: chart({ height: 3000 }) };
  assert.deepEqual([mountedMargin(short, true), mountedMargin(short, false)], [20, 1]);
});

test('a sketch moves the edges that a shift names', () => {
  const ids = ['b1'];
  assert.deepEqual(sketchOf({ kind: 'end', steps: 3, ids }, chart()), { kind: 'shifted', ids, start: 0, end: 21 });
  assert.deepEqual(sketchOf({ kind: 'start', steps: -1, ids }, chart()), { kind: 'shifted', ids, start: -7, end: 0 });
  assert.deepEqual(sketchOf({ kind: 'week', steps: 2, ids }, chart()), { kind: 'shifted', ids, start: 98, end: 98 });
});
