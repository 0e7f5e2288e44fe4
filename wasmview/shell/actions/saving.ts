// Tells the user what was not saved, and keeps a page with unsaved edits from closing unawares.
import { isSaving } from '../state/derived';
import { state, subscribe, updateSaving, whenChanged } from '../state/store';
import { say } from '../state/words';
import { reasonOf, toast } from './feedback';

/** Someone who types on has not read a refusal that is younger than this, in milliseconds. */
const READING_MS = 3000;

let refusedAt = 0;

export function watchSaving(): void {
  subscribe(whenChanged(() => [state.saving.refused], () => {
    refusedAt = performance.now();
  }));
  addEventListener('beforeunload', (event) => {
    if (!state.closed && (isSaving() || state.typing || state.editing)) event.preventDefault();
  });
}

export function reportUnsaved(error: unknown): undefined {
  updateSaving({ refused: reasonOf(error) });
  explainUnsaved();
}

/** Adds to the reason why a row was not added that what was typed in it is lost too. */
export function reportDropped(): void {
  const { refused = '' } = state.saving;
  if (!refused.endsWith(say('dropped'))) reportUnsaved(`${refused} ${say('dropped')}`.trim());
}

export function explainUnsaved(): void {
  if (state.saving.refused) toast(say('refused', state.saving.refused));
}

/** To call as the user makes another edit. */
export function forgetRefusal(): void {
  if (state.saving.refused && performance.now() - refusedAt > READING_MS) updateSaving({ refused: undefined });
}
