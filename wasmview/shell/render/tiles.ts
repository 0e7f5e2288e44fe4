// The bands of rows that are in the page. It touches only what changed.
import { heldBands } from '../dom/chart';
import { byId } from '../dom/find';
import type { Tile } from '../protocol';
import { AHEAD, bandsAround, mountedMargin, type Sheet } from '../state/sheet';
import { patch, stroke } from './patch';
import { beginRevision } from './revision';
import { createSVG } from './write';

/** The IDs of the elements that hold the bands. */
const COLUMNS = ['cells', 'tiles', 'links'] as const;

/** A band's element for each column, and the tile that they show. */
interface Band {
  cells: HTMLElement;
  tiles: HTMLElement;
  links: SVGElement;
  shown: Tile;
}

const mounted = new Map<number, Band>();
/** Bands that are out of the page but near it: those built ahead of a scroll, and those that it has just passed. */
const prepared = new Map<Tile, Band>();

function build(tile: Tile, height: number): Band {
  const [index, rows, bars, strokes] = tile;
  const band = { cells: document.createElement('div'), tiles: document.createElement('div'), links: createSVG('svg'), shown: tile };
  for (const column of COLUMNS) {
    band[column].setAttribute('class', 'tile');
    band[column].setAttribute('style', `top:${index * height}px`);
  }
  patch(band.cells, rows);
  patch(band.tiles, bars);
  stroke(band.links, strokes);
  return band;
}

function mount(index: number, band: Band): void {
  // In order, for keys and screen readers.
  const following = mounted.get(Math.min(...[...mounted.keys()].filter((other) => other > index)));
  beginRevision();
  for (const column of COLUMNS) byId(column)?.insertBefore(band[column], following?.[column] ?? null);
  mounted.set(index, band);
  prepared.delete(band.shown);
}

function unmount(index: number, band: Band): void {
  for (const column of COLUMNS) band[column].remove();
  mounted.delete(index);
  prepared.set(band.shown, band);
}

function dropPrepared(sheet: Sheet, margin: number): void {
  const { first, last } = bandsAround(sheet, margin + AHEAD);
  for (const tile of prepared.keys()) {
    const [index] = tile;
    if (index < first || index > last || sheet.tiles.get(index) !== tile) prepared.delete(tile);
  }
}

/** Reports whether the band's rows or bars changed. */
function refresh(band: Band, tile: Tile, rowsHeld: boolean): boolean {
  if (band.shown === tile) return false;
  const [, oldRows, oldBars] = band.shown;
  const [index, newRows, bars, strokes] = tile;
  const rows = rowsHeld ? oldRows : newRows;
  band.shown = rows === newRows ? tile : [index, rows, bars, strokes];
  stroke(band.links, strokes);
  if (rows === oldRows && bars === oldBars) return false;
  beginRevision();
  if (rows !== oldRows) patch(band.cells, rows);
  if (bars !== oldBars) patch(band.tiles, bars);
  return true;
}

/** Mounts the bands around the viewport and lets go of the others. It gives the elements that have new bars. */
export function mountTiles(sheet: Sheet, local: boolean): HTMLElement[] {
  const margin = mountedMargin(sheet, local);
  const { first, last } = bandsAround(sheet, margin);
  const held = heldBands(sheet);
  const withNewBars: HTMLElement[] = [];
  for (const [index, band] of mounted) {
    const tile = sheet.tiles.get(index);
    if (!held.includes(index) && (index < first || index > last)) unmount(index, band);
    else if (tile && refresh(band, tile, sheet.rowsHeld)) withNewBars.push(band.tiles);
  }
  const inReach = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  for (const index of [...inReach, ...held]) {
    const tile = sheet.tiles.get(index);
    if (!tile || mounted.has(index)) continue;
    const band = prepared.get(tile) ?? build(tile, sheet.chart.band);
    mount(index, band);
    withNewBars.push(band.tiles);
  }
  dropPrepared(sheet, margin);
  return withNewBars;
}

/** Builds the bands that the scroll is heading for. */
export function prepareTiles(sheet: Sheet): void {
  const reach = bandsAround(sheet, mountedMargin(sheet, true) + AHEAD);
  const top = bandsAround(sheet, 0).first;
  const first = sheet.rising ? reach.first : top;
  const last = sheet.rising ? top : reach.last;
  for (let index = first; index <= last; index++) {
    const tile = sheet.tiles.get(index);
    if (tile && !mounted.has(index) && !prepared.has(tile)) prepared.set(tile, build(tile, sheet.chart.band));
  }
}

export function dropStaleTiles(sheet: Sheet): void {
  for (const [index, band] of mounted) {
    if (!sheet.tiles.has(index)) unmount(index, band);
  }
}

/** Their elements went with the page. */
export function forgetTiles(): void {
  mounted.clear();
  prepared.clear();
}

export const rowsOf = (index: number): HTMLCollection | undefined => mounted.get(index)?.cells.children;
