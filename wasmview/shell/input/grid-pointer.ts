// The mouse and fingers on the grid: its cells, its rows and its headings.
import { moveColumn, resizeColumn, sortBy } from '../actions/arrange';
import { openCell } from '../actions/cells';
import { chosenRows, moveCursor } from '../actions/cursor';
import { openDetails } from '../actions/details';
import { hold } from '../actions/edits';
import { report } from '../actions/feedback';
import { mayReorder, moveRows, placeBelow } from '../actions/rows';
import { select, toggleSelected } from '../actions/selection';
import { bringIntoView } from '../actions/sight';
import { around, underPointer } from '../dom/find';
import { addressAround, headings, keyOf, levelOf, mountedRows, outlineItemOf } from '../dom/grid';
import { elementOf } from '../dom/items';
import { isEditable } from '../state/derived';
import type { CellAddress, Place } from '../state/grid';
import { state } from '../state/store';
import { type Drag, track } from './drag';

/** The last tap was on the cell that already had the cursor. */
let tappedAgain = false;

function dragRange(from: CellAddress): Drag {
  moveCursor(from);
  return {
    crossesRows: true,
    staysInGrid: true,
    move(pointer) {
      const to = addressAround(underPointer(pointer));
      if (to && (to.row !== state.cursor?.row || to.column !== state.cursor.column)) moveCursor(to, { extend: true });
    },
    end() {},
  };
}

/** The row at a pointer's height, or else the nearest. */
function rowNear({ clientY }: PointerEvent): HTMLElement | undefined {
  const rows = mountedRows().filter(keyOf);
  return rows.findLast((row) => row.getBoundingClientRect().top <= clientY) ?? rows[0];
}

function dragRows(from: CellAddress): Drag | undefined {
  if (!mayReorder()) return undefined;
  if (!state.selection.includes(from.row)) moveCursor(from);
  const keys = chosenRows().map(keyOf);
  let place: Place | undefined;
  return {
    crossesRows: true,
    staysInGrid: true,
    move(pointer) {
      const row = rowNear(pointer);
      if (!row || keys.includes(keyOf(row))) {
        place = undefined;
        hold({ kind: 'moving', keys });
        return;
      }
      const { top, height } = row.getBoundingClientRect();
      const below = pointer.clientY > top + height / 2;
      const target = below ? placeBelow(row) : { place: { before: outlineItemOf(row) }, level: levelOf(row) };
      place = target.place;
      hold({ kind: 'moving', keys, to: { row: keyOf(row), below, level: target.level } });
    },
    end(dropped) {
      hold();
      if (dropped && place) moveRows(chosenRows(), place);
    },
  };
}

function pressCell(press: PointerEvent, cell: CellAddress): void {
  const byMouse = press.pointerType === 'mouse';
  const isCurrent = cell.row === state.cursor?.row && cell.column === state.cursor.column;
  tappedAgain = !byMouse && isCurrent && !state.editing;
  const startDrag = () => {
    // A finger scrolls, unless it takes a selected row by its name.
    if (cell.column === 'label' && isEditable() && (byMouse || state.selection.includes(cell.row))) return dragRows(cell);
    return byMouse ? dragRange(cell) : undefined;
  };
  track(press, startDrag, () => {
    if (press.ctrlKey || press.metaKey) return toggleSelected(cell.row);
    moveCursor(cell, { extend: press.shiftKey });
    if (state.view.layout !== 'grid' && !press.shiftKey) bringIntoView(elementOf(cell.row));
  });
}

function dragEdge(press: PointerEvent, column: string, width: number): Drag {
  return {
    staysInGrid: true,
    move: ({ clientX }) => resizeColumn(column, width + clientX - press.clientX),
    end(dropped) {
      if (!dropped) resizeColumn(column, width);
    },
  };
}

function dragHeading(column: string): Drag {
  let index: number | undefined;
  return {
    staysInGrid: true,
    move({ clientX }) {
      const all = headings();
      const over = all.findLastIndex((heading) => heading.offsetWidth > 0 && heading.getBoundingClientRect().left <= clientX);
      index = Math.max(over, 1);
      hold({ kind: 'column', from: all.findIndex(({ dataset }) => dataset.column === column), to: index });
    },
    end(dropped) {
      hold();
      if (dropped && index !== undefined) moveColumn(column, index);
    },
  };
}

function pressHeading(press: PointerEvent, heading: HTMLElement): void {
  const column = heading.dataset.column ?? '';
  const width = heading.offsetWidth;
  if (around(press.target, '.edge')) track(press, () => dragEdge(press, column, width), () => undefined);
  else track(press, () => (column === 'label' ? undefined : dragHeading(column)), () => void sortBy(column).catch(report));
}

/** Reports whether the press is the grid's. */
export function pressOnGrid(press: PointerEvent): boolean {
  const { target } = press;
  if (state.panel.name !== 'gantt' || !around(target, '#grid,#headings')) return false;
  const heading = around(target, '[data-column]');
  const cell = addressAround(target);
  tappedAgain = false;
  if (around(target, 'button,input')) return true;
  if (heading) pressHeading(press, heading);
  else if (cell) pressCell(press, cell);
  else track(press, () => undefined, () => select([]));
  return true;
}

/** Reports whether the double click is the grid's. */
export function doubleClickOnGrid({ target }: MouseEvent): boolean {
  if (state.panel.name !== 'gantt' || !around(target, '#grid')) return false;
  if (around(target, 'button,input') || !addressAround(target)) return true;
  if (isEditable()) openCell();
  else void openDetails();
  return true;
}

/** A second tap opens the cell. It waits for the click, before which the browser moves the focus. */
export function listenToTaps(): void {
  addEventListener('click', ({ target }) => {
    if (tappedAgain && addressAround(target)) openCell();
    tappedAgain = false;
  });
}
