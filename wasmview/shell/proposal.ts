import { byId, flag, root } from './dom';
import { reasonOf, say, show, toast } from './feedback';
import { Refusal, write } from './host';
import type { View } from './view';

/** Accepting writes the proposal that is shown, at the rank that it was made for, or nothing. */
export async function decide(view: View, accept: boolean): Promise<void> {
  const { proposal } = view.state;
  if (root.dataset.verdict) return;
  let verdict = 'rejected';
  flag('verdict', 'writing');
  try {
    if (accept) {
      // One ID per proposal: pressed again after a lost answer, Accept learns that it wrote instead of finding itself stale.
      await write(view.host, 'apply_patch', { schedule: view.panel.schedule, proposal, expected_rank: view.server.rank }, `accept-${proposal}`);
      verdict = 'accepted';
    }
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'stale') {
      flag('verdict', '');
      return toast(reasonOf(error));
    }
    verdict = 'stale';
  }
  flag('verdict', verdict);
  show('verdict', say(verdict));
  byId('verdict')?.focus();
  await view.conversation.conclude(verdict, say(`${verdict}ToModel`, proposal ?? ''));
}
