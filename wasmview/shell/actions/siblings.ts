// Of several views of one schedule in a conversation, only the newest stays live.
import { state } from '../state/store';
import { say } from '../state/words';
import { close } from './pages';
import { flushed } from './queue';

interface Claim {
  schedule: string;
  shownAt: string;
  rank: number;
  /** It was opened only to be read, such as to illustrate advice. */
  readOnly: boolean;
}

function replaces(one: Claim, other: Claim): boolean {
  const newerBy = Date.parse(one.shownAt) - Date.parse(other.shownAt) || one.rank - other.rank;
  const doesAsMuch = !one.readOnly || other.readOnly;
  return one.schedule === other.schedule && newerBy > 0 && doesAsMuch;
}

/** Frames of one conversation remount in any order, so each says when it was shown and answers any that it replaces. */
export function standDownForNewer(shownAt: string, rank: number): void {
  const own: Claim = { schedule: state.panel.schedule, shownAt, rank, readOnly: Boolean(state.view.readonly) };
  const channel = new BroadcastChannel('palmaplan');
  channel.onmessage = ({ data: other }: MessageEvent<Claim | null>) => {
    if (state.closed || !state.panel.live || !other) return;
    if (replaces(own, other)) channel.postMessage(own);
    if (replaces(other, own)) void flushed().then(() => close('superseded', say('superseded')));
  };
  channel.postMessage(own);
}
