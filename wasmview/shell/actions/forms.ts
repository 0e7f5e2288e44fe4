// The commands that the server offers for the selection, and the forms behind them.
import { fetchFrame } from '../engine/server';
import type { Arguments, Request } from '../protocol';
import type { Edit } from '../state/state';
import { state } from '../state/store';
import { showNotes } from './feedback';
import { flushed, submit } from './queue';

const fetchMarkup = async (request: Request): Promise<string> => (await fetchFrame({ ...state.view, ...request })).markup ?? '';

export const fetchCommands = (): Promise<string> => fetchMarkup({ want: 'commands', selected: state.selection.join(' ') });

/** A form opens on what has been typed before it. */
export async function fetchForm(form: string): Promise<string> {
  await flushed();
  return fetchMarkup({ want: 'form', form });
}

/** Among is the answer that a field's suggestions depend on, if there is one. */
export const fetchSuggestions = (form: string, field: string, text: string, among?: string): Promise<string> =>
  fetchMarkup({ want: 'suggestions', form, search: `${field} ${text}`, selected: among });

export function submitForm(form: string, values: Record<string, string>, written?: () => void, failed?: Edit['failed']): void {
  const after = (data: Arguments) => {
    written?.();
    return showNotes(data);
  };
  submit({ command: { op: 'submit_form', form, values }, after, failed });
}
