// The grid's keys and clipboard, as in a spreadsheet.
import { clearCells, closeCell, copiedText, fillDown, openCell, paste } from '../actions/cells';
import { enterGrid, leaveGrid, moveCursor, moveToSlot } from '../actions/cursor';
import { openDetails } from '../actions/details';
import { report } from '../actions/feedback';
import { changeLevel, openNewRow, stepRows } from '../actions/rows';
import { fold } from '../actions/sight';
import { scroller } from '../dom/chart';
import { addressOf, columnsInSight, columnsOfRange, editor, idOf, keyOf, mountedRows, rowBeside, rowOf, rowsOfRange, slotCount, slotOf, table } from '../dom/grid';
import { isEditable } from '../state/derived';
import { type Cursor, holdsSeveralCells } from '../state/grid';
import { isGroup } from '../state/ids';
import { state } from '../state/store';
import { deleteSelected } from './items';

type How = { extend?: boolean; home?: string };

/** The keys that were pressed while the cursor waits for a row to come into the page. */
let waiting: KeyboardEvent[] | undefined;

/** Holds keys back until the cursor has arrived, so that they reach the cell that they were meant for. */
function goToSlot(slot: number, column: string, step: 1 | -1, how: How): void {
  waiting = [];
  void moveToSlot(slot, column, step, how).catch(report).then(() => {
    const pressed = waiting ?? [];
    waiting = undefined;
    for (const event of pressed) replay(event);
  });
}

function replay(event: KeyboardEvent): void {
  const spent = onKey(event);
  const box = editor();
  if (spent || !box) return;
  if (isCharacter(event)) box.value += event.key;
  else if (event.key === 'Backspace') box.value = box.value.slice(0, -1);
}

/** AltGr is Ctrl and Alt together. */
const isCharacter = ({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean => [...key].length === 1 && !metaKey && (!ctrlKey || altKey);

/** Reports whether there is a row that way. */
function moveByRow(cursor: Cursor, step: 1 | -1, column: string, how: How = {}): boolean {
  const row = rowOf(cursor.row);
  const next = row ? rowBeside(row, step) : cursor.slot;
  if (typeof next === 'number') goToSlot(next, column, step, how);
  else if (next) moveCursor(addressOf(next, column), how);
  return next !== undefined;
}

/** Reports whether there is a column that way. */
function moveByColumn(cursor: Cursor, step: number, how: How): boolean {
  const columns = columnsInSight();
  const column = columns[columns.indexOf(cursor.column) + step];
  if (column) moveCursor({ row: cursor.row, slot: cursor.slot, column }, how);
  return column !== undefined;
}

/**
 * Reports whether it stayed in the grid. Someone who types along a row comes back with Enter to the first column that they typed in.
 * Someone who only tabs to a column goes down that one, and not over the names.
 */
function onTab(cursor: Cursor, step: 1 | -1, typed = false): boolean {
  const home = cursor.home ?? (typed ? cursor.column : undefined);
  return moveByColumn(cursor, step, { home }) || moveByRow(cursor, step, columnsInSight().at(step > 0 ? 0 : -1) ?? 'label');
}

function addBelow({ row }: Cursor): void {
  openNewRow('block', rowOf(row) ?? undefined, { goesOn: true, beside: row });
}

function onEnter(cursor: Cursor, { shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  const column = cursor.home ?? cursor.column;
  if (altKey) void openDetails();
  else if (ctrlKey || metaKey) addBelow(cursor);
  else if (shiftKey) moveByRow(cursor, -1, column);
  else if (!moveByRow(cursor, 1, column)) addBelow(cursor);
}

function onArrow(cursor: Cursor, { key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  const step = key === 'ArrowUp' || key === 'ArrowLeft' ? -1 : 1;
  const sideways = key === 'ArrowLeft' || key === 'ArrowRight';
  const how = { extend: shiftKey };
  if (altKey && shiftKey && sideways) changeLevel(step > 0 ? 'indent' : 'outdent');
  else if (altKey && shiftKey) stepRows(step);
  else if ((ctrlKey || metaKey) && sideways) toEndOfRow(cursor, step, how);
  else if (ctrlKey || metaKey) toEndOfColumn(cursor, step, how);
  else if (sideways) moveByColumn(cursor, step, how);
  else moveByRow(cursor, step, cursor.column, how);
}

function toEndOfRow({ row, slot }: Cursor, step: 1 | -1, how: How): void {
  moveCursor({ row, slot, column: columnsInSight().at(step > 0 ? -1 : 0) ?? 'label' }, how);
}

const toEndOfColumn = ({ column }: Cursor, step: 1 | -1, how: How): void => goToSlot(step > 0 ? slotCount() : 0, column, step > 0 ? -1 : 1, how);

function byPage({ slot, column }: Cursor, step: 1 | -1, how: How): void {
  const rows = Math.floor(scroller().clientHeight / (state.sheet?.chart.row ?? 1)) - 2;
  goToSlot(slot + step * rows, column, step, how);
}

/** On names it deletes the rows, after asking. On other cells it clears them. */
async function onDelete(cursor: Cursor): Promise<void> {
  if (!columnsOfRange(cursor).includes('label')) return clearCells(cursor);
  const chosen = rowsOfRange(cursor);
  const left = mountedRows().filter((row) => keyOf(row) && !chosen.includes(row));
  const top = chosen[0];
  const next = top && (left.find((row) => slotOf(row) > slotOf(top) && Number(row.ariaLevel) <= Number(top.ariaLevel)) ?? left.findLast((row) => slotOf(row) < slotOf(top)));
  const address = next && addressOf(next, 'label');
  await deleteSelected();
  if (address && !state.cursor) moveCursor(address);
}

/** Reports whether the key is one of those held with Ctrl. */
function onShortcut(cursor: Cursor, key: string): boolean {
  if (key === 'd') fillDown(cursor);
  else if (key === ']') changeLevel('indent');
  else if (key === '[') changeLevel('outdent');
  else return false;
  return true;
}

/** Accents and input methods name no character until they are done. */
const startsText = (event: KeyboardEvent): boolean => isCharacter(event) || ['Backspace', 'Dead', 'Process', 'Unidentified'].includes(event.key);

/** Reports whether the key is spent. One that opens a cell is not, so that the browser goes on to type it there. */
function onEditingKey(cursor: Cursor, event: KeyboardEvent): boolean {
  const { key } = event;
  if (key === ' ') {
    if (isGroup(cursor.row)) void fold(idOf(cursor.row));
    return true;
  }
  if (!isEditable()) return false;
  if (startsText(event)) {
    openCell(true);
    return !state.editing;
  }
  if (event.ctrlKey || event.metaKey) return onShortcut(cursor, key.toLowerCase());
  if (key === 'F2') openCell();
  else if (key === 'Delete') void onDelete(cursor);
  else if (key === 'Insert') addBelow(cursor);
  else return false;
  return true;
}

function onCell(cursor: Cursor, event: KeyboardEvent): boolean {
  const { key, shiftKey, ctrlKey, metaKey } = event;
  const how = { extend: shiftKey };
  if (key === 'Tab') return onTab(cursor, shiftKey ? -1 : 1);
  if (key === 'Escape' && state.detailsOpen) return false;
  if (key === 'Escape') leaveGrid();
  else if (key === 'Enter') onEnter(cursor, event);
  else if (key.startsWith('Arrow')) onArrow(cursor, event);
  else if (key === 'PageUp' || key === 'PageDown') byPage(cursor, key === 'PageUp' ? -1 : 1, how);
  else if (key === 'Home' || key === 'End') (ctrlKey || metaKey ? toEndOfColumn : toEndOfRow)(cursor, key === 'Home' ? -1 : 1, how);
  else return onEditingKey(cursor, event);
  return true;
}

function inOpenCell(event: KeyboardEvent): boolean {
  const { editing, newRow } = state;
  const { key, shiftKey } = event;
  const sideways = key === 'ArrowLeft' || key === 'ArrowRight';
  const leaves = ['Enter', 'Tab', 'Escape', 'ArrowUp', 'ArrowDown'].includes(key) || (sideways && (editing?.replacing || (event.altKey && shiftKey)));
  if (!leaves || event.isComposing) return false;
  closeCell(key !== 'Escape');
  const { cursor } = state;
  const wasDropped = newRow && cursor?.row !== newRow.key;
  if (!cursor || key === 'Escape' || wasDropped) return true;
  if (newRow && key === 'Enter' && !shiftKey) {
    if (newRow.goesOn) addBelow(cursor);
  } else if (key === 'Tab') {
    onTab(cursor, shiftKey ? -1 : 1, true);
  } else {
    onCell(cursor, event);
  }
  return true;
}

/** With no cursor, a key that would use one first places it. */
function withoutCursor(event: KeyboardEvent): boolean {
  const { key } = event;
  const places = key.startsWith('Arrow') || key === 'Enter';
  if (!places && key !== 'F2' && key !== 'Insert' && !isCharacter(event)) return false;
  const hadSelection = state.selection.length > 0;
  const cursor = enterGrid();
  if (!cursor && key === 'Enter') openNewRow('block', undefined, { goesOn: true });
  return cursor && hadSelection ? onCell(cursor, event) : true;
}

/** Reports whether the key is spent. */
function onKey(event: KeyboardEvent): boolean {
  if (waiting) {
    waiting.push(event);
    return true;
  }
  if (state.editing) return inOpenCell(event);
  return state.cursor ? onCell(state.cursor, event) : withoutCursor(event);
}

function isInGrid(): boolean {
  const focused = document.activeElement;
  const onBareGrid = focused === scroller() && state.view.layout === 'grid';
  return state.panel.name === 'gantt' && (focused === table() || focused === editor() || onBareGrid);
}

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (!isInGrid() || (state.editing && !holdsSeveralCells(text))) return;
  event.preventDefault();
  paste(text);
}

function onCopy(event: ClipboardEvent): void {
  if (!isInGrid() || state.editing || !state.cursor) return;
  event.preventDefault();
  event.clipboardData?.setData('text/plain', copiedText(state.cursor));
}

/** It must listen before the chart's keys, which get only what the grid leaves. */
export function listenToGridKeys(): void {
  addEventListener('keydown', (event) => {
    if (!isInGrid()) return;
    const spent = onKey(event);
    if (spent) event.preventDefault();
    if (spent || state.editing) event.stopImmediatePropagation();
  });
  addEventListener('focusout', ({ target }) => {
    // A window that is left keeps its open cell, for a text to be fetched from another.
    if (target === editor() && document.activeElement !== target) closeCell(true, false);
  });
  addEventListener('paste', onPaste);
  addEventListener('copy', onCopy);
}
