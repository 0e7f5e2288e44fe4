// What a conversation's host tells the view.
import { notify, reasonOf } from '../actions/feedback';
import { openResult } from '../actions/opening';
import { close, takeContext } from '../actions/pages';
import { lastChanceToSave } from '../actions/queue';
import type { HostEvents } from '../host/app-host';
import { say } from '../state/words';

/** A host may also notify the view's own calls. Only the first result opens a panel. */
let answered = false;

export const hostEvents: HostEvents = {
  result(result) {
    if (answered) return;
    answered = true;
    openResult(result).catch((error: unknown) => notify(reasonOf(error) || say('noPanel')));
  },
  cancelled() {
    if (!answered) close('cancelled', say('cancelled'));
    answered = true;
  },
  contextChanged: takeContext,
  async teardown() {
    await lastChanceToSave();
    close('closed', '');
  },
};
