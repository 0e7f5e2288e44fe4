// The view: one panel of one schedule, its state, and the engine that draws it.
import { Conversation } from './conversation';
import { Details } from './details';
import { byId, findAll, flag, press, root } from './dom';
import { Edits } from './edits';
import { BUILD, type Engine, ServerEngine } from './engine';
import { announce, notice, report, say, show } from './feedback';
import type { Host } from './host';
import { Poller } from './live';
import { wasmAllowed } from './module';
import { forgetPart, mountParts } from './mount';
import type { Frame, Panel, State } from './protocol';
import { Selection } from './selection';
import { Sheet } from './sheet';
import { Sight } from './sight';
import { WasmEngine } from './wasm-engine';

export class View {
  readonly host: Host;
  readonly server: ServerEngine;
  readonly selection = new Selection(this);
  readonly sight = new Sight(this);
  readonly edits = new Edits(this);
  readonly details = new Details(this);
  readonly conversation = new Conversation(this);
  panel: Panel = { name: '', schedule: '', editable: false, local: false, live: false, state: {} };
  state: State = {};
  sheet: Sheet | undefined;
  wasm: WasmEngine | undefined;
  closed = false;
  /** The user has scrolled or zoomed, so the window is theirs from now on. */
  steered = false;

  private readonly poller = new Poller(this);
  /** A local engine that waits for the queue of gestures to empty. */
  private arriving: WasmEngine | undefined;
  private askedZoom = '';
  /** The state to go back to from an imported proposal. */
  private parked: State | undefined;

  constructor(host: Host) {
    this.host = host;
    this.server = new ServerEngine(host);
  }

  get engine(): Engine {
    return (this.panel.local ? this.wasm : undefined) ?? this.server;
  }

  /** Whether gestures write. A proposal's only write is its Accept. */
  get editable(): boolean {
    return this.panel.editable && this.panel.live;
  }

  /** Shows a frame that holds a whole page. */
  open(frame: Frame): void {
    const panel = frame.panel as Panel;
    if (!this.panel.name) this.askedZoom = panel.state.zoom ?? '';
    if (this.parked) panel.local = false; // the module holds the schedule, not the proposal
    if (frame.css) show('style', frame.css);
    this.sheet?.dispose();
    [this.panel, this.state, this.sheet] = [panel, { ...panel.state }, undefined];
    Object.assign(this.server, { schedule: panel.schedule, rank: frame.rank });
    flag('panel', panel.name);
    flag('editable', panel.editable);
    flag('state', 'ready');
    flag('pending', 0);
    flag('verdict', '');
    flag('details', false);
    this.details.open = false;
    forgetPart('app');
    mountParts(frame.parts);
    this.showState();
    const scroller = byId('scroller');
    if (scroller && frame.chart) this.sheet = new Sheet(this, scroller, frame.chart);
    this.mounted();
    document.title = byId('name')?.textContent || document.title;
    this.poller.hurry();
    if (this.engine.rank !== frame.rank) this.edits.catchUp();
    // The first frame gets painted before anything else is started.
    requestAnimationFrame(() => setTimeout(() => {
      this.startWasm(frame.build === BUILD);
      this.followHost();
    }));
  }

  /** Takes in the host's language, zone and display mode. */
  followHost(): void {
    if (this.closed || !this.panel.name) return;
    const { state } = this;
    const inline = root.dataset.mode === 'inline' ? '1' : '';
    const zone = this.host.context.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (state.lang !== root.lang) return void this.reopen({ lang: root.lang, zone }).catch(report);
    if (state.zone !== zone) this.learnToday(zone).catch(report);
    if ((state.inline ?? '') === inline) return;
    state.inline = inline;
    if (this.panel.live) state.only = inline;
    this.showState();
    if (!this.refit()) this.redraw().catch(report);
  }

  private async learnToday(zone: string): Promise<void> {
    this.state.zone = zone;
    const { today } = await this.server.frame({ ...this.state, want: 'today' });
    if (today === this.state.today) return;
    this.state.today = today;
    await this.redraw();
  }

  private async reopen(change: State): Promise<void> {
    await this.edits.flushed();
    const frame = await this.server.frame({ ...this.state, ...change, want: 'page' });
    if (!this.closed) this.open(frame);
  }

  async switchTo(name: string): Promise<void> {
    if (name === this.panel.name) return;
    this.selection.set([]);
    this.steered = false;
    await this.reopen({ view: name, zoom: this.askedZoom, opened: '', closed: '' });
  }

  /** Shows the proposal that an import made. */
  async review(proposal: string): Promise<void> {
    const { lang, zone, inline, width, height } = this.state;
    this.selection.set([]);
    const frame = await this.server.frame({ proposal, back: '1', only: '1', lang, zone, inline, width, height, want: 'page' });
    this.parked = this.state;
    this.open(frame);
  }

  async leaveReview(): Promise<void> {
    const frame = await this.server.frame({ ...this.parked, want: 'page' });
    this.parked = undefined;
    this.selection.set([]);
    this.open(frame);
  }

  /** Fits the window to a new size, unless the user has chosen one. It reports whether it did. */
  refit(): boolean {
    if (this.steered || !this.sheet || this.selection.last) return false;
    Object.assign(this.state, { zoom: this.askedZoom, opened: '', closed: '' });
    this.sheet.reopen();
    return true;
  }

  private startWasm(sameBuild: boolean): void {
    if (root.dataset.wasm && root.dataset.wasm !== 'unused') return;
    const wanted = this.panel.local && sameBuild;
    const allowed = wanted && wasmAllowed();
    flag('wasm', allowed ? 'loading' : wanted ? 'refused' : 'unused');
    if (!allowed) return;
    WasmEngine.start(this.host, this.panel.schedule, this.state).then((engine) => {
      this.arriving = engine;
      this.adoptWasm();
    }, () => flag('wasm', 'failed'));
  }

  adoptWasm(): void {
    if (!this.arriving || !this.edits.idle || this.closed) return;
    [this.wasm, this.arriving] = [this.arriving, undefined];
    flag('wasm', 'ready');
    if (this.wasm.rank < this.server.rank) this.edits.catchUp();
    else this.redraw().catch(report);
    performance.mark('palmaplan:wasm');
  }

  /** The server can draw whatever the module could not. */
  dropWasm(cause: unknown): void {
    console.error(cause);
    this.wasm = undefined;
    flag('wasm', 'failed');
    if (this.panel.live) this.edits.catchUp();
    else void this.redraw();
  }

  /** Draws the journal's latest state. For the queue of gestures alone to call. */
  async catchUp(settled: number): Promise<void> {
    if (this.closed || !this.panel.live) return;
    const { rank } = this.engine;
    this.sight.keepLines();
    try {
      await Promise.all([this.server.catchUp(), (this.engine.local || settled > 0) && this.wasm?.catchUp(settled)]);
    } finally {
      await this.redraw();
    }
    if (this.engine.rank !== rank) this.poller.hurry();
  }

  caughtUp(edited: boolean): void {
    this.selection.drop(this.sheet?.chart.gone);
    if (edited) announce(this.selection.last?.description ?? say('saved'));
    void this.details.refresh();
  }

  async redraw(): Promise<void> {
    if (this.sheet) return this.sheet.redraw();
    const { panel, state: { filter } } = this;
    const { parts } = await this.server.pinned({ ...this.state, want: 'body' });
    if (this.panel !== panel || this.state.filter !== filter) return;
    mountParts(parts);
    this.mounted();
  }

  /** New markup is in the page. */
  mounted(): void {
    this.edits.sketch();
    this.selection.mark();
    flag('engine', this.engine.local ? 'wasm' : 'server');
    flag('rank', this.engine.rank);
    this.conversation.update();
  }

  selected(): void {
    this.conversation.update();
    this.details.typing = false;
    void this.details.refresh();
    void this.sheet?.redraw();
  }

  showState(): void {
    const { layout = 'both', critical, only } = this.state;
    flag('layout', layout);
    flag('critical', Boolean(critical));
    flag('only', Boolean(only));
    press('critical', Boolean(critical));
    press('fullscreen', root.dataset.mode === 'fullscreen');
    for (const button of findAll('[data-do=layout]')) button.ariaPressed = String(button.dataset.value === layout);
    this.edits.showHistory();
  }

  /** What Enter and a double click do. */
  activate(id: string): void {
    if (id[0] === 'g') return void this.sight.fold(id);
    this.selection.choose(id);
    void this.details.toggle(true);
  }

  async openInBrowser(): Promise<void> {
    const { url } = await this.server.frame({ ...this.state, want: 'link' });
    if (url) await this.host.openLink?.(url);
  }

  /** Stops for good, and says why. */
  close(state: string, text: string): void {
    this.closed = true;
    this.sheet?.dispose();
    [this.sheet, this.wasm, this.arriving] = [undefined, undefined, undefined];
    mountParts({ app: '' });
    notice(state, text);
  }
}
