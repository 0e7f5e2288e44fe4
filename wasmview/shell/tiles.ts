import { fill } from './dom';

interface Tile {
  /** The grid's markup, then the timeline's. */
  html: string[];
  stale: boolean;
  mounted?: { element: HTMLElement; html: string }[];
}

/** How many bands of markup are kept beyond those in the page. */
const KEPT = 60;

/** The bands of rows. It keeps more markup than it mounts, and touches only what changed. */
export class Tiles {
  private readonly tiles = new Map<number, Tile>();
  private readonly columns: HTMLElement[];

  constructor(columns: HTMLElement[]) {
    this.columns = columns;
  }

  fresh(band: number): boolean {
    return this.tiles.get(band)?.stale === false;
  }

  put(band: number, html: string[]): void {
    this.tiles.set(band, { ...this.tiles.get(band), html, stale: false });
  }

  /** Stale tiles stay on screen until they are replaced or dropped. */
  expire(): void {
    for (const tile of this.tiles.values()) tile.stale = true;
  }

  dropStale(): void {
    for (const [band, tile] of this.tiles) {
      if (tile.stale) this.drop(band, tile);
    }
  }

  private drop(band: number, tile: Tile): void {
    for (const { element } of tile.mounted ?? []) element.remove();
    this.tiles.delete(band);
  }

  /** Mounts a range of bands and lets go of distant ones. It reports whether any markup went in. */
  show(first: number, last: number, height: number): boolean {
    let changed = false;
    for (const [band, tile] of this.tiles) {
      const distance = Math.max(first - band, band - last);
      if (distance > 0 && tile.mounted) this.release(tile);
      if (distance <= 0 || tile.mounted) changed = this.mount(band, tile, height) || changed;
      else if (distance > KEPT) this.drop(band, tile);
    }
    return changed;
  }

  /** The tile with the focus stays, so that keys go on working. */
  private release(tile: Tile): void {
    if (tile.mounted?.some(({ element }) => element.contains(document.activeElement))) return;
    for (const { element } of tile.mounted ?? []) element.remove();
    delete tile.mounted;
  }

  private mount(band: number, tile: Tile, height: number): boolean {
    tile.mounted ??= this.columns.map((column) => {
      const element = document.createElement('div');
      element.className = 'tile';
      element.style.top = `${band * height}px`;
      // In order, for keys and screen readers.
      const next = [...column.children].find((other) => parseFloat((other as HTMLElement).style.top) > band * height);
      return { element: column.insertBefore(element, next ?? null), html: '' };
    });
    let changed = false;
    tile.mounted.forEach((part, index) => {
      const html = tile.html[index] ?? '';
      if (part.html === html) return;
      part.html = html;
      fill(part.element, html);
      changed = true;
    });
    return changed;
  }
}
