// What the shell adds to the grid's rows: the server's cells, the cursor and the open cell.
import { byId, findAll } from '../dom/find';
import { cellIn, columnsOfRange, editor, keyOf, mountedRows, rowOf, rowsOfRange, slotCount, table } from '../dom/grid';
import { chosenColumns, columnNamed, comesFromServer } from '../state/columns';
import { state, whenChanged } from '../state/store';
import { say } from '../state/words';
import { beginRevision, revision } from './revision';
import { create } from './write';

/** The least width of an open cell, in pixels. */
const EDITOR_WIDTH = 112;
const NAME_EDITOR_WIDTH = 220;

const reviseForNewCells = whenChanged(() => [state.cells], beginRevision);

const fillCells = whenChanged(() => [revision], () => {
  const columns = chosenColumns(state.view).map(({ name }) => name).filter(comesFromServer);
  if (columns.length === 0) return;
  for (const row of mountedRows()) {
    const ready = state.cells.get(keyOf(row))?.row;
    for (const column of columns) {
      const cell = cellIn(row, column);
      const text = ready?.[column]?.[0] ?? '';
      if (cell && cell.textContent !== text) cell.textContent = text;
    }
  }
});

export function paintReadyCells(): void {
  reviseForNewCells();
  fillCells();
}

export const paintRowCount = whenChanged(() => [state.page, slotCount()], () => table()?.setAttribute('aria-rowcount', String(slotCount() + 1)));

let marked: HTMLElement[] = [];
/** A screen reader speaks when the active descendant's ID changes, so each cell that the cursor visits gets a new one. */
let visits = 0;
const countVisit = whenChanged(() => [state.cursor], () => visits++);

const layoutOfRows = () => [revision, state.queue, state.held, state.newRow];

export const paintCursor = whenChanged(() => [state.cursor, ...layoutOfRows()], () => {
  const { cursor } = state;
  if (!cursor && marked.length === 0) return;
  countVisit();
  for (const cell of marked) {
    for (const name of ['id', 'aria-selected', 'data-cursor']) cell.removeAttribute(name);
  }
  table()?.removeAttribute('aria-activedescendant');
  marked = [];
  if (!cursor) return;
  marked = rowsOfRange(cursor).flatMap((row) => columnsOfRange(cursor).flatMap((column) => cellIn(row, column) ?? []));
  for (const cell of marked) cell.ariaSelected = 'true';
  const current = cellIn(rowOf(cursor.row), cursor.column);
  if (!current) return;
  current.id = `cell-${visits}`;
  current.dataset.cursor = '';
  table()?.setAttribute('aria-activedescendant', current.id);
});

const openEditor = whenChanged(() => [state.editing], () => {
  const { editing, newRow } = state;
  for (const old of findAll('#cell-editor')) old.remove();
  if (!editing) return;
  const box = create('input', '') as HTMLInputElement;
  box.id = 'cell-editor';
  box.autocomplete = 'off';
  box.enterKeyHint = 'next';
  box.value = editing.replacing ? '' : editing.before;
  box.placeholder = newRow ? say(`new-${newRow.what}`) : '';
  box.ariaLabel = box.placeholder || (columnNamed(state.grid.columns, editing.column)?.title ?? '');
  byId('grid')?.append(box);
});

/** The box is in the grid but in no row, so it scrolls with its cell and outlives any redraw. */
const placeEditor = whenChanged(() => [state.editing, ...layoutOfRows()], () => {
  const { editing } = state;
  const box = editing && editor();
  const cell = editing && cellIn(rowOf(editing.row), editing.column);
  if (!box || !cell) return;
  const place = cell.getBoundingClientRect();
  const grid = (byId('grid') as HTMLElement).getBoundingClientRect();
  const isName = editing.column === 'label';
  const width = Math.max(place.width, isName ? NAME_EDITOR_WIDTH : EDITOR_WIDTH);
  const left = Math.min(place.left, innerWidth - width) - grid.left;
  box.style.cssText = `left:${left}px;top:${place.top - grid.top}px;width:${width}px`;
  if (isName) box.style.paddingLeft = cell.style.paddingLeft;
});

export function paintEditor(): void {
  openEditor();
  placeEditor();
}
