// Writing a report's commentary, and printing a panel.
import { byId } from '../dom/find';
import { fetchFrame } from '../engine/server';
import { host } from '../host/host';
import { state } from '../state/store';
import { say } from '../state/words';
import { toast } from './feedback';
import { openPage } from './pages';

const editor = () => byId('commentary') as HTMLTextAreaElement | null;

export async function saveCommentary(): Promise<void> {
  const commentary = editor()?.value;
  openPage(await fetchFrame({ ...state.view, want: 'page' }, { commentary }));
  editor()?.closest('details')?.querySelector('summary')?.focus();
}

/** What an open editor holds is printed, even if it was not saved yet. */
export async function printPanel(): Promise<void> {
  const paper = (byId('paper') as HTMLSelectElement).value;
  if (editor()?.closest('details')?.open) {
    await saveCommentary();
    (byId('paper') as HTMLSelectElement).value = paper;
  }
  toast(say('working'));
  const { url = '' } = await fetchFrame({ ...state.view, want: 'print' }, { paper });
  await host.download?.(url);
  toast(say('printed'));
}
