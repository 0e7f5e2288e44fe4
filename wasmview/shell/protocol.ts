// What the shell and the Go code say to each other.
import type { RequestKey, StateKey } from './request-keys';

/** Raised when a frame of one build can no longer be mounted by the shell of another. */
export const PROTOCOL = 2;

/** Stands for a schedule's ID in a panel across schedules. See server/frames/across.go. */
export const ALL_SCHEDULES = '_all';

/** What the view shows. The shell keeps it, and sends it with every request. Dates in it are opaque. */
export type ViewState = Readonly<Partial<Record<StateKey, string>>>;

/** A view's state, and what is asked about it. */
export interface Request extends ViewState, Partial<Record<RequestKey, string | number>> {
  want?: 'page' | 'body' | 'details' | 'commands' | 'form' | 'suggestions' | 'board-form' | 'grid' | 'cells' | 'link' | 'decision' | 'today' | 'print';
}

export type Arguments = Record<string, unknown>;

export type Command = { op: string } & Arguments;

/** Markup by element ID. */
export type Parts = Record<string, string>;

/** An SVG path. */
export type Stroke = [className: string, data: string];

/** A band of rows: the markup of its part of the grid and of its bars, and its links. */
export type Tile = [band: number, rows: string, bars: string, strokes: Stroke[]];

/** In pixels. Every X is counted from the origin of time, and `left` is the chart's first. */
export interface Chart {
  left: number;
  width: number;
  height: number;
  row: number;
  band: number;
  zoom: number;
  closer: number;
  farther: number;
  /** The distance between snap positions, in thousandths. */
  snap: number;
  startX: number;
  startY: number;
  todayX: number;
  selectedX?: number;
  selectedY?: number;
  /** The selected items that have been deleted. */
  gone?: string;
  /** The selected items that have no row. */
  unseen?: string;
  /** The selected blocks that have actual dates. */
  started?: string;
  /** The scroll position that keeps the request's anchor in its place. */
  anchoredX?: number;
  anchoredY?: number;
  /** The match that the request asked to find. */
  found?: string;
  /** The folded groups that hide the last selected block. */
  foldedOver?: string;
  drawnFrom: number;
  drawnTo: number;
  opened: string;
  closed: string;
  command?: Command;
  supposed?: 1;
  /** The filter is one that only the server can test. */
  forServer?: 1;
  /** The links of the selected blocks. */
  overlay?: Stroke[];
  tiles: Tile[];
  parts: Parts;
}

/** A column that the grid can show. */
export interface GridColumn {
  name: string;
  title: string;
  width: number;
  numeric?: boolean;
  /** The first letters of the IDs of the items whose cells can be typed in. */
  edits?: string;
}

export interface Grid {
  columns: GridColumn[];
  views?: { name: string; state?: ViewState }[];
}

/** A row's cells from the server, by column. Each is its text, then what to type for it if that differs. */
export type ReadyRow = Record<string, [text: string, typed?: string]>;

/** What a page frame tells about its panel. */
export interface Panel {
  name: string;
  schedule: string;
  editable: boolean;
  /** Whether WASM can draw it. */
  local: boolean;
  /** Whether it follows the journal. */
  live: boolean;
  state: ViewState;
  shownAt?: string;
}

/** A place in the journal. After the database is restored, the same rank may have another entry. */
export interface Position {
  rank: number;
  entry: string;
}

/** What each answer of the view's own tools says of the schedule. */
export interface Standing extends Position {
  /** By the user's role, which may change while the page is open. */
  mayEdit: boolean;
}

/** Where a proposal stands. See server/planner/verdicts.go. */
export interface Verdict {
  standing: 'open' | 'accepted' | 'undone' | 'rejected' | 'replaced' | 'stale';
  toModel: string;
}

export interface Frame extends Standing {
  protocol: number;
  build: string;
  css?: string;
  today: string;
  panel?: Panel;
  parts?: Parts;
  /** Of the details pane or a dialog. */
  markup?: string;
  chart?: Chart;
  grid?: Grid;
  /** By item. */
  cells?: Record<string, ReadyRow>;
  verdict?: Verdict;
  url?: string;
}

/** A page of view_load: gzip, then base64, then cut. */
export interface LoadPage extends Standing {
  pages: number;
  data: string;
}

/** Writes a position as planner.ParseSeen reads it. */
export const encodePosition = ({ rank, entry }: Position): string => `${rank}.${entry}`;

export function encode(request: Request): string {
  let text = '';
  for (const [key, value] of Object.entries(request)) {
    if (value !== undefined) text += `${key}=${String(value).replaceAll('\n', ' ')}\n`;
  }
  return text;
}
