// The grid's columns, as the view's state lists them: "label:220,start,notes:240". Widths are in pixels.
import type { GridColumn, ViewState } from '../protocol';

/** As in layout/scene/columns.go. */
const USUAL_BESIDE = 'start,end,duration';
const USUAL_ALONE = 'start,end,duration,progress,people,predecessors';
const DRAWN_BY_CHART = ['label', 'start', 'end', 'duration', 'progress', 'people'];

/** As in layout/plan/view.go. */
export const MAX_COLUMNS = 40;
export const MAX_WIDTH = 800;
export const MIN_WIDTH = 40;

export interface Choice {
  name: string;
  /** Absent for the usual one. */
  width?: number;
}

/** The name always comes first. */
export function chosenColumns({ columns, layout }: ViewState): Choice[] {
  const chosen = new Map<string, Choice>([['label', { name: 'label' }]]);
  for (const text of (columns || (layout === 'grid' ? USUAL_ALONE : USUAL_BESIDE)).split(',')) {
    const [name, width] = text.split(':');
    if (name) chosen.set(name, Number(width) > 0 ? { name, width: withinLimits(Number(width)) } : { name });
  }
  return [...chosen.values()].slice(0, MAX_COLUMNS);
}

const withinLimits = (width: number): number => Math.round(Math.min(Math.max(width, MIN_WIDTH), MAX_WIDTH));

export const spellColumns = (columns: Choice[]): string[] => columns.map(({ name, width }) => (width ? `${name}:${width}` : name));

export const resizedTo = (columns: Choice[], name: string, width: number): Choice[] =>
  columns.map((column) => (column.name === name ? { name, width: withinLimits(width) } : column));

/** Puts a column at an index, but never in place of the name. */
export function movedTo(columns: Choice[], name: string, index: number): Choice[] {
  const others = columns.filter((column) => column.name !== name);
  if (name === 'label') return columns;
  others.splice(Math.max(index, 1), 0, columns.find((column) => column.name === name) ?? { name });
  return others;
}

export const comesFromServer = (column: string): boolean => !DRAWN_BY_CHART.includes(column);

/** A click on a heading sorts from the first, then from the last, then not at all. */
export function nextSort(sort: string | undefined, column: string): string {
  if (sort === column) return `-${column}`;
  return sort === `-${column}` ? '' : column;
}

export const columnNamed = (known: readonly GridColumn[], name: string): GridColumn | undefined => known.find((column) => column.name === name);
