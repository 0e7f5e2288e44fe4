// The scrolling chart: where it is scrolled to, and which tiles it has and needs. Lengths are in pixels.
import type { Chart, Parts, Stroke, Tile } from '../protocol';

const MAX_OVERSCAN = 5;
/** The module mounts all of a chart that is at most this high, so that scrolling it takes no work. */
const SHORT = 4500;
/** How near the edge of the drawn pixels the viewport may come. */
const EDGE = 256;
/** How many bands of markup are kept on each side of the viewport. */
const KEPT = 85;
/** Bands that the module draws beyond those that are mounted. */
export const AHEAD = 4;

/** What the server has drawn of a drag. */
export interface Previewed {
  /** Absent once the drag is dropped. The next chart then replaces it. */
  gesture?: string;
  tiles: Tile[];
  overlay: Stroke[];
  parts: Parts;
}

export interface Sheet {
  readonly chart: Chart;
  /** What lies around the tiles. */
  readonly frame: { parts: Parts; overlay: Stroke[] };
  /** The tiles that are up to date, by band. */
  readonly tiles: ReadonlyMap<number, Tile>;
  /** The last tile of each band, even if it is outdated. With server frames it shows until a new one comes. */
  readonly known: ReadonlyMap<number, Tile>;
  /** Counts the changes of what is shown, so that an answer to an earlier one is dropped. */
  readonly version: number;
  readonly drawnVersion: number;
  /** Counts the changes of scale, origin or height, after which no older tile fits. */
  readonly geometry: number;

  /** The timeline's viewport. */
  readonly width: number;
  readonly height: number;
  readonly scrollX: number;
  readonly scrollY: number;
  /** An earlier scrollY, whose rows stay on screen until the server sends those that were scrolled to. */
  readonly waitingAt?: number;
  /** Where to scroll once the next chart is in. */
  readonly destination?: number | 'window';
  /** The row that the next chart must keep in its place, as layout/scene/place.go reads it. */
  readonly anchor?: string;
  /** Each band beyond the viewport costs paint time, so there are more only during a fast scroll. */
  readonly overscan: number;
  readonly rising: boolean;
  /** Rows pass too fast to read, so nothing lights up under the pointer and the top row's group is not named. */
  readonly rushing: boolean;

  /** The drag that the module is previewing. */
  readonly gesture?: string;
  /** The grid keeps its dates until the hand pauses. */
  readonly rowsHeld: boolean;
  readonly previewed?: Previewed;
}

export interface Bands {
  first: number;
  last: number;
}

/** A sheet that is about to be given its first chart. */
export const newSheet = (chart: Chart): Sheet => ({
  chart,
  frame: { parts: {}, overlay: [] },
  tiles: new Map(),
  known: new Map(),
  version: 0,
  drawnVersion: 0,
  geometry: 0,
  width: 0,
  height: 0,
  scrollX: 0,
  scrollY: 0,
  destination: 'window',
  overscan: 1,
  rising: false,
  rushing: false,
  rowsHeld: false,
});

export const isOutdated = (sheet: Sheet): boolean => sheet.version !== sheet.drawnVersion;

/** What is mounted stays on screen until it is replaced. */
export const expired = (sheet: Sheet): Sheet => ({ ...sheet, version: sheet.version + 1, tiles: new Map() });

/** From the origin of time. */
export const scrollPosition = ({ destination, chart, scrollX }: Sheet): number =>
  typeof destination === 'number' ? destination : Math.round(chart.left + scrollX);

/** Whether the viewport is about to leave the pixels that the tiles cover. */
export function nearsUndrawn(sheet: Sheet): boolean {
  const { left, width, drawnFrom, drawnTo } = sheet.chart;
  const x = scrollPosition(sheet);
  const onTheLeft = drawnFrom > left && x < drawnFrom + EDGE;
  const onTheRight = drawnTo < left + width && x + sheet.width > drawnTo - EDGE;
  return onTheLeft || onTheRight;
}

export const isFastScroll = (sheet: Sheet, scrollY: number): boolean => Math.abs(scrollY - sheet.scrollY) >= 3 * sheet.chart.row;

export function scrolledTo(sheet: Sheet, scrollX: number, scrollY: number): Sheet {
  const bandsPassed = Math.abs(scrollY - sheet.scrollY) / sheet.chart.band;
  const overscan = Math.min(Math.max(Math.round(1.4 * bandsPassed), 1), MAX_OVERSCAN);
  const rushing = sheet.rushing || isFastScroll(sheet, scrollY);
  return { ...sheet, scrollX, scrollY, overscan, rushing, rising: scrollY < sheet.scrollY };
}

/** How many bands are mounted on each side of the viewport. */
export function mountedMargin({ chart, overscan }: Sheet, local: boolean): number {
  return local && chart.height <= SHORT ? Math.ceil(chart.height / chart.band) : overscan;
}

/** The chart's bands within a margin of the viewport. */
export function bandsAround({ chart, scrollY, height }: Sheet, margin: number): Bands {
  const first = Math.max(Math.floor(scrollY / chart.band) - margin, 0);
  const last = Math.min(Math.floor((scrollY + height) / chart.band) + margin, Math.ceil(chart.height / chart.band) - 1);
  return { first, last };
}

/** Those in view come first, since a frame may not hold them all. An outdated chart may grow, so it looks past its end. */
export function missingBands(sheet: Sheet, margin: number, held: number[] = []): number[] {
  const inView = bandsAround(sheet, 0);
  const outdated = isOutdated(sheet);
  const last = outdated ? Math.floor((sheet.scrollY + sheet.height) / sheet.chart.band) : inView.last;
  const limit = outdated ? Infinity : bandsAround(sheet, margin).last;
  const bands = new Set<number>();
  for (let band = inView.first; band <= last; band++) bands.add(band);
  for (let distance = 1; distance <= margin; distance++) bands.add(last + distance).add(inView.first - distance);
  const wanted = [...bands].filter((band) => band >= 0 && band <= limit);
  wanted.push(...held.filter((band) => !bands.has(band)));
  return wanted.filter((band) => !sheet.tiles.has(band));
}

function withTiles(sheet: Sheet, added: Tile[], held: number[]): Sheet {
  const { first, last } = bandsAround(sheet, KEPT);
  const waiting = bandsAround({ ...sheet, scrollY: sheet.waitingAt ?? sheet.scrollY }, MAX_OVERSCAN);
  const isKept = (band: number) => (band >= first && band <= last) || (band >= waiting.first && band <= waiting.last) || held.includes(band);
  const joined = (older: ReadonlyMap<number, Tile>) => {
    const tiles = new Map<number, Tile>();
    for (const [band, tile] of older) {
      if (isKept(band)) tiles.set(band, tile);
    }
    for (const tile of added) tiles.set(tile[0], tile);
    return tiles;
  };
  return { ...sheet, tiles: joined(sheet.tiles), known: joined(sheet.known) };
}

/** Whether the tiles of one chart fit among those of another. */
export const hasGeometryOf = (chart: Chart, other: Chart): boolean => chart.left === other.left && chart.zoom === other.zoom && chart.height === other.height;

/** Takes in an engine's answer to the sheet's current version. */
export function withAnswer(sheet: Sheet, answer: Chart, held: number[] = []): Sheet {
  const before = sheet.chart;
  const outdated = isOutdated(sheet);
  const opening = sheet.destination === 'window';
  const reshaped = opening || answer.anchoredY !== undefined || !hasGeometryOf(answer, before);
  const coversOtherPixels = answer.drawnFrom !== before.drawnFrom || answer.drawnTo !== before.drawnTo;
  // Only the first answer of a version tells about the selection.
  const chart = outdated ? answer : { ...before, ...answer };
  let next: Sheet = { ...sheet, chart, destination: undefined, anchor: undefined, drawnVersion: sheet.version };
  if (!outdated && coversOtherPixels) next = expired(next);
  if (outdated || reshaped) next = { ...next, frame: { parts: { ...sheet.frame.parts, ...answer.parts }, overlay: answer.overlay ?? [] } };
  if (outdated && !sheet.previewed?.gesture) next = { ...next, previewed: undefined };
  if (reshaped) {
    const x = opening ? answer.startX : (answer.anchoredX ?? scrollPosition(sheet));
    const y = opening ? answer.startY : (answer.anchoredY ?? sheet.scrollY);
    next = { ...next, geometry: sheet.geometry + 1, scrollX: x - answer.left, scrollY: y, known: new Map(), waitingAt: undefined, previewed: undefined };
  }
  return withTiles(next, answer.tiles, held);
}
