// An edit as it looks before any engine has drawn it. Lengths are in pixels.
import type { Chart } from '../protocol';
import type { NewRow, TypedCell } from './grid';

export interface Point {
  x: number;
  y: number;
}

export interface Run {
  left: number;
  width: number;
}

/** Where some bars are at one zoom, from the origin of time. */
export interface Places {
  zoom: number;
  runs: ReadonlyMap<string, Run>;
}

/** Bars whose edges have moved. */
export interface Shifted {
  kind: 'shifted';
  ids: string[];
  start: number;
  end: number;
  /** Where that puts them, whatever preview the markup shows. */
  at?: Places;
}

export type Sketch =
  | Shifted
  | { kind: 'deleted'; ids: readonly string[] }
  | { kind: 'typed'; cells: TypedCell[] }
  | { kind: 'row'; row: NewRow }
  | { kind: 'indented'; keys: string[]; by: number }
  /** Rows in hand, and where they would land. */
  | { kind: 'moving'; keys: string[]; to?: { row: string; below: boolean; level: number } }
  /** A heading in hand, from one index to another. */
  | { kind: 'column'; from: number; to: number }
  /** A block that does not exist yet, on the row at y. */
  | { kind: 'draft'; from: number; to: number; y: number; label?: string }
  /** A link being drawn, and the bar that it would reach. */
  | { kind: 'link'; from: Point; to: Point; target?: string }
  /** A card in hand, and the column under it. */
  | { kind: 'lifted'; id: string; at: Point; width: number; status?: string }
  /** A card in its new column. */
  | { kind: 'dropped'; id: string; status: string };

/** A move of bars or of one edge, by snap positions or, for `week`, by weeks. */
export interface Shift {
  kind: 'move' | 'week' | 'start' | 'end';
  steps: number;
  ids: string[];
}

/** Words a shift as layout/scene/gesture.go reads it. */
export const gestureOf = ({ kind, steps, ids }: Shift): string => [kind, steps, ...ids].join(' ');

export function sketchOf({ kind, steps, ids }: Shift, { snap, zoom }: Chart): Shifted {
  const by = Math.round(steps * (kind === 'week' ? zoom : snap / 1000));
  return { kind: 'shifted', ids, start: kind === 'end' ? 0 : by, end: kind === 'start' ? 0 : by };
}

/** A bar is never sketched narrower than this. */
const MIN_WIDTH = 4;

export function shiftedRun({ left, width }: Run, { start, end }: Shifted): Run {
  const growth = Math.max(end - start, Math.min(MIN_WIDTH - width, 0));
  return { left: left + (start ? end - growth : 0), width: width + growth };
}

/** Sketches a shift from where its bars were taken. */
export function sketchFrom(taken: Places, shift: Shift, chart: Chart): Shifted {
  const sketch = sketchOf(shift, chart);
  const runs = new Map([...taken.runs].map(([id, run]) => [id, shiftedRun(run, sketch)]));
  return { ...sketch, at: { zoom: taken.zoom, runs } };
}
