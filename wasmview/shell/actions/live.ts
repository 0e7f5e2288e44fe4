// Follows the journal: listens for ranks where the host pushes them, and asks whenever it does not.
import { noteRole } from '../engine/standing';
import { call } from '../host/calls';
import { host, Refusal } from '../host/host';
import type { Position } from '../protocol';
import { isShown, shownRank } from '../state/derived';
import { state, subscribe, update, updateView, whenChanged } from '../state/store';
import { drawMissing, redraw } from './draw';
import { report } from './feedback';
import { catchUp } from './queue';
import { readyCells } from './ready-cells';
import { reloadIfNeeded } from './reload';

const EAGER_MS = 2000;
const LAZY_MS = 15_000;
const EASING = 1.3;
const RECONNECT_MS = 500;

let delay = EAGER_MS;
let timer: ReturnType<typeof setTimeout> | undefined;
/** A failure is reported once, not at every poll. */
let failing = false;
let stream: AbortController | undefined;
/** The latest position of the stream, while one works. */
let pushed: Position | undefined;

const isWanted = (): boolean => !state.closed && state.panel.live && state.visible;

export function followJournal(): void {
  subscribe(whenChanged(() => [state.visible], () => hurry(0)));
  subscribe(whenChanged(() => [state.panel, shownRank()], () => hurry(EAGER_MS)));
  subscribe(whenChanged(() => [state.reloadFor], () => void reloadIfNeeded()));
}

/** Goes back to the quick pace, since something is happening. */
function hurry(firstDelay: number): void {
  delay = EAGER_MS;
  pollIn(firstDelay);
  listen();
}

function pollIn(milliseconds: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => void poll(), milliseconds);
}

function listen(): void {
  if (stream || !isWanted()) return;
  const heard = (position: Position) => {
    pushed = position;
    failing = false;
    followPushed();
  };
  stream = new AbortController();
  // However it ends, the next poll finds out why, and listens again if the server answers.
  void host.followRanks?.(heard, stream).catch(() => undefined).then(() => {
    if (pushed) pollIn(RECONNECT_MS);
    stream = undefined;
    pushed = undefined;
  });
}

function followPushed(): void {
  if (isWanted() && pushed && !isShown(pushed)) catchUp();
}

async function poll(): Promise<void> {
  if (!isWanted()) return stream?.abort();
  delay = Math.min(delay * EASING, LAZY_MS);
  if (state.reloadFor) await reloadIfNeeded(); // the last try failed
  else if (pushed) followPushed(); // in case catching up failed
  else await askForChanges();
  if (!failing) makeUpForLostAnswers();
  pollIn(delay);
}

/** Asks again for what the page still lacks. */
function makeUpForLostAnswers(): void {
  drawMissing();
  void readyCells();
}

/** A link from here into another schedule changes no rank here. */
function markAwaited(awaited: string): void {
  if (awaited === (state.view.awaited ?? '')) return;
  updateView({ awaited });
  redraw().catch(report);
}

async function askForChanges(): Promise<void> {
  try {
    const result = await call('get_changes_since', { schedule: state.panel.schedule, rank: shownRank() });
    // A host may strip these; catching up then finds them out.
    const { rank, entry, editable, awaited } = result.structuredContent ?? {};
    noteRole(editable);
    if (result.structuredContent) markAwaited(String(awaited ?? ''));
    if (!isShown({ rank: Number(rank), entry: String(entry) })) catchUp();
    failing = false;
    listen();
  } catch (error) {
    // Either the rank or the schedule is gone. Reloading tells which.
    if (error instanceof Refusal && error.code === 'not_found') return update({ reloadFor: 'restore' });
    if (!failing && !state.closed && !state.saving.stalled) report(error);
    failing = true;
  }
}
