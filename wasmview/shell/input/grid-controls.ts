// The buttons that add and indent rows, and the dialog of columns and named views.
import { addColumn, arrange, deleteView, openNamedView, refreshChoices, removeColumn, resizeColumn, reverseSort, saveView, stepColumn } from '../actions/arrange';
import { chosenRows } from '../actions/cursor';
import { redrawChart } from '../actions/draw';
import { report } from '../actions/feedback';
import { changeLevel, openNewRow } from '../actions/rows';
import { revealSelected } from '../actions/sight';
import { setLayout } from '../actions/viewport';
import { around, byId, find } from '../dom/find';
import { focus } from '../dom/focus';
import { keyOf, rowsInSight, table } from '../dom/grid';
import type { RowKind } from '../state/grid';
import { state } from '../state/store';

const dialogOf = (id: 'arranger' | 'add-menu') => byId(id) as HTMLDialogElement | null;

/** Opens a dialog under the button that it belongs to. */
function openUnder(id: 'arranger' | 'add-menu', action: string): void {
  const box = dialogOf(id);
  const button = find(`#toolbar [data-do=${action}]`)?.getBoundingClientRect();
  if (!box || !button) return;
  box.style.setProperty('--x', `${button.left}px`);
  box.style.setProperty('--y', `${button.bottom + 4}px`);
  box.showModal();
}

/** Opens a row below the selection, or else below the last row in sight. */
async function addRow(what: string): Promise<void> {
  if (state.panel.name !== 'gantt') return;
  dialogOf('add-menu')?.close();
  if (state.view.layout === 'timeline') {
    setLayout('both');
    await redrawChart();
  }
  if (state.selection.length > 0 && chosenRows().length === 0) await revealSelected();
  const chosen = chosenRows().at(-1);
  const under = chosen ?? rowsInSight().at(-1);
  openNewRow((what || 'block') as RowKind, under, { goesOn: !under, beside: chosen && keyOf(chosen) });
}

function indentFromButton(op: 'indent' | 'outdent'): void {
  changeLevel(op);
  if (state.cursor) focus(table());
}

function saveUnderTypedName(): void {
  const field = byId('view-name') as HTMLInputElement;
  const name = field.value.trim();
  if (name) saveView(name);
  else field.focus();
}

async function showNamedView(name: string): Promise<void> {
  dialogOf('arranger')?.close();
  const filter = byId('filter') as HTMLInputElement;
  filter.value = state.grid.views?.find((view) => view.name === name)?.state?.filter ?? '';
  await openNamedView(name);
}

export const GRID_BUTTONS_FOR_EDITORS = {
  add: addRow,
  'add-menu': () => openUnder('add-menu', 'add'),
  indent: () => indentFromButton('indent'),
  outdent: () => indentFromButton('outdent'),
  'save-view': saveUnderTypedName,
  'delete-view': deleteView,
};

export const GRID_BUTTONS = {
  arrange() {
    openUnder('arranger', 'arrange');
    return refreshChoices();
  },
  'close-arranger': () => dialogOf('arranger')?.close(),
  'named-view': showNamedView,
  reverse: reverseSort,
  'add-column': addColumn,
  'remove-column': removeColumn,
  'column-earlier': (name: string) => stepColumn(name, -1),
  'column-later': (name: string) => stepColumn(name, 1),
};

function onChange({ target }: Event): void {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement) || !around(target, '#arranger')) return;
  if (target.id === 'sort-by') arrange({ sort: target.value }).catch(report);
  else if (target.id === 'group-by') arrange({ group_by: target.value }).catch(report);
  else if (target.type === 'number') resizeColumn(target.name, Number(target.value));
}

/** A click beside a menu lands on the menu's own element, through its backdrop. */
function closeIfBeside({ target, clientX, clientY }: MouseEvent): void {
  if (!(target instanceof HTMLDialogElement) || !target.matches('#arranger,#add-menu')) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (clientX < left || clientX > right || clientY < top || clientY > bottom) target.close();
}

export function listenToGridControls(): void {
  addEventListener('change', onChange);
  addEventListener('click', closeIfBeside);
  addEventListener('keydown', ({ key, target }) => {
    if (key === 'Enter' && target === byId('view-name')) saveUnderTypedName();
  });
}
