// Opens a panel's page, keeps it in step with the host, and closes it.
import { datesInSight } from '../dom/chart';
import { fetchFrame } from '../engine/server';
import { releaseWasm } from '../engine/wasm';
import { host } from '../host/host';
import type { Frame, Panel, ViewState } from '../protocol';
import { isInline, isShown, language } from '../state/derived';
import type { Ability, Phase } from '../state/state';
import { state, update, updateView } from '../state/store';
import { say } from '../state/words';
import { pause } from '../timing';
import { makeRoom, openingView } from './arrange';
import { endRedraws, openSheet, redraw } from './draw';
import { report } from './feedback';
import { redrawInPlace } from './place';
import { catchUp, flushed } from './queue';
import { select } from './selection';
import { mayRefit, refit } from './viewport';
import { startWasm } from './wasm';

/** Shows a frame that holds a whole page. */
export function openPage(frame: Frame): void {
  const panel = frame.panel as Panel;
  const { app = '', ...parts } = frame.parts ?? {};
  if (state.closed) return;
  endRedraws();
  update({
    phase: 'ready',
    // The module holds the schedule, not an imported proposal.
    panel: { ...panel, local: panel.local && !state.parked },
    page: { markup: app, css: frame.css },
    parts,
    sheet: undefined,
    view: openingView(panel),
    askedZoom: state.page ? state.askedZoom : (panel.state.zoom ?? ''),
    serverAt: { rank: frame.rank, entry: frame.entry },
    mayEdit: frame.mayEdit,
    step: undefined,
    grid: frame.grid ?? { columns: [] },
    arranging: false,
    cells: new Map(),
    cursor: undefined,
    editing: undefined,
    newRow: undefined,
    detailsOpen: false,
    details: { markup: '' },
    boardForm: undefined,
    verdict: frame.verdict,
    importer: { markup: '' },
  });
  if (frame.chart) openSheet(frame.chart);
  if (panel.name === 'gantt' && !state.view.layout) makeRoom();
  if (!isShown(frame)) catchUp();
  // The first frame gets painted before anything else is started.
  requestAnimationFrame(() => setTimeout(() => {
    void startWasm(frame.build).then(followZone);
    followContext();
  }));
}

/** Stops for good, and says why. */
export function close(phase: Phase, reason: string): void {
  const text = state.saving.open > 0 ? `${reason} ${say('closedUnsaved')}`.trim() : reason;
  update({ closed: true, phase, notice: { text }, page: undefined, parts: {}, sheet: undefined });
  releaseWasm();
  endRedraws();
}

async function reopenPage(change: ViewState): Promise<void> {
  await flushed();
  openPage(await fetchFrame({ ...state.view, ...change, want: 'page' }));
}

export async function switchTo(name: string): Promise<void> {
  if (name === state.panel.name) return;
  select([]);
  update({ steered: false });
  // Only the agenda's grid names its rows, and it has no button to bring that back.
  const layout = name === 'agenda' ? undefined : state.view.layout;
  await reopenPage({ view: name, layout, zoom: state.askedZoom, opened: '', closed: '', sought: '', skip: '' });
}

/** Draws a version as shadows, or with no name none. */
export async function showReference(reference: string): Promise<void> {
  while (state.wasm === 'loading') await pause(50);
  await flushed();
  const frame = await fetchFrame({ ...state.view, reference, want: 'page' });
  if (state.wasm === 'ready') update({ wasm: 'unused' }); // the module loads a reference with its schedule
  openPage(frame);
}

/** Lists a before/after's changes, or an update's blocks, from further on, or from the first. */
export const skipChanges = (skip: string) => reopenPage({ skip });

/** Shows the proposal that has replaced the one in view. */
export const showProposal = (proposal: string) => reopenPage({ proposal, skip: '' });

/** Opens a panel from which the user can go back to the schedule. */
async function visit(subject: ViewState): Promise<void> {
  const { lang, zone, inline, width, height } = state.view;
  select([]);
  await flushed();
  const frame = await fetchFrame({ ...subject, back: '1', lang, zone, inline, width, height, want: 'page' });
  update({ parked: state.parked ?? state.view });
  openPage(frame);
}

/** Shows the proposal that an import made. */
export const review = (proposal: string) => visit({ proposal, only: '1' });

export const openReport = (name: string) => visit({ advice: name });

export async function leaveReview(): Promise<void> {
  const frame = await fetchFrame({ ...state.parked, want: 'page' });
  update({ parked: undefined });
  select([]);
  openPage(frame);
}

export async function openInBrowser(): Promise<void> {
  const { url } = await fetchFrame({ ...state.view, want: 'link' });
  if (url) await host.openLink?.(url);
}

export const openLink = (url: string) => host.openLink?.(url);

export const toggleFullscreen = () => host.requestMode?.(isInline() ? 'fullscreen' : 'inline');

function abilitiesOfHost(): Ability[] {
  const offers: Record<Ability, unknown> = {
    links: host.openLink,
    export: host.download,
    ask: host.sendMessage,
    browser: host.openLink && host.resized,
    fullscreen: host.requestMode && host.context.availableDisplayModes?.includes('fullscreen'),
    grow: host.resized,
  };
  return (Object.keys(offers) as Ability[]).filter((ability) => offers[ability]);
}

/** Takes in what the host now says of itself. */
export function takeContext(): void {
  update({ context: { ...host.context }, abilities: abilitiesOfHost() });
  followContext();
  followZone();
}

/** The first call to Intl loads its data, which takes as long as laying the page out. */
const timeZone = (): string => state.context.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;

function followZone(): void {
  if (state.page && state.view.zone !== timeZone()) learnToday(timeZone()).catch(report);
}

/** Has the panel drawn for the host's language and display mode. */
function followContext(): void {
  if (!state.page) return;
  const inline = isInline() ? '1' : '';
  if (state.view.lang !== language()) {
    reopenPage({ lang: language(), zone: timeZone() }).catch(report);
    return;
  }
  if ((state.view.inline ?? '') === inline) return;
  updateView({ inline, only: state.panel.live ? inline : state.view.only });
  if (mayRefit()) {
    refit();
    return;
  }
  // Inline keeps only the lines that are occupied in the window, which must then be the one in sight.
  const { from, to } = datesInSight();
  if (inline && from) updateView({ opened: from, closed: to });
  redrawInPlace().catch(report);
}

async function learnToday(zone: string): Promise<void> {
  updateView({ zone });
  const { today } = await fetchFrame({ ...state.view, want: 'today' });
  if (today === state.view.today) return;
  updateView({ today });
  await redraw();
}
