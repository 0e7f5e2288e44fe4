// Shows edits of the grid before any engine has drawn them.
import { timeline } from '../dom/chart';
import { byId, find, findAll, withId } from '../dom/find';
import { cellIn, headings, idOf, keyOf, levelOf, mountedRows, rowOf, slotCount } from '../dom/grid';
import type { NewRow, TypedCell } from '../state/grid';
import type { Sketch } from '../state/sketch';
import { state } from '../state/store';
import { onUndo } from './revision';
import { create } from './write';

type SketchOf<Kind> = Extract<Sketch, { kind: Kind }>;

/** A name's padding, in pixels, as in layout/paint/rows.go. */
const STEP = 12;
const paddingAt = (level: number): number => 14 + STEP * Math.min(level - 1, 6);

function setAttribute(element: Element | null | undefined, name: string, value: string): void {
  const before = element?.getAttribute(name) ?? null;
  element?.setAttribute(name, value);
  onUndo(() => (before === null ? element?.removeAttribute(name) : element?.setAttribute(name, before)));
}

function mark(element: Element | null | undefined, name: string): void {
  element?.classList.add(name);
  onUndo(() => element?.classList.remove(name));
}

function grow({ style }: HTMLElement, property: 'top' | 'marginTop' | 'marginBottom' | 'paddingLeft', by: number): void {
  const before = style[property];
  style[property] = `${parseFloat(before || '0') + by}px`;
  onUndo(() => {
    style[property] = before;
  });
}

function showText(element: HTMLElement | null, text: string): void {
  if (!element) return;
  const before = [...element.childNodes];
  onUndo(() => element.replaceChildren(...before));
  element.replaceChildren(...findAll('button', element), text);
}

/** Shows typed texts in the grid and, for a label or progress, on the bar. */
export function showTyped(cells: TypedCell[]): void {
  for (const { item, column, text = '' } of cells) {
    const row = rowOf(item);
    const cell = cellIn(row, column);
    const bar = find(`.bar${withId(idOf(item))}`);
    const showsItsLine = column === 'label' && row?.dataset.named !== undefined && row.dataset.row !== item;
    if (!showsItsLine) showText(cell, text);
    mark(cell, 'typed');
    if (bar && column === 'label') showText(find('.label', bar), text);
    if (bar && column === 'progress') setAttribute(bar, 'style', `${bar.style.cssText};--p:${parseInt(text, 10) || 0}%`);
  }
}

/** The row that a new one follows on screen: past the other lanes of its neighbour, and past all that this holds. */
function lastRowAbove({ under, level }: NewRow): HTMLElement | undefined {
  const rows = mountedRows();
  const neighbour = rowOf(under);
  if (!neighbour) return under ? undefined : rows.at(-1);
  const belongsToIt = (row: HTMLElement) => levelOf(row) > level || (!keyOf(row) && !row.matches('.heading'));
  const following = rows.slice(rows.indexOf(neighbour));
  return following.find((_, index) => {
    const next = following[index + 1];
    return !next || !belongsToIt(next);
  });
}

function buildRow({ key, what, level, label }: NewRow, rowIndex: string): HTMLElement {
  const row = create('div', what === 'group' ? 'row group new' : 'row new');
  Object.assign(row, { role: 'row', ariaLevel: String(level), ariaRowIndex: rowIndex });
  row.dataset.row = key;
  for (const { dataset } of headings()) {
    const cell = row.appendChild(create('span', '', dataset.column === 'label' ? label : ''));
    cell.role = 'gridcell';
    cell.dataset.field = dataset.column;
    if (dataset.column === 'label') cell.style.paddingLeft = `${paddingAt(level)}px`;
  }
  return row;
}

/** Puts a row among the others, and pushes down all that is below it. It shares the index of the row above. */
export function showNewRow(newRow: NewRow): void {
  const height = state.sheet?.chart.row;
  const above = lastRowAbove(newRow);
  if (!height || rowOf(newRow.key) || (!above && slotCount() > 0)) return;
  const row = buildRow(newRow, above?.ariaRowIndex ?? '1');
  if (above) above.after(row);
  else byId('cells')?.append(row);
  onUndo(() => row.remove());
  mark(byId('stage'), 'growing');
  grow(timeline(), 'marginBottom', height);

  const tile = row.parentElement as HTMLElement;
  const top = parseFloat(tile.style.top);
  const y = top + parseFloat(tile.style.marginTop || '0') + [...tile.children].indexOf(row) * height;
  for (const other of findAll('#cells .tile')) {
    if (parseFloat(other.style.top) > top) grow(other, 'marginTop', height);
  }
  for (const bar of findAll('#tiles .tile > *')) {
    if (parseFloat((bar.parentElement as HTMLElement).style.top) + parseFloat(bar.style.top) < y) continue;
    grow(bar, 'top', height);
    mark(byId('stage'), 'parted');
  }
}

export function showIndented({ keys, by }: SketchOf<'indented'>): void {
  for (const row of keys.map(rowOf)) {
    const name = cellIn(row, 'label');
    if (!row || !name || levelOf(row) + by < 1) continue;
    grow(name, 'paddingLeft', by * STEP);
    setAttribute(row, 'aria-level', String(levelOf(row) + by));
  }
}

export function showMoving({ keys, to }: SketchOf<'moving'>): void {
  for (const key of keys) mark(rowOf(key), 'moving');
  if (!to) return;
  mark(rowOf(to.row), to.below ? 'drop-below' : 'drop-above');
  setAttribute(rowOf(to.row), 'style', `--drop:${paddingAt(to.level)}px`);
}

export function showColumnMoving({ from, to }: SketchOf<'column'>): void {
  mark(headings()[from], 'moving');
  if (to !== from) mark(headings()[to], to > from ? 'drop-after' : 'drop-before');
}
