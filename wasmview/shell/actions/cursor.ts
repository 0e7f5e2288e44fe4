// Moves the grid's cursor, and selects the rows that it covers.
import { rowsTop, scrollByMeasured, scroller } from '../dom/chart';
import { focus } from '../dom/focus';
import { addressOf, cellIn, idOf, keyOf, mountedRows, rowOf, rowsInSight, rowsOfRange, slotCount, slotOf, table } from '../dom/grid';
import { elementOf } from '../dom/items';
import { isLocal, lastSelected } from '../state/derived';
import { type CellAddress, type Cursor, isNewKey, MAX_RANGE } from '../state/grid';
import { isBlock, isGroup } from '../state/ids';
import { scrollPosition } from '../state/sheet';
import { state, update } from '../state/store';
import { debounced } from '../timing';
import { refreshDetails } from './details';
import { drawMissing, redrawChart } from './draw';
import { select } from './selection';
import { scrollTo } from './viewport';

/** A redraw drops the answer that is on its way, so the server is asked for the selection's links only once the keys pause. */
const drawLinksLater = debounced(() => void redrawChart(), 600);

export function moveCursor(to: CellAddress, how: { extend?: boolean; home?: string } = {}): void {
  const anchor = how.extend ? (state.cursor?.anchor ?? to) : to;
  if (Math.abs(to.slot - anchor.slot) >= MAX_RANGE) return;
  update({ cursor: { ...to, anchor, home: how.home } });
  if (!state.editing) focus(table());
  showCell(to);
  drawMissing();
  selectCovered();
}

/** Selects the rows under the cursor, its own last. */
export function selectCovered(): void {
  const { cursor } = state;
  if (!cursor) return;
  const ids = rowsOfRange(cursor).map(keyOf).filter((id) => (isBlock(id) || isGroup(id)) && !isNewKey(id));
  if (ids[0] === idOf(cursor.row)) ids.reverse();
  if (ids.join() === state.selection.join()) return;
  update({ selection: ids, hovered: undefined });
  void refreshDetails();
  if (state.view.layout === 'grid') return;
  if (isLocal()) void redrawChart();
  else drawLinksLater();
}

/** Scrolls as little as it takes. Beside a timeline the grid stays put sideways, and so does the name in any grid. */
function showCell({ row, column }: CellAddress): void {
  const box = cellIn(rowOf(row), column)?.getBoundingClientRect();
  if (!box) return;
  const view = scroller();
  const { left, top } = view.getBoundingClientRect();
  const nameEnd = cellIn(rowOf(row), 'label')?.getBoundingClientRect().right ?? left;
  const movesSideways = state.view.layout === 'grid' && column !== 'label';
  const x = movesSideways ? Math.min(box.left - nameEnd, Math.max(box.right - left - view.clientWidth, 0)) : 0;
  scrollByMeasured(x, Math.min(box.top - rowsTop(), Math.max(box.bottom - top - view.clientHeight, 0)));
}

/** Goes to the row at a slot, or the nearest onwards, once that is in the page. */
export async function moveToSlot(wanted: number, column: string, step: 1 | -1, how: { extend?: boolean; home?: string }): Promise<void> {
  const { sheet } = state;
  const slot = Math.min(Math.max(wanted, 0), slotCount() - 1);
  if (!sheet) return;
  const isMounted = () => mountedRows().some((row) => slotOf(row) === slot);
  if (!isMounted()) scrollTo(scrollPosition(sheet), slot * sheet.chart.row - sheet.height / 2);
  if (!isMounted()) await redrawChart();
  const rows = mountedRows().filter(keyOf);
  if (step < 0) rows.reverse();
  const row = rows.find((other) => (slotOf(other) - slot) * step >= 0) ?? rows.at(-1);
  if (row) moveCursor(addressOf(row, column), how);
}

/** Puts the cursor on the selected row, or else on the first in sight. */
export function enterGrid(): Cursor | undefined {
  const row = rowOf(lastSelected()) ?? rowsInSight()[0];
  if (row) moveCursor(addressOf(row, 'label'));
  else focus(table());
  return state.cursor;
}

/** Goes back to the selected bar. With no bars it lets go of the selection, and Tab then leaves the grid. */
export function leaveGrid(): void {
  update({ cursor: undefined });
  if (state.view.layout === 'grid') select([]);
  else focus(elementOf(lastSelected()));
}

/** The rows that an action on whole rows is for, from top to bottom. */
export function chosenRows(): HTMLElement[] {
  return state.cursor ? rowsOfRange(state.cursor) : mountedRows().filter((row) => state.selection.includes(keyOf(row)));
}
