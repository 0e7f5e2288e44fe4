// The scrolling chart: which tiles it needs, and where it is scrolled to.
import { around, byId, debounced } from './dom';
import { report } from './feedback';
import { Headings } from './headings';
import { mountParts, stroke } from './mount';
import type { Chart, Request } from './protocol';
import { elementOf, ITEM } from './selection';
import { Tiles } from './tiles';
import type { View } from './view';

/** Bands asked of the server beyond those that are mounted. */
const PREFETCH = 10;
/** Bands that a local engine draws beyond those that are mounted. */
const AHEAD = 4;
const MAX_OVERSCAN = 5;
/** A local engine mounts all of a chart that is at most this high, in pixels, so that scrolling it takes no work. */
const SHORT = 4500;
/** How near the edge of the drawn pixels the viewport may come. */
const EDGE = 256;
/** Room under the last row for the dot that draws links. */
const FOOT = 8;

export class Sheet {
  chart: Chart;
  readonly scroller: HTMLElement;
  readonly timeline: HTMLElement;
  /** The drag under way, for an engine that can preview it. */
  gesture: string | undefined;
  /** The timeline's viewport. */
  width = 0;
  height = 0;
  scrollX = 0;
  scrollY = 0;

  private readonly view: View;
  private readonly tiles = new Tiles();
  private readonly headings = new Headings(this, this.tiles);
  private readonly observer = new ResizeObserver(() => this.resized());
  /** Counts the changes of what is shown, so that an answer to an earlier one is dropped. */
  private version = 0;
  private drawnVersion = 0;
  /** Each band beyond the viewport costs paint time, so there are more only during a fast scroll. */
  private overscan = 1;
  private rising = false;
  private fetching = false;
  private waiting: (() => void)[] = [];
  /** Where to scroll once the next chart is in. */
  private destination: number | 'window' | undefined = 'window';
  private readonly fillIn = debounced(() => {
    this.tiles.rowsHeld = false;
    this.update();
  }, 80);
  private readonly rest = debounced(() => this.rush(false), 60);

  constructor(view: View, scroller: HTMLElement, first: Chart) {
    this.view = view;
    this.scroller = scroller;
    this.chart = first;
    this.timeline = byId('timeline') as HTMLElement;
    this.resize(first);
    this.measure();
    this.accept(first);
    scroller.addEventListener('scroll', () => this.scrolled(), { passive: true });
    this.observer.observe(scroller);
  }

  dispose(): void {
    this.observer.disconnect();
    this.settle();
  }

  /** The scroll position from the origin of time. */
  get x(): number {
    return typeof this.destination === 'number' ? this.destination : Math.round(this.chart.left + this.scrollX);
  }

  /** Draws everything again. It resolves once the viewport shows the outcome, or cannot. */
  redraw(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.expire();
      this.update();
    });
  }

  /** Shows what a drag would do, or with none what is. The grid's dates follow when the hand pauses. */
  preview(gesture?: string): void {
    this.gesture = gesture;
    this.tiles.rowsHeld = gesture !== undefined;
    void this.redraw();
  }

  /** Lets a local engine take a gesture in and draw its outcome, all before returning. */
  suppose(gesture: string): Chart {
    this.expire();
    const chart = this.view.engine.draw({ ...this.request(this.missing(0)), gesture, suppose: 1 }) as Chart;
    this.accept(chart);
    return chart;
  }

  /** Goes back to the window that the engine finds useful, or that the state names. */
  reopen(): void {
    this.destination = 'window';
    void this.redraw();
  }

  /** Zooms around a point of the viewport. */
  zoom(direction: 'closer' | 'farther', anchor = this.width / 2): void {
    const { zoom, [direction]: next } = this.chart;
    this.destination = Math.round(((this.chart.left + this.scrollX + anchor) * next) / zoom - anchor);
    this.view.state.zoom = String(next);
    this.view.steered = true;
    void this.redraw();
  }

  scrollTo(x: number, y = this.scrollY): void {
    this.scroller.scrollTo(x - this.chart.left, y);
    this.scrolled();
  }

  /** What a press is on, even through the cover of a fast scroll, which it lifts. */
  under({ target, clientX, clientY }: PointerEvent): EventTarget | null {
    if (target !== this.timeline) return target;
    this.rush(false);
    return document.elementFromPoint(clientX, clientY);
  }

  /** Asks what a gesture means, without drawing. */
  question(gesture: string): Request {
    return { ...this.view.state, x: this.x, gesture };
  }

  private expire(): void {
    this.version++;
    this.tiles.expire();
  }

  private measure(): void {
    this.width = this.scroller.clientWidth - (byId('grid')?.offsetWidth ?? 0);
    this.height = this.scroller.clientHeight;
  }

  /** Also called when the grid's width changes. */
  resized(): void {
    this.measure();
    const { state } = this.view;
    state.height = String(this.height);
    if (this.width > 0 && Math.abs(this.width - Number(state.width)) > 24) {
      state.width = String(this.width);
      if (this.view.refit()) return;
      this.expire();
    }
    this.update();
  }

  private scrolled(): void {
    const x = this.scroller.scrollLeft;
    if (Math.abs(x - this.scrollX) > 1) this.view.steered = true;
    const y = this.scroller.scrollTop;
    this.overscan = Math.min(Math.max(Math.round((1.4 * Math.abs(y - this.scrollY)) / this.chart.band), 1), MAX_OVERSCAN);
    if (Math.abs(y - this.scrollY) >= 3 * this.chart.row) this.rush(true);
    this.rising = y < this.scrollY;
    [this.scrollX, this.scrollY] = [x, y];
    this.update();
    this.view.conversation.update();
  }

  /** While rows pass too fast to read, nothing lights up under the pointer and the top row's group is not named. */
  private rush(rushing: boolean): void {
    this.timeline.classList.toggle('rushing', rushing);
    if (rushing) this.rest();
    else this.headings.showGroup();
  }

  /** Bands mounted on each side of the viewport. */
  private get margin(): number {
    const { band, height } = this.chart;
    return this.view.engine.local && height <= SHORT ? Math.ceil(height / band) : this.overscan;
  }

  private range(margin: number): [first: number, last: number] {
    const { band, height } = this.chart;
    const last = Math.min(Math.floor((this.scrollY + this.height) / band) + margin, Math.ceil(height / band) - 1);
    return [Math.max(Math.floor(this.scrollY / band) - margin, 0), last];
  }

  /** Those in view come first, since a frame may not hold them all. The chart may grow, so it looks past its end. */
  private missing(margin: number): number[] {
    const [first, end] = this.range(0);
    const outdated = this.version !== this.drawnVersion;
    const last = outdated ? Math.floor((this.scrollY + this.height) / this.chart.band) : end;
    const limit = outdated ? Infinity : this.range(margin)[1];
    const bands = new Set<number>();
    for (let band = first; band <= last; band++) bands.add(band);
    for (let i = 1; i <= margin; i++) bands.add(last + i).add(first - i);
    const wanted = [...bands].filter((band) => band >= 0 && band <= limit && !this.tiles.has(band));
    const { focused } = this.tiles;
    return focused === undefined || bands.has(focused) || this.tiles.has(focused) ? wanted : [...wanted, focused];
  }

  private request(bands: number[]): Request {
    const request: Request = { ...this.view.state, bands: bands.join(' '), gesture: this.gesture, selected: this.view.selection.last?.id };
    if (this.destination !== 'window') request.x = this.x;
    if (this.version !== this.drawnVersion) Object.assign(request, { full: 1, selected: this.view.selection.ids.join(' ') });
    return request;
  }

  private update(): void {
    if (this.view.sheet !== this || this.view.closed) {
      this.settle();
      return;
    }
    const { left, width, drawnFrom, drawnTo } = this.chart;
    const outside = (drawnFrom > left && this.x < drawnFrom + EDGE) || (drawnTo < left + width && this.x + this.width > drawnTo - EDGE);
    if (outside && this.version === this.drawnVersion) this.expire();
    const outdated = this.version !== this.drawnVersion;
    const { engine } = this.view;
    const missing = this.missing(engine.local ? (outdated ? 0 : this.margin) : this.overscan + PREFETCH / 2);
    if (outdated || missing.length > 0) {
      if (engine.local) this.drawNow(missing);
      else void this.fetch();
    } else if (!this.show() && engine.local) {
      // Mounting takes most of a frame's work, so a frame with nothing to mount draws for those that follow.
      const ahead = this.missing(this.margin + AHEAD);
      if (ahead.length > 0) this.drawNow(ahead);
      this.prepare();
    }
  }

  private prepare(): void {
    const [first, last] = this.range(this.margin + AHEAD);
    const middle = Math.floor(this.scrollY / this.chart.band);
    this.tiles.prepare(this.rising ? first : middle, this.rising ? middle : last, this.chart.band);
  }

  private drawNow(bands: number[]): void {
    try {
      this.accept(this.view.engine.draw(this.request(bands)) as Chart);
      // Bands drawn over other pixels have expired the rest, some of which may be in view.
      if (this.version !== this.drawnVersion) this.update();
    } catch (error) {
      this.view.dropWasm(error);
    }
  }

  private async fetch(): Promise<void> {
    this.show();
    if (this.fetching) return;
    this.fetching = true;
    const { version } = this;
    try {
      const chart = await this.view.engine.draw(this.request(this.missing(this.overscan + PREFETCH)));
      this.fetching = false;
      const progress = version !== this.drawnVersion || chart.tiles.length > 0;
      if (version === this.version && this.view.sheet === this) this.accept(chart);
      if (progress || version !== this.version) this.update();
    } catch (error) {
      this.fetching = false;
      report(error);
      this.settle();
    }
  }

  private resize({ width, height }: Chart): void {
    const { style } = this.timeline;
    if (style.width !== `${width}px`) style.width = `${width}px`;
    if (style.height !== `${height + FOOT}px`) style.height = `${height + FOOT}px`;
  }

  private accept(chart: Chart): void {
    const [before, opening] = [this.chart, this.destination === 'window'];
    const x = opening ? chart.startX : this.x;
    const outdated = this.version !== this.drawnVersion;
    // Only the first answer of a version tells about the selection.
    [this.chart, this.destination, this.drawnVersion] = [outdated ? chart : { ...before, ...chart }, undefined, this.version];
    if (!outdated && (chart.drawnFrom !== before.drawnFrom || chart.drawnTo !== before.drawnTo)) this.expire();
    for (const tile of chart.tiles) this.tiles.put(tile);
    const focused = around(document.activeElement, ITEM);
    const shifted = opening || chart.left !== before.left || chart.zoom !== before.zoom || chart.height !== before.height;
    if (outdated || shifted) this.frame(chart);
    if (shifted) {
      this.tiles.dropStale();
      this.scroller.scrollTo(x - chart.left, opening ? chart.startY : this.scrollY);
      [this.scrollX, this.scrollY] = [this.scroller.scrollLeft, this.scroller.scrollTop];
      this.measure();
    }
    this.show(outdated || shifted);
    // The item may have gone to another tile.
    if (focused && !focused.isConnected) elementOf(focused.dataset.id ?? '')?.focus({ preventScroll: true });
    this.settle();
    if (outdated || this.version !== this.drawnVersion) this.fillIn();
  }

  /** Mounts what lies around the tiles. */
  private frame(chart: Chart): void {
    Object.assign(this.view.state, { zoom: String(chart.zoom), opened: chart.opened, closed: chart.closed, whole: undefined });
    this.resize(chart);
    mountParts(chart.parts);
    stroke(byId('overlay') as Element, chart.overlay ?? []);
  }

  /** Reports whether it mounted anything. */
  private show(framed = false): boolean {
    const changed = this.tiles.show(...this.range(this.margin), this.chart.band);
    this.headings.follow(changed);
    if (!this.timeline.classList.contains('rushing')) this.headings.showGroup();
    if (framed || changed.length > 0) this.view.mounted();
    return changed.length > 0;
  }

  private settle(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
