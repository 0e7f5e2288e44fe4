// Finds the grid's rows and cells, and reads what their markup says.
import type { CellAddress, Cursor } from '../state/grid';
import { state } from '../state/store';
import { rowsTop, scroller } from './chart';
import { around, byId, find, findAll } from './find';
import { elementOf } from './items';

/** It keeps the focus while the cursor moves, so that no redraw can take that away. */
export const table = (): HTMLElement | null => byId('table');

export const editor = () => byId('cell-editor') as HTMLInputElement | null;

export const mountedRows = (): HTMLElement[] => findAll('#cells .row');

/** A heading has none, nor has a line's second lane. */
export const keyOf = ({ dataset }: HTMLElement): string => dataset.id ?? dataset.row ?? '';

/** What moves in the outline along with a row: its line, unless each block has a row of its own. */
export const outlineItemOf = (row: HTMLElement): string => (state.view.layout === 'grid' ? keyOf(row) : (row.dataset.row ?? keyOf(row)));

export const slotOf = (row: HTMLElement): number => Number(row.ariaRowIndex) - 2;

export const levelOf = (row: HTMLElement): number => Number(row.ariaLevel);

export const isFolded = (row: HTMLElement): boolean => find('[aria-expanded=false]', row) !== null;

export const idOf = (key: string): string => state.made[key] ?? key;

const rowWith = (key: string): HTMLElement | null => find(`#cells .row:is([data-id="${key}"],[data-row="${key}"])`);

export const rowOf = (key: string | undefined): HTMLElement | null => (key ? (rowWith(idOf(key)) ?? rowWith(key)) : null);

export const cellIn = (row: HTMLElement | null, column: string): HTMLElement | null => row && find(`[data-field="${CSS.escape(column)}"]`, row);

export const addressOf = (row: HTMLElement, column: string): CellAddress => ({ row: keyOf(row), column, slot: slotOf(row) });

export function addressAround(target: EventTarget | null): CellAddress | undefined {
  const row = around(target, '#cells .row');
  return row && keyOf(row) ? addressOf(row, around(target, '[data-field]')?.dataset.field ?? 'label') : undefined;
}

export const headings = (): HTMLElement[] => findAll('#headings [data-column]');

/** Those that there is room for. */
export const columnsInSight = (): string[] => headings().filter(({ offsetWidth }) => offsetWidth > 0).map(({ dataset }) => dataset.column ?? '');

export function rowsInSight(): HTMLElement[] {
  const top = rowsTop();
  const { bottom } = scroller().getBoundingClientRect();
  return mountedRows().filter((row) => {
    const box = row.getBoundingClientRect();
    return keyOf(row) && box.top >= top - 1 && box.top < bottom;
  });
}

function between<Item>(items: Item[], first: Item, second: Item): Item[] {
  const ends = [items.indexOf(first), items.indexOf(second)];
  return ends.includes(-1) ? [] : items.slice(Math.min(...ends), Math.max(...ends) + 1);
}

export function rowsOfRange({ row, anchor }: Cursor): HTMLElement[] {
  const own = rowOf(row);
  if (!own || row === anchor.row) return own ? [own] : [];
  return between(mountedRows(), own, rowOf(anchor.row) ?? own).filter(keyOf);
}

export const columnsOfRange = ({ column, anchor }: Cursor): string[] => between(headings().map(({ dataset }) => dataset.column ?? ''), column, anchor.column);

/** The next row with a key, up or down. Where that is not in the page yet, it gives the slot to go to. */
export function rowBeside(row: HTMLElement, step: 1 | -1): HTMLElement | number | undefined {
  const rows = mountedRows();
  let slot = slotOf(row);
  for (let index = rows.indexOf(row) + step; ; index += step) {
    const next = rows[index];
    if (!next || Math.abs(slotOf(next) - slot) > 1) break;
    if (keyOf(next)) return next;
    slot = slotOf(next);
  }
  return slot + step >= 0 && slot + step < slotCount() ? slot + step : undefined;
}

export const slotCount = (): number => (state.sheet ? state.sheet.chart.height / state.sheet.chart.row : 0);

/** What to type for a cell's present value. That may be a text which is still on its way to the journal. */
export function typedValueOf(row: HTMLElement, column: string): string {
  const key = keyOf(row);
  const cell = cellIn(row, column);
  const shown = cell?.textContent ?? '';
  if (cell?.classList.contains('typed')) return shown;
  if (column === 'start' || column === 'end') return row.dataset[column] ?? elementOf(key)?.dataset[column] ?? shown;
  return state.cells.get(key)?.row[column]?.[1] ?? shown;
}
