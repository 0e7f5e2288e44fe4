// Builds the outline: adds, indents and moves rows.
import { focus } from '../dom/focus';
import { addressOf, editor, isFolded, keyOf, levelOf, outlineItemOf, rowOf, table } from '../dom/grid';
import type { Arguments } from '../protocol';
import { chosenColumns } from '../state/columns';
import { isArranged, isEditable } from '../state/derived';
import type { NewRow, Place, RowKind } from '../state/grid';
import { state, update } from '../state/store';
import { say } from '../state/words';
import { chosenRows, moveCursor, selectCovered } from './cursor';
import { showNotes, toast } from './feedback';
import { submit } from './queue';

let rowsOpened = 0;

const newKey = (what: RowKind): string => `${what === 'group' ? 'g' : 'b'}+${++rowsOpened}`;

/** Just below a row. Below an open group, that is first inside it. */
export function placeBelow(row: HTMLElement, mayEnter = true): { place: Place; level: number } {
  if (mayEnter && row.matches('.group') && !isFolded(row)) return { place: { into: keyOf(row) }, level: levelOf(row) + 1 };
  return { place: { after: outlineItemOf(row) }, level: levelOf(row) };
}

/** Opens an empty row below another, or at the end, for its name to be typed. Nothing is written until it has one. */
export function openNewRow(what: RowKind, under: HTMLElement | undefined, how: Pick<NewRow, 'goesOn' | 'beside'>): void {
  if (!isEditable() || state.editing) return;
  const key = newKey(what);
  const where = under ? placeBelow(under, what !== 'group') : { place: {}, level: 1 };
  update({
    newRow: { key, what, under: under && keyOf(under), ...where, ...how },
    editing: { row: key, item: key, column: 'label', before: '' },
  });
  const row = rowOf(key);
  if (row) moveCursor(addressOf(row, 'label'));
  focus(editor());
}

/** Writes the open row, or with no name drops it. */
export function nameNewRow(label: string): void {
  const { newRow } = state;
  if (!newRow) return;
  const { key, what, place, beside, under } = newRow;
  if (label) {
    const command = { op: 'add_row', key, kind: what, label, beside, ...place };
    submit({ command, sketch: { kind: 'row', row: { ...newRow, label } }, after: async () => selectCovered() });
  }
  update({ newRow: undefined });
  if (label) return;
  const above = rowOf(under);
  if (above && document.activeElement === table()) moveCursor(addressOf(above, 'label'));
  else update({ cursor: undefined });
}

/** Makes tasks of some pasted rows: in place of the open row, or else below a row, or else at the end. */
export function pasteRows(text: string, under?: HTMLElement): void {
  const place = state.newRow?.place ?? (under && placeBelow(under).place);
  const key = newKey('block');
  update({ editing: undefined });
  focus(table());
  nameNewRow('');
  const { cursor } = state;
  const goToFirst = async (written: Arguments) => {
    void showNotes(written);
    const row = rowOf(key);
    if (row && state.cursor === cursor && document.activeElement === table()) moveCursor(addressOf(row, 'label'));
  };
  const columns = chosenColumns(state.view).map(({ name }) => name);
  submit({ command: { op: 'paste_rows', key, text, columns, ...place }, after: goToFirst });
}

/** A sorted or grouped grid does not show the outline's order, so it cannot be used to change it. */
export function mayReorder(): boolean {
  if (isArranged()) toast(say('arranged'));
  return isEditable() && !isArranged();
}

export function changeLevel(op: 'indent' | 'outdent'): void {
  const rows = chosenRows();
  if (rows.length === 0 || !mayReorder()) return;
  const sketch = { kind: 'indented', keys: rows.map(keyOf), by: op === 'indent' ? 1 : -1 } as const;
  submit({ command: { op, items: rows.map(outlineItemOf) }, sketch, after: showNotes });
}

export function moveRows(rows: HTMLElement[], place: Place | { step: number }): void {
  submit({ command: { op: 'move_rows', items: rows.map(outlineItemOf), ...place }, sketch: { kind: 'moving', keys: rows.map(keyOf) } });
}

/** Moves the chosen rows over their neighbour. The server finds it, since an earlier step may not be drawn yet. */
export function stepRows(step: 1 | -1): void {
  const rows = chosenRows();
  if (rows.length > 0 && mayReorder()) moveRows(rows, { step });
}
