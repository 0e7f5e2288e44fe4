// The queue of gestures. Writes and catching up take turns in it, so nothing is lost, reordered or counted twice.
import { namesOf } from '../dom/items';
import { catchUpServer, fetchFrame } from '../engine/server';
import { catchUpWasm } from '../engine/wasm';
import { randomId } from '../host/calls';
import { Refusal } from '../host/host';
import { dataOf } from '../host/results';
import type { Arguments, Command } from '../protocol';
import { toolCallFor } from '../state/commands';
import { isLoaded, lastSelected, seen } from '../state/derived';
import { inPlaceOfUnwritten, withIds } from '../state/grid';
import { afterGesture, afterStep, type Direction, withoutNext } from '../state/history';
import { extended } from '../state/ids';
import type { Edit } from '../state/state';
import { state, subscribe, update, updateSaving } from '../state/store';
import { say } from '../state/words';
import { pause } from '../timing';
import { refreshDetails } from './details';
import { redraw } from './draw';
import { announce, report, showElsewhere } from './feedback';
import { readyCells } from './ready-cells';
import { forgetRefusal, reportDropped, reportUnsaved } from './saving';
import { deselectAbsent } from './selection';
import { keepLines } from './sight';
import { insist, stopWaiting, tryAgain, write } from './writes';

let running: Promise<void> | undefined;
let behind = false;
/** The rank of this view's last write. */
let lastOwnRank = 0;
/** The edits that were queued when the user gave up waiting. */
let abandoned: readonly Edit[] = [];

/** The commands that were sent to add rows, by the rows' keys. */
const askedRows = new Map<string, Command>();

export function submit(edit: Edit): void {
  if (state.closed) return; // removing a half-typed field makes it report a change
  forgetRefusal();
  update({ queue: [...state.queue, { ...edit, seen: seen() }], toast: '' });
  catchUp();
}

/** Drops the write that has no answer, and those queued behind it. */
export function giveUp(): void {
  abandoned = state.queue;
  stopWaiting();
}

/** Brings the view up to the journal. */
export function catchUp(): void {
  behind = true;
  running ??= run();
}

/** Resolves once every gesture is written and drawn. */
export async function flushed(): Promise<void> {
  while (running) await running;
}

/** Resolves once every gesture is written, or one of them has no answer even after another try. */
export function lastChanceToSave(): Promise<void> {
  if (state.saving.stalled) tryAgain();
  return new Promise((resolve) => {
    subscribe(() => state.saving.stalled && resolve());
    void flushed().then(resolve);
  });
}

async function run(): Promise<void> {
  await pause(0); // after the frame that shows the gesture
  updateSaving({ underWay: true });
  while (behind) await takeTurn();
  running = undefined;
  updateSaving({ underWay: false });
}

/** Writes all that is queued, including what joins meanwhile, then draws the outcome. */
async function takeTurn(): Promise<void> {
  const sent: { edit: Edit; written?: Arguments }[] = [];
  while (sent.length < state.queue.length) {
    const edit = state.queue[sent.length] as Edit;
    sent.push({ edit, written: await send(edit).catch(edit.failed ?? reportUnsaved) });
  }
  behind = false;
  await drawLatest(sent.filter(({ edit }) => edit.supposed).length).catch(report);
  update({ queue: state.queue.slice(sent.length) });
  deselectAbsent('gone');
  if (sent.some(({ written }) => written)) announceSaved();
  void refreshDetails();
  for (const { edit, written } of sent) {
    if (written) edit.after?.(written).catch(report);
    if (written) showElsewhere(written);
  }
}

function announceSaved(): void {
  const selected = lastSelected();
  announce(selected ? namesOf(selected).description : say('saved'));
}

async function drawLatest(settled: number): Promise<void> {
  if (state.closed || !state.panel.live) return;
  keepLines();
  catchUpServer();
  try {
    if (isLoaded() || settled > 0) await catchUpWasm(settled);
  } finally {
    await redraw();
    await readyCells();
  }
}

/** The request's ID ends with what the view knew when the edit was made: see seenBy in server/tools/view.go. */
async function writeToSchedule(edit: Edit, tool: string, args: Arguments): Promise<Arguments> {
  const written = dataOf(await write(tool, { ...args, schedule: state.panel.schedule }, `${randomId()}@${edit.seen}@${lastOwnRank}`));
  if (written.rank && !written.unchanged) lastOwnRank = Number(written.rank);
  return written;
}

/** Gives new rows their IDs. A row typed below one that could not be added takes its place, and any other edit of that one is dropped. */
function resolved(command: Command): Command | undefined {
  const placed = inPlaceOfUnwritten(command, askedRows, state.made);
  if (placed.op === 'add_row') askedRows.set(String(placed.key), placed);
  const complete = withIds(placed, state.made);
  if (!complete) reportDropped();
  return complete;
}

/** Gives the data of the write, if there was one. */
async function send(edit: Edit): Promise<Arguments | undefined> {
  const { question } = edit;
  if (abandoned.includes(edit)) return undefined;
  const command = question ? (await insist(() => fetchFrame(question))).chart?.command : edit.command && resolved(edit.command);
  if (!command) return undefined;
  if (command.op === 'undo' || command.op === 'redo') return stepThroughHistory(edit, command.op);
  const { tool, args } = toolCallFor(command);
  const written = await writeToSchedule(edit, tool, args);
  noteMade(written);
  // If nothing changed, the rank may be someone else's.
  if (written.rank && !written.unchanged) update({ history: afterGesture(state.history, Number(written.rank)) });
  return written;
}

/** Learns the IDs of new rows, and lets them show whatever the filter. */
function noteMade({ keys }: Arguments): void {
  if (!Array.isArray(keys)) return;
  const made = Object.fromEntries(keys.map((pair) => String(pair).split('='))) as Record<string, string>;
  update({ made: { ...state.made, ...made }, view: { ...state.view, sought: extended(state.view.sought, Object.values(made)) } });
}

async function stepThroughHistory(edit: Edit, direction: Direction): Promise<Arguments | undefined> {
  const rank = state.history[direction].at(-1);
  if (rank === undefined) {
    announce(say(`${direction}Nothing`));
    return undefined;
  }
  try {
    const written = await writeToSchedule(edit, direction, { rank });
    update({ history: afterStep(state.history, direction) });
    return written;
  } catch (error) {
    // Unless the server turned it down, the next undo must be this one again, not the one before.
    const turnedDown = error instanceof Refusal && error.code !== '';
    if (turnedDown) update({ history: withoutNext(state.history, direction) });
    throw error;
  }
}
