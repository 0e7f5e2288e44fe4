// The dialog of the kanban and the agenda, and the update's fields.
import { byId, find, findAll } from '../dom/find';
import { state, whenChanged } from '../state/store';
import { say } from '../state/words';
import { revision } from './revision';
import { create, showText } from './write';

const mountForm = whenChanged(() => [state.boardForm?.markup], () => {
  const dialog = byId('board-form') as HTMLDialogElement | null;
  const markup = state.boardForm?.markup;
  if (!dialog) return;
  if (markup === undefined) {
    dialog.close();
    return;
  }
  dialog.innerHTML = markup;
  if (!markup) dialog.append(Object.assign(create('p', 'note', say('working')), { id: 'board-form-title' }));
  if (!dialog.open) dialog.showModal();
  const first = find('form [name],.members button,footer button', dialog);
  first?.focus();
  if (first instanceof HTMLInputElement) first.select();
});

export const paintBoardForm = whenChanged(() => [state.boardForm], () => {
  mountForm();
  byId('board-form')?.setAttribute('aria-busy', String(Boolean(state.boardForm?.busy)));
  showText('board-form-problem', state.boardForm?.problem ?? '');
});

/** A field shows what is on its way to the journal, or else what the server last drew, which puts a refused text back. */
export const paintUpdateFields = whenChanged(() => [state.queue, revision], () => {
  if (state.panel.name !== 'update') return;
  const queued = state.queue.flatMap(({ sketch }) => (sketch?.kind === 'typed' ? sketch.cells : []));
  for (const field of findAll('#update input') as HTMLInputElement[]) {
    const focused = field === document.activeElement;
    const text = queued.findLast(({ item, column }) => item === field.dataset.block && column === field.name)?.text ?? field.defaultValue;
    if (field.value === text || (focused && state.typing)) continue;
    field.value = text;
    if (focused) field.select();
  }
});
