// What a sheet does about a server whose answers take time: it asks ahead, and shows the best that it has meanwhile.
import type { Tile } from '../protocol';
import { bandsAround, isOutdated, missingBands, type Sheet } from './sheet';

/** Bands that are fetched on each side of the viewport. */
const AROUND = 10;
/** More of them ahead of a scroll, for each band of its overscan. */
const AHEAD_BY_SPEED = 6;
/** The server is asked again once a band is missing within this share of those. */
const LOW = 2 / 3;
/** About as many bands as an answer holds. */
const BATCH = 16;

/** The bands that are missing within a share of the distance that is fetched. */
function missingWithin(sheet: Sheet, share: number, held: number[]): number[] {
  const ahead = Math.round(share * (AROUND + AHEAD_BY_SPEED * sheet.overscan));
  const behind = bandsAround(sheet, Math.round(share * AROUND));
  const isFarBehind = (band: number) => (sheet.rising ? band > behind.last : band < behind.first);
  return missingBands(sheet, ahead, held).filter((band) => held.includes(band) || !isFarBehind(band));
}

/** The bands to ask for next, beside those that are coming. */
export function bandsToFetch(sheet: Sheet, held: number[], coming: number[]): number[] {
  if (isOutdated(sheet)) return missingWithin(sheet, 1, held);
  const isUnasked = (band: number) => !coming.includes(band);
  // A scroll that has outrun its rows may go on, so no request is spent on their neighbours alone.
  const urgent = sheet.waitingAt === undefined ? missingWithin(sheet, LOW, held) : missingBands(sheet, 0);
  return urgent.some(isUnasked) ? missingWithin(sheet, 1, held).filter(isUnasked).slice(0, BATCH) : [];
}

function hasRowsAt(sheet: Sheet, scrollY: number): boolean {
  const { first, last } = bandsAround({ ...sheet, scrollY }, 0);
  for (let band = first; band <= last; band++) {
    if (!sheet.known.has(band)) return false;
  }
  return true;
}

/** Keeps the rows of an earlier scroll position on screen, for as long as the present one has none. */
export function waitingForRows(sheet: Sheet, earlierY: number): Sheet {
  const waits = earlierY !== sheet.scrollY && !hasRowsAt(sheet, sheet.scrollY);
  return { ...sheet, waitingAt: waits ? earlierY : undefined };
}

/** Moves on to the rows of an answer, which was asked for at a scroll position. */
export function afterAnswer(sheet: Sheet, askedAt: number): Sheet {
  if (sheet.waitingAt === undefined) return sheet;
  const movesOn = askedAt === sheet.scrollY || hasRowsAt(sheet, askedAt);
  return waitingForRows(sheet, movesOn ? askedAt : sheet.waitingAt);
}

/** The sheet as the page shows it: with outdated tiles where there are no others, and a drag's preview over them. */
export function asShown(sheet: Sheet): Sheet {
  const tiles = new Map<number, Tile>(sheet.known);
  for (const tile of sheet.previewed?.tiles ?? []) tiles.set(tile[0], tile);
  return { ...sheet, tiles, scrollY: sheet.waitingAt ?? sheet.scrollY };
}
