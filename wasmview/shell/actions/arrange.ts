// Chooses the grid's columns, sorts and groups its rows, and keeps all that as a named view.
import { columnsInSight } from '../dom/grid';
import { fetchFrame } from '../engine/server';
import type { Panel, ViewState } from '../protocol';
import { type Choice, chosenColumns, MAX_COLUMNS, movedTo, nextSort, resizedTo, spellColumns } from '../state/columns';
import { isArranged } from '../state/derived';
import { state, update, updateView } from '../state/store';
import { redrawChart } from './draw';
import { currentPlace, redrawInPlace } from './place';
import { catchUp, flushed, submit } from './queue';
import { reopenWindow, resized, setLayout } from './viewport';

/** Asks again for the columns and named views, which anyone may have changed. */
export async function refreshChoices(): Promise<void> {
  const { panel } = state;
  update({ arranging: true });
  const { grid } = await fetchFrame({ ...state.view, want: 'grid' });
  if (grid && panel === state.panel) update({ grid });
}

function showColumns(columns: Choice[]): void {
  update({ cursor: undefined, view: { ...state.view, columns: spellColumns(columns).join(), named: '' } });
  resized();
}

function setColumns(columns: Choice[]): void {
  showColumns(columns);
  void redrawChart({ known: new Map() });
}

/** Under this width, in pixels, a column of names would leave the bars no room. */
const NARROW = 360;

/** Leaves out the grid where there is no room for it, unless a layout was chosen. Bars carry their own names, but the agenda's rows do not. */
export function openingView({ name, state: view }: Panel): ViewState {
  const leavesGridOut = matchMedia(`(0px < width < ${NARROW}px)`).matches && !view.layout && name !== 'agenda';
  return leavesGridOut ? { ...view, layout: 'timeline' } : view;
}

/** Gives the grid the whole width if some of its columns do not fit beside the timeline. */
export function makeRoom(): void {
  if (state.view.columns && columnsInSight().length < chosenColumns(state.view).length) setLayout('grid');
}

export function addColumn(name: string): void {
  const columns = chosenColumns(state.view);
  if (columns.length >= MAX_COLUMNS) return;
  setColumns([...columns, { name }]);
  makeRoom();
}

export const removeColumn = (name: string): void => setColumns(chosenColumns(state.view).filter((column) => column.name !== name));

export const moveColumn = (name: string, index: number): void => setColumns(movedTo(chosenColumns(state.view), name, index));

export function stepColumn(name: string, step: number): void {
  moveColumn(name, chosenColumns(state.view).findIndex((column) => column.name === name) + step);
}

export const resizeColumn = (name: string, width: number): void => showColumns(resizedTo(chosenColumns(state.view), name, width));

/** Changes the rows' order, around the selected one. That may hand the drawing to the other engine, which must then catch up. */
export async function arrange(change: ViewState): Promise<void> {
  const wasArranged = isArranged();
  await flushed();
  const place = state.selection.length > 0 ? currentPlace() : undefined;
  update({ cursor: undefined, view: { ...state.view, named: '', ...change } });
  if (wasArranged !== isArranged()) {
    catchUp();
    await flushed();
  }
  await (place ? redrawInPlace(place) : redrawChart({ known: new Map() }));
}

export const sortBy = (column: string): Promise<void> => arrange({ sort: nextSort(state.view.sort, column) });

export function reverseSort(): Promise<void> {
  const { sort = '' } = state.view;
  return arrange({ sort: sort.startsWith('-') ? sort.slice(1) : sort && `-${sort}` });
}

/** With no name, it goes back to the usual view. */
export async function openNamedView(name: string): Promise<void> {
  const kept = state.grid.views?.find((view) => view.name === name)?.state;
  update({ steered: false, askedZoom: kept?.zoom ?? '' });
  await arrange({ filter: '', columns: '', sort: '', group_by: '', zoom: '', opened: '', closed: '', sought: '', ...kept });
  await flushed();
  resized();
  makeRoom();
  reopenWindow();
}

export function saveView(name: string): void {
  const { filter, columns, group_by, sort, zoom } = state.view;
  const known = chosenColumns(state.view).filter((column) => state.grid.columns.some((other) => other.name === column.name));
  const command = { op: 'save_view', name, filter, columns: columns ? spellColumns(known) : [], group_by, sort, zoom: state.steered ? zoom : state.askedZoom };
  const markAsOpen = () => {
    updateView({ named: name });
    return refreshChoices();
  };
  submit({ command, after: markAsOpen });
}

export const deleteView = (name: string): void => submit({ command: { op: 'delete_view', name }, after: refreshChoices });
