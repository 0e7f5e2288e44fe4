// Typing in cells, clearing, filling, copying and pasting them. The server reads every text.
import { focus } from '../dom/focus';
import { columnsInSight, columnsOfRange, editor, keyOf, mountedRows, rowOf, rowsOfRange, slotOf, table, typedValueOf } from '../dom/grid';
import { columnNamed } from '../state/columns';
import { isEditable } from '../state/derived';
import { asClipboardText, type Cursor, holdsSeveralCells, type TypedCell } from '../state/grid';
import { state, update } from '../state/store';
import { say } from '../state/words';
import { openDetails } from './details';
import { showNotes, toast } from './feedback';
import { submit } from './queue';
import { nameNewRow, pasteRows } from './rows';

/** What a row's cell describes: its block or group or, for the name of a line that has one, that line. */
const itemIn = (row: HTMLElement, column: string): string => (column === 'label' && 'named' in row.dataset ? (row.dataset.row ?? '') : keyOf(row));

const canType = (item: string, column: string): boolean => Boolean(columnNamed(state.grid.columns, column)?.edits?.includes(item[0] ?? '?'));

export function typeCells(cells: TypedCell[], shown = cells): void {
  if (cells.length > 0) submit({ command: { op: 'type_cells', cells }, sketch: { kind: 'typed', cells: shown }, after: showNotes });
}

/** Opens the cursor's cell: empty if its text is being replaced. */
export function openCell(replacing = false): void {
  const { cursor } = state;
  if (!cursor || !isEditable() || state.editing) return;
  const { column } = cursor;
  const row = rowOf(cursor.row);
  const item = row ? itemIn(row, column) : cursor.row;
  const before = row ? typedValueOf(row, column) : '';
  if (!canType(item, column)) {
    toast(say('notTyped'));
    return;
  }
  const fitsOnALine = !before.endsWith('…') && !before.includes('\n');
  if (!replacing && !fitsOnALine) {
    void openDetails(column === 'label' ? '[name=label]' : undefined);
    return;
  }
  update({ editing: { row: cursor.row, column, item, before, replacing } });
  const box = editor();
  focus(box);
  box?.select();
}

/** Closes the open cell. Its text goes to the item that it was opened on, wherever that is by now. */
export function closeCell(keep: boolean, staysInGrid = true): void {
  const { editing, newRow } = state;
  const text = editor()?.value.trim() ?? '';
  if (!editing) return;
  update({ editing: undefined });
  if (staysInGrid) focus(table());
  if (newRow) nameNewRow(keep ? text : '');
  else if (keep && text !== editing.before) typeCells([{ item: editing.item, column: editing.column, text }]);
}

/** The cells of some rows under the cursor's columns, less those that cannot be typed in. */
function typeable(cursor: Cursor, rows: HTMLElement[]): TypedCell[] {
  const cells = rows.flatMap((row) => columnsOfRange(cursor).map((column) => ({ item: itemIn(row, column), column })));
  return cells.filter(({ item, column }) => canType(item, column));
}

export function clearCells(cursor: Cursor): void {
  typeCells(typeable(cursor, rowsOfRange(cursor)).map((cell) => ({ ...cell, text: '' })));
}

/** Copies the first selected row into the others or, with one row selected, the row above into it. */
export function fillDown(cursor: Cursor): void {
  const rows = rowsOfRange(cursor);
  const keyed = mountedRows().filter(keyOf);
  const source = rows.length > 1 ? rows.shift() : keyed[keyed.indexOf(rows[0] as HTMLElement) - 1];
  if (!source) return;
  // A group's progress and start would reach all that it holds, selected or not.
  const cells = typeable(cursor, rows.filter((row) => row.matches('.group') === source.matches('.group')));
  const shown = cells.map((cell) => ({ ...cell, text: typedValueOf(source, cell.column) }));
  typeCells(cells.map((cell) => ({ ...cell, like: keyOf(source) })), shown);
}

export const copiedText = (cursor: Cursor): string =>
  asClipboardText(rowsOfRange(cursor).map((row) => columnsOfRange(cursor).map((column) => typedValueOf(row, column))));

/** The rows from one down, for as long as the page has them all. */
function rowsFrom(first: HTMLElement): HTMLElement[] {
  const rows = mountedRows();
  const following = rows.slice(rows.indexOf(first));
  const gap = following.findIndex((row, index) => slotOf(row) - slotOf(following[index - 1] ?? row) > 1);
  return following.slice(0, gap < 0 ? undefined : gap).filter(keyOf);
}

/** Rows pasted on a name become new tasks below it. Anywhere else, or over several selected rows, they replace what is there. */
export function paste(text: string): void {
  const { cursor, newRow } = state;
  if (!isEditable() || !text.trim()) return;
  const selected = cursor ? rowsOfRange(cursor) : [];
  const [first] = selected;
  const [column] = cursor ? columnsOfRange(cursor) : [];
  if (newRow || !first || !column || (column === 'label' && selected.length === 1 && holdsSeveralCells(text))) {
    pasteRows(text, first);
    return;
  }
  closeCell(false);
  const columns = columnsInSight();
  const items = rowsFrom(first).map(keyOf).slice(0, Math.max(text.split('\n').length, selected.length));
  submit({ command: { op: 'paste_cells', text, items, selected: selected.length, columns: columns.slice(columns.indexOf(column)) }, after: showNotes });
}
