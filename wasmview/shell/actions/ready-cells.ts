// Gets from the server the cells that no engine draws, for the rows in and near the page.
import { fetchFrame } from '../engine/server';
import { encodePosition, type Frame } from '../protocol';
import { chosenColumns, comesFromServer } from '../state/columns';
import { shownAt } from '../state/derived';
import { bandsAround } from '../state/sheet';
import { state, subscribe, update, whenChanged } from '../state/store';
import { report } from './feedback';

/** Bands on each side of the viewport whose cells are asked for. */
const MARGIN = 12;
/** The most rows whose cells are kept. */
const KEPT = 2000;

let fetching: Promise<void> | undefined;

export function keepCellsReady(): void {
  subscribe(whenChanged(() => [state.sheet?.tiles, state.sheet?.scrollY, state.view.columns], () => void readyCells()));
}

/** Resolves once the cells around the viewport are those of the rank that is shown. */
export function readyCells(): Promise<void> {
  if (!fetching && outdatedRows().length > 0) {
    fetching = fetchOutdated().catch(report).finally(() => {
      fetching = undefined;
    });
  }
  return fetching ?? Promise.resolve();
}

const columnsToFetch = (): string[] => chosenColumns(state.view).map(({ name }) => name).filter(comesFromServer);

/** Names all that the cells depend on. */
const currentStamp = (): string => [encodePosition(shownAt()), columnsToFetch().sort(), state.view.lang, state.view.reference].join(' ');

function outdatedRows(): string[] {
  const { sheet, panel, cells, view } = state;
  if (!sheet || panel.name !== 'gantt' || view.layout === 'timeline' || columnsToFetch().length === 0) return [];
  const stamp = currentStamp();
  const { first, last } = bandsAround(sheet, MARGIN);
  const ids = new Set<string>();
  for (let band = first; band <= last; band++) {
    for (const [, id = ''] of sheet.tiles.get(band)?.[1].matchAll(/data-(?:id|row)='([bg]\d+)'/g) ?? []) ids.add(id);
  }
  return [...ids].filter((id) => cells.get(id)?.stamp !== stamp);
}

async function fetchOutdated(): Promise<void> {
  for (let ids = outdatedRows(); ids.length > 0; ids = outdatedRows()) {
    const stamp = currentStamp();
    const frame = await fetchFrame({ ...state.view, want: 'cells', rank: shownAt().rank, selected: ids.join(' ') });
    if (!frame.cells) return;
    takeIn(frame, stamp);
  }
}

function takeIn(frame: Frame, stamp: string): void {
  const cells = new Map(state.cells.size > KEPT ? [...state.cells].slice(-KEPT / 2) : state.cells);
  for (const [id, row] of Object.entries(frame.cells ?? {})) {
    cells.delete(id); // so that the oldest come first
    cells.set(id, { stamp, row });
  }
  update({ cells });
}
