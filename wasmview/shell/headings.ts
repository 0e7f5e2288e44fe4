// Keeps names in sight after the start of what they name has scrolled away.
import { findAll } from './dom';
import { show } from './feedback';
import type { Sheet } from './sheet';
import type { Tiles } from './tiles';

/** How long before it must, in pixels, a label is made sticky. Each sticky label costs the browser a layer. */
const AHEAD = 8;
/** A cell of the scale with less than this left of it has no heading, in pixels. */
const SLIVER = 48;

export class Headings {
  private readonly sheet: Sheet;
  private readonly tiles: Tiles;
  private scrollX = -1;
  private scale: string | undefined;

  constructor(sheet: Sheet, tiles: Tiles) {
    this.sheet = sheet;
    this.tiles = tiles;
  }

  /** Takes the tiles that have new bars. */
  follow(changed: HTMLElement[]): void {
    const { scrollX, timeline, chart: { parts: { scale = this.scale } } } = this.sheet;
    const moved = scrollX !== this.scrollX;
    this.scrollX = scrollX;
    if (moved || scale !== this.scale) this.trimScale();
    this.scale = scale;
    for (const within of moved ? [timeline] : changed) {
      for (const bar of findAll('.long,.begun,.bracket', within)) bar.classList.toggle('passed', parseFloat(bar.style.left) < scrollX + AHEAD);
    }
  }

  /** Keeps the heading of the scale's first cell within what is left of that cell. */
  private trimScale(): void {
    for (const { style, dataset, classList, firstElementChild: label } of findAll('.upper')) {
      const passed = this.scrollX - Number(dataset.x);
      const room = parseFloat(style.width) - passed;
      const width = passed > 0 && room > 0 ? `${room < SLIVER ? 0 : room}px` : '';
      classList.toggle('passed', passed > -AHEAD && room > 0);
      if (label instanceof HTMLElement && label.style.maxWidth !== width) label.style.maxWidth = width;
    }
  }

  /** Names, above the grid, the group of the top row. */
  showGroup(): void {
    const { scrollY, chart: { band, row } } = this.sheet;
    const top = this.tiles.rowsOf(Math.floor(scrollY / band))?.[Math.floor((scrollY % band) / row)];
    show('within', top?.getAttribute('data-within') ?? '');
  }
}
