import assert from 'node:assert/strict';
import { beforeEach, mock, test } from 'node:test';
import { HostFailure, setHost, type ToolResult } from '../host/host';
import type { Arguments } from '../protocol';
import { savingStatus } from '../state/derived';
import { initialState } from '../state/state';
import { state, update } from '../state/store';
import { setActionStatus, undoOrRedo } from './edits';
import { flushed, giveUp } from './queue';
import { tryAgain } from './writes';

const text = (words: string) => [{ type: 'text', text: words }];
const refusal = (words: string): ToolResult => ({ isError: true, content: text(words) });

let rank = 0;
let writes: Arguments[] = [];
/** What the next writes get instead of success. */
let mishaps: (ToolResult | Error)[] = [];

async function callTool(name: string, args: Arguments): Promise<ToolResult> {
  if (name === 'view_frame') return { content: text(JSON.stringify({ rank, parts: { board: `rank ${rank}` } })) };
  writes.push({ name, ...args });
  const mishap = mishaps.shift();
  if (mishap instanceof Error) throw mishap;
  return mishap ?? { structuredContent: { rank: ++rank } };
}

/** Lets time pass until the queue is empty. */
async function settle(): Promise<void> {
  let done = false;
  void flushed().then(() => {
    done = true;
  });
  while (!done) {
    mock.timers.tick(100);
    await new Promise(setImmediate);
  }
}

async function letPass(seconds: number): Promise<void> {
  for (let tick = 0; tick < seconds * 10; tick++) {
    mock.timers.tick(100);
    await new Promise(setImmediate);
  }
}

const written = () => writes.map((write) => `${write.name} ${write.action ?? write.rank}`);

mock.timers.enable({ apis: ['setTimeout'] });
setHost({ context: {}, callTool });

beforeEach(() => {
  rank = 1;
  writes = [];
  mishaps = [];
  update({ ...initialState(), panel: { name: 'kanban', schedule: 's1', editable: true, local: false, live: true, state: {} } });
});

test('edits are written in order, and leave the queue once they are drawn', async () => {
  setActionStatus('a1', 'done');
  setActionStatus('a2', 'doing');
  assert.equal(state.queue.length, 2);
  await settle();
  assert.deepEqual(written(), ['set_action_status a1', 'set_action_status a2']);
  assert.deepEqual([state.queue.length, state.serverAt.rank, state.parts.board], [0, 3, 'rank 3']);
});

test('a refused edit is told, and holds back no other', async () => {
  mishaps = [refusal('[locked] It is locked.')];
  setActionStatus('a1', 'done');
  setActionStatus('a2', 'done');
  await settle();
  assert.deepEqual([state.saving.refused, savingStatus(), state.history.undo, writes.length], ['It is locked.', 'Unsaved', [2], 2]);
});

test('a lost answer is asked for again under the same request ID', async () => {
  mishaps = [new Error('lost'), refusal('[unavailable] Not now.'), new Error('lost')];
  setActionStatus('a1', 'done');
  setActionStatus('a2', 'done');
  await settle();
  const ids = writes.map((write) => write.request_id);
  assert.deepEqual(ids.map((id) => id === ids[0]), [true, true, true, true, false]);
  assert.deepEqual([state.toast, savingStatus()], ['', 'Saved']);
});

test('a call that the host fails twice waits for the user', async () => {
  mishaps = [new HostFailure('declined'), new HostFailure('declined')];
  setActionStatus('a1', 'done');
  await letPass(60);
  assert.deepEqual([writes.length, savingStatus()], [2, 'Unsaved']);
  tryAgain();
  await settle();
  assert.deepEqual([writes.length, savingStatus()], [3, 'Saved']);
});

test('giving up drops the edits that were waiting, and no later one', async () => {
  mishaps = [new Error('lost'), new Error('lost')];
  setActionStatus('a1', 'done');
  setActionStatus('a2', 'done');
  await letPass(2);
  giveUp();
  setActionStatus('a3', 'done');
  await settle();
  assert.deepEqual(written(), ['set_action_status a1', 'set_action_status a1', 'set_action_status a3']);
  assert.equal(savingStatus(), 'Unsaved');
});

test('undo and redo name the ranks of this view, and a new edit ends redo', async () => {
  setActionStatus('a1', 'done');
  await settle();
  rank += 5; // someone else writes
  undoOrRedo('undo');
  undoOrRedo('undo');
  undoOrRedo('redo');
  undoOrRedo('undo');
  setActionStatus('a2', 'done');
  undoOrRedo('redo');
  await settle();
  assert.deepEqual(written(), ['set_action_status a1', 'undo 2', 'redo 2', 'undo 2', 'set_action_status a2']);
});

test('an edit that changed nothing cannot be undone', async () => {
  mishaps = [{ structuredContent: { rank: 1, unchanged: true } }];
  setActionStatus('a1', 'todo');
  await settle();
  assert.deepEqual(state.history.undo, []);
});

test('an undo is kept if it did not get through, and dropped if it was turned down', async () => {
  update({ history: { undo: [2, 3], redo: [] } });
  mishaps = [new Error('lost'), new Error('lost')];
  undoOrRedo('undo');
  await letPass(2);
  giveUp();
  await settle();
  assert.deepEqual(state.history, { undo: [2, 3], redo: [] });
  mishaps = [refusal('[conflict] It has changed since.')];
  undoOrRedo('undo');
  await settle();
  assert.deepEqual(state.history, { undo: [2], redo: [] });
});

test('a closed view writes nothing', async () => {
  update({ closed: true });
  setActionStatus('a1', 'done');
  await settle();
  assert.deepEqual(writes, []);
});
