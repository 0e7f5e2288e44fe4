// The list of blocks to report on. Its cells are typed as the grid's are.
import { findAll } from '../dom/find';
import { extended } from '../state/ids';
import { state, updateView } from '../state/store';
import { submit } from './queue';

/** Keeps the rows in the list while the user works down it, even those that no longer need a report. */
export function keepRows(): void {
  const blocks = findAll('#update [name=progress]').map(({ dataset }) => dataset.block ?? '');
  updateView({ sought: extended(state.view.sought, blocks) });
}

const listAfresh = (): void => updateView({ sought: '', skip: '' });

export function setStatusDate(date: string, shown?: string): void {
  listAfresh();
  const cells = shown === undefined ? [] : [{ item: 'status', column: 'date', text: shown }];
  submit({ command: { op: 'set_status_date', date }, sketch: { kind: 'typed', cells } });
}

export function moveUnfinished(otherwise: string): void {
  listAfresh();
  submit({ command: { op: 'move_unfinished', otherwise } });
}
