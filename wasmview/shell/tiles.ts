import { byId, createSVG } from './dom';
import { fill, stroke } from './mount';
import type { Tile } from './protocol';
import { applySketches } from './sketch';

/** A band's elements, one for each of the columns, and what they hold. */
interface Built {
  elements: [rows: HTMLElement, bars: HTMLElement, links: SVGElement];
  shown: Tile;
}

/** How many bands of markup are kept on each side of those that are mounted. */
const KEPT = 80;

function build(tile: Tile, height: number): Built {
  const elements: Built['elements'] = [document.createElement('div'), document.createElement('div'), createSVG('svg')];
  for (const element of elements) {
    element.setAttribute('class', 'tile');
    element.setAttribute('style', `top:${tile[0] * height}px`);
  }
  fill(elements[0], tile[1]);
  fill(elements[1], tile[2]);
  stroke(elements[2], tile[3]);
  return { elements, shown: tile };
}

/** The bands of rows. It keeps more markup than it mounts, and touches only what changed. */
export class Tiles {
  /** Leaves the rows of mounted tiles as they are. */
  rowsHeld = false;
  private readonly fresh = new Map<number, Tile>();
  private readonly mounted = new Map<number, Built>();
  private prepared = new Map<number, Built>();
  private readonly columns = ['cells', 'tiles', 'links'].map((id) => byId(id) as HTMLElement);

  /** The band that holds the focus. It stays in the page wherever the chart is scrolled to, so that keys go on working. */
  get focused(): number | undefined {
    const tile = document.activeElement?.closest('.tile');
    if (!tile) return undefined;
    return [...this.mounted].find(([, { elements }]) => elements.some((element) => element === tile))?.[0];
  }

  has(band: number): boolean {
    return this.fresh.has(band);
  }

  put(tile: Tile): void {
    this.fresh.set(tile[0], tile);
  }

  /** What is mounted stays on screen until it is replaced or dropped. */
  expire(): void {
    this.fresh.clear();
    this.prepared.clear();
  }

  /** Builds the elements of the bands that are about to be mounted, and lets go of those built for others. */
  prepare(first: number, last: number, height: number): void {
    const earlier = this.prepared;
    this.prepared = new Map();
    for (let band = first; band <= last; band++) {
      const tile = this.fresh.get(band);
      if (tile && !this.mounted.has(band)) this.prepared.set(band, earlier.get(band) ?? build(tile, height));
    }
  }

  dropStale(): void {
    for (const band of this.mounted.keys()) {
      if (!this.fresh.has(band)) this.unmount(band);
    }
  }

  rowsOf(band: number): HTMLCollection | undefined {
    return this.mounted.get(band)?.elements[0].children;
  }

  /** Mounts a range of bands and lets go of the others. It gives the elements that have new bars. */
  show(first: number, last: number, height: number): HTMLElement[] {
    const changed: HTMLElement[] = [];
    const { focused } = this;
    for (const band of this.mounted.keys()) {
      if (band === focused) this.refresh(band, height, changed);
      else if (band < first || band > last) this.unmount(band);
    }
    for (let band = first; band <= last; band++) this.refresh(band, height, changed);
    for (const band of this.fresh.keys()) {
      if (band !== focused && (band < first - KEPT || band > last + KEPT)) this.fresh.delete(band);
    }
    return changed;
  }

  private refresh(band: number, height: number, changed: HTMLElement[]): void {
    let tile = this.fresh.get(band);
    if (!tile) return;
    const mounted = this.mounted.get(band);
    if (!mounted) {
      changed.push(this.mount(band, this.prepared.get(band) ?? build(tile, height)));
      return;
    }
    const { shown, elements } = mounted;
    if (shown === tile) return;
    if (this.rowsHeld) tile = [band, shown[1], tile[2], tile[3]];
    mounted.shown = tile;
    stroke(elements[2], tile[3]);
    if (shown[1] === tile[1] && shown[2] === tile[2]) return;
    applySketches([]); // or taking them back later would undo the new markup
    if (shown[1] !== tile[1]) fill(elements[0], tile[1], true);
    if (shown[2] !== tile[2]) fill(elements[1], tile[2], true);
    changed.push(elements[1]);
  }

  private mount(band: number, built: Built): HTMLElement {
    // In order, for keys and screen readers.
    let next = Infinity;
    for (const other of this.mounted.keys()) if (other > band && other < next) next = other;
    for (const [i, element] of built.elements.entries()) this.columns[i]?.insertBefore(element, this.mounted.get(next)?.elements[i] ?? null);
    this.mounted.set(band, built);
    this.prepared.delete(band);
    return built.elements[1];
  }

  private unmount(band: number): void {
    for (const element of this.mounted.get(band)?.elements ?? []) element.remove();
    this.mounted.delete(band);
  }
}
