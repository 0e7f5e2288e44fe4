// Checks each answer of the server against the open page.
import { callForJSON } from '../host/calls';
import { isUnanswered, Refusal } from '../host/host';
import type { Arguments, Standing } from '../protocol';
import { state, update } from '../state/store';
import { pause } from '../timing';

const RETRY_MS = 300;

/** Calls a tool that draws or loads the schedule, and notes when its answer calls for a new page. It makes up for one lost answer. */
export async function callForView<Answer extends Standing>(name: string, args: Arguments): Promise<Answer> {
  const { panel } = state;
  const isCurrent = () => panel.live && panel === state.panel;
  const read = () => callForJSON<Answer>(name, { schedule: panel.schedule, ...args });
  try {
    const answer = await read().catch((error: unknown) => {
      if (!isUnanswered(error)) throw error;
      return pause(RETRY_MS).then(read);
    });
    if (isCurrent()) noteRole(answer.mayEdit);
    return answer;
  } catch (error) {
    if (isCurrent() && error instanceof Refusal && error.code === 'stale') update({ reloadFor: 'restore' });
    throw error;
  }
}

export function noteRole(mayEdit: unknown): void {
  if (typeof mayEdit === 'boolean' && mayEdit !== state.mayEdit) update({ reloadFor: state.reloadFor ?? 'role' });
}

/** Asks for the journal's end. If that is short of a write that this view had already made, the database has lost the write. */
export async function readLatest<Answer>(read: () => Promise<Answer>, rankOf: (answer: Answer) => number): Promise<Answer> {
  const written = Math.max(0, ...state.history.undo, ...state.history.redo);
  const answer = await read();
  if (state.panel.live && rankOf(answer) < written) update({ reloadFor: 'restore' });
  return answer;
}
