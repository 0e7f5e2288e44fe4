// Gets from an engine the markup that the state calls for.
import { heldBands, scroller, viewport } from '../dom/chart';
import { keepingFocus } from '../dom/focus';
import { drawOnServer, fetchPinnedFrame } from '../engine/server';
import { drawInWasm } from '../engine/wasm';
import type { Chart, Panel, Request } from '../protocol';
import { isLocal, lastSelected } from '../state/derived';
import { afterAnswer, bandsToFetch } from '../state/distant';
import { AHEAD, expired, isOutdated, missingBands, mountedMargin, nearsUndrawn, newSheet, type Sheet, scrollPosition, withAnswer } from '../state/sheet';
import { state, update, updateSheet } from '../state/store';
import { debounced } from '../timing';
import { report } from './feedback';

/** How many requests for tiles may be open. One for a new chart waits for them all, and goes alone. */
const MAX_FETCHES = 3;

/** The open requests, each with the page that made it. */
const fetches = new Set<{ panel: Panel; bands: number[] }>();
const awaitingRedraw: (() => void)[] = [];

/** A redraw does the viewport first. The rest follows once the hand pauses. */
const fillInLater = debounced(() => {
  updateSheet({ rowsHeld: false });
  drawMissing();
  drawAheadLater();
}, 80);

/** Once the page is at rest, so that a scroll finds its first bands ready. */
const drawAheadLater = debounced(() => drawMissing(), 20);

export function openSheet(first: Chart): void {
  update({ sheet: newSheet(first) });
  accept({ ...(state.sheet as Sheet), ...viewport() }, first);
}

/** Draws the panel again. It resolves once the viewport shows the outcome, or cannot. */
export const redraw = (): Promise<void> => (state.sheet ? redrawChart() : redrawBody());

async function redrawBody(): Promise<void> {
  const { panel, view, closed } = state;
  if (closed) return;
  const { parts } = await fetchPinnedFrame({ ...view, want: 'body' });
  if (state.panel === panel && state.view.filter === view.filter) update({ parts: { ...parts } });
}

/** Draws the chart again, if there is one, after a change to its sheet. */
export function redrawChart(change?: Partial<Sheet>): Promise<void> {
  return new Promise((resolve) => {
    awaitingRedraw.push(resolve);
    expire(change);
    drawMissing();
  });
}

export function expire(change?: Partial<Sheet>): void {
  if (state.sheet) update({ sheet: expired({ ...state.sheet, ...change }) });
}

export function endRedraws(): void {
  for (const resolve of awaitingRedraw.splice(0)) resolve();
}

/** Shows what a drag would do, or with none what is. */
export function preview(gesture?: string): void {
  void redrawChart({ gesture, rowsHeld: gesture !== undefined });
}

/** Lets the module take a gesture in and draw its outcome, all before returning. */
export function suppose(gesture: string): Chart {
  const sheet = expired(state.sheet as Sheet);
  const chart = drawInWasm({ ...requestFor(sheet, missing(sheet, 0)), gesture, suppose: 1 });
  accept(sheet, chart);
  return chart;
}

/** Asks the engine that draws about the view, without drawing. */
export async function askEngine(about: Request): Promise<Chart> {
  const question = { ...state.view, x: state.sheet && scrollPosition(state.sheet), ...about };
  return isLocal() ? drawInWasm(question) : drawOnServer(question);
}

export function clearHint(): void {
  const frame = state.sheet?.frame;
  if (frame?.parts.hint) updateSheet({ frame: { ...frame, parts: { ...frame.parts, hint: '' } } });
}

/** Gets the tiles that the viewport needs. Mounting takes most of a frame's time, so only a frame with some to spare draws ahead. */
export function drawMissing(timeToSpare = true): void {
  if (state.sheet && nearsUndrawn(state.sheet) && !isOutdated(state.sheet)) expire();
  const { sheet } = state;
  if (!sheet) endRedraws();
  else if (isLocal()) drawMissingLocally(sheet, timeToSpare);
  else void fetchMissing(sheet);
}

const missing = (sheet: Sheet, margin: number): number[] => missingBands(sheet, margin, heldBands(sheet));

function requestFor(sheet: Sheet, bands: number[]): Request {
  const request: Request = { ...state.view, bands: bands.join(' '), gesture: sheet.gesture, selected: lastSelected() };
  if (sheet.destination !== 'window') request.x = scrollPosition(sheet);
  return isOutdated(sheet) ? { ...request, full: 1, anchor: sheet.anchor, selected: state.selection.join(' ') } : request;
}

function drawMissingLocally(sheet: Sheet, timeToSpare: boolean): void {
  const outdated = isOutdated(sheet);
  const margin = outdated ? 0 : mountedMargin(sheet, true);
  let bands = missing(sheet, margin);
  if (!outdated && bands.length === 0 && timeToSpare) bands = missing(sheet, margin + AHEAD);
  if (!outdated && bands.length === 0) return;
  try {
    const chart = drawInWasm(requestFor(sheet, bands));
    if (chart.forServer) {
      update({ serverFilter: state.view.filter });
      drawMissing();
      return;
    }
    accept(sheet, chart);
    // Bands drawn over other pixels have expired the rest, some of which may be in view.
    if (state.sheet && isOutdated(state.sheet)) drawMissing();
  } catch (error) {
    console.error(error);
    update({ wasm: 'failed' });
  }
}

/** The module may be about to take over, so rows that are out of sight are not worth asking for until the user scrolls. */
const awaitsModule = (): boolean => !state.steered && (state.wasm === undefined || state.wasm === 'loading');

async function fetchMissing(sheet: Sheet): Promise<void> {
  const { panel } = state;
  const outdated = isOutdated(sheet);
  const open = [...fetches].filter((other) => other.panel === panel);
  if (open.length >= (outdated ? 1 : MAX_FETCHES)) return;
  if (!outdated && awaitsModule() && missing(sheet, 0).length === 0) return;
  const bands = bandsToFetch(sheet, heldBands(sheet), open.flatMap((other) => other.bands));
  if (!outdated && bands.length === 0) return;
  const fetch = { panel, bands };
  fetches.add(fetch);
  const chart = await drawOnServer(requestFor(sheet, bands)).catch(report);
  fetches.delete(fetch);
  if (state.panel !== panel) return;
  if (!chart) { // the next poll that gets through asks again
    updateSheet({ waitingAt: undefined });
    return endRedraws();
  }
  const superseded = state.sheet?.version !== sheet.version;
  if (!superseded) accept(state.sheet as Sheet, chart, sheet.scrollY);
  // An answer with nothing in it would only be given again.
  if (superseded || outdated || chart.tiles.length > 0) drawMissing();
}

/** An answer that took time comes with the scroll position that it was asked for at. */
function accept(before: Sheet, chart: Chart, askedAt = before.scrollY): void {
  const sheet = afterAnswer(withAnswer(before, chart, heldBands(before)), askedAt);
  // The zoom and the window are pinned, so that edits do not move them.
  const pinned = { ...state.view, zoom: String(chart.zoom), opened: chart.opened, closed: chart.closed, whole: undefined };
  keepingFocus(() => {
    update({ sheet, view: sheet.frame === before.frame ? state.view : pinned });
    if (sheet.geometry === before.geometry) return;
    const element = scroller();
    element.scrollTo(sheet.scrollX, sheet.scrollY);
    // The browser stops at the chart's edges.
    updateSheet({ scrollX: element.scrollLeft, scrollY: element.scrollTop, ...viewport() });
  });
  endRedraws();
  if (isOutdated(before) || isOutdated(sheet)) fillInLater();
}
