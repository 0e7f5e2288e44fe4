// Decides a proposal. Only the server says what has happened to it.
import { byId } from '../dom/find';
import { fetchFrame } from '../engine/server';
import { Refusal } from '../host/host';
import { dataOf } from '../host/results';
import type { Arguments } from '../protocol';
import { state, subscribe, update, whenChanged } from '../state/store';
import { tellVerdict } from './conversation';
import { showProposal } from './pages';
import { write } from './writes';

const FIRST_POLL_MS = 2000;
const LAST_POLL_MS = 15_000;
const EASING = 1.3;

let timer: ReturnType<typeof setTimeout> | undefined;

async function learnVerdict(): Promise<void> {
  const { proposal } = state.view;
  const { verdict, parts } = await fetchFrame({ ...state.view, want: 'decision' });
  if (proposal === state.view.proposal) update({ verdict, parts: { ...state.parts, ...parts } });
}

/** The assistant or another view may still decide the proposal, undo it or make it stale. */
function pollIn(milliseconds: number, next = milliseconds * EASING): void {
  clearTimeout(timer);
  const standing = state.verdict?.standing;
  if (state.closed || !state.visible || !standing || standing === 'rejected' || standing === 'replaced') return;
  timer = setTimeout(async () => {
    if (!state.deciding) await learnVerdict().catch(() => undefined); // the next poll asks again
    pollIn(Math.min(next, LAST_POLL_MS));
  }, milliseconds);
}

export function followVerdict(): void {
  subscribe(whenChanged(() => [state.verdict?.standing], () => pollIn(FIRST_POLL_MS)));
  // A host may replay the frame of long ago, so a page asks at once.
  subscribe(whenChanged(() => [state.visible, state.panel], () => pollIn(0, FIRST_POLL_MS)));
}

/** One ID for each verdict on a proposal: pressed again after a lost answer, it learns that it was written. */
const send = (name: string, args: Arguments) =>
  write('apply_patch', { schedule: state.panel.schedule, proposal: state.view.proposal, ...args }, `${name}-${state.view.proposal}`);

async function decide(act: () => Promise<unknown>): Promise<void> {
  if (state.deciding) return;
  update({ deciding: true });
  const before = state.parts.decision;
  try {
    let refusal: Refusal | undefined;
    try {
      await act();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
    }
    await learnVerdict();
    const isExplained = state.verdict?.standing !== 'open' && (refusal?.code === 'stale' || state.parts.decision !== before);
    if (refusal && !isExplained) throw refusal;
  } finally {
    update({ deciding: false });
  }
  byId('verdict')?.focus();
  await tellVerdict();
}

/** Writes the proposal that is shown, at the rank that it was made for, or nothing. */
export const acceptProposal = () => decide(() => send('accept', { expected_rank: state.serverAt.rank }));

export const rejectProposal = () => decide(() => send('reject', { reject: true }));

/** Makes a stale proposal anew, and shows it. Accepting it is another press. */
export const refreshProposal = () =>
  decide(async () => {
    const result = await send('refresh', { refresh: true });
    await showProposal(String(dataOf(result).proposal));
  });
