// Asks before a gesture changes actual dates, which are a record of what happened.
import { elementOf, namesOf } from '../dom/items';
import { listed } from '../state/ids';
import type { Shift } from '../state/sketch';
import { state } from '../state/store';
import { say } from '../state/words';
import { askToConfirm } from './dialogs';

/** The selection that the user has said yes for, so that a run of arrow keys asks once. */
let allowed: readonly string[] | undefined;

/** The engine's list may not have come yet, and a selected bar may not be in the page. */
const hasStarted = (id: string): boolean => listed(state.sheet?.chart.started).includes(id) || Boolean(elementOf(id)?.matches('.begun,.finished'));

const isFinished = (id: string): boolean => Boolean(elementOf(id)?.matches('.finished'));

/** Answers at once, unless there is something to ask. */
export function confirmActuals({ kind, ids }: Omit<Shift, 'steps'>, answer: (yes: boolean) => void): void {
  const id = ids.find(kind === 'end' ? isFinished : hasStarted);
  if (!id || allowed === state.selection) {
    answer(true);
    return;
  }
  void askToConfirm(say(isFinished(id) ? 'moveFinished' : 'moveStarted', namesOf(id).label), say('moveAnyway')).then((yes) => {
    if (yes) allowed = state.selection;
    answer(yes);
  });
}
