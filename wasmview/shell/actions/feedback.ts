import type { Arguments } from '../protocol';
import { state, update } from '../state/store';
import { debounced } from '../timing';

const TOAST_MS = 8000;

const clearToastLater = debounced(() => update({ toast: '' }), TOAST_MS);

/** Tells a screen reader. */
export const announce = (text: string): void => update({ announcement: text });

export function toast(text: string): void {
  if (text !== state.toast) update({ toast: text });
  if (text) clearToastLater();
}

/** Shows what the server has to say about a write, unless that would cover why another was refused. */
export async function showNotes({ notes }: Arguments): Promise<void> {
  if (Array.isArray(notes) && !state.saving.refused) toast(notes.join(' '));
}

/** Adds to those notes which other schedules the write has moved. */
export function showElsewhere({ notes, other_schedules: moved }: Arguments): void {
  if (Array.isArray(moved)) void showNotes({ notes: [notes ?? [], moved.map(({ what }) => what)].flat() });
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function report(error: unknown): undefined {
  toast(reasonOf(error));
}

/** Replaces the panel with a sentence. */
export const notify = (text: string, link?: string): void => update({ phase: 'notice', notice: { text, link } });
