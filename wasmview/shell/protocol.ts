// What the shell and the Go code say to each other.

/** Raised when a frame of one build can no longer be mounted by the shell of another. */
export const PROTOCOL = 1;

/** What the view shows. The shell keeps it, and sends it with every request. Dates in it are opaque. */
export interface State {
  view?: string;
  proposal?: string;
  before?: string;
  after?: string;
  reference?: string;
  advice?: string;
  readonly?: string;
  /** The proposal comes from a file picked in this view, which can go back to its chart. */
  back?: string;
  lang?: string;
  zone?: string;
  today?: string;
  filter?: string;
  critical?: string;
  /** grid, timeline or both. */
  layout?: string;
  /** Pixels per week; absent fits the window to the width. */
  zoom?: string;
  /** The dates that show_schedule asked for. */
  from?: string;
  to?: string;
  /** The window that the view opened on, pinned so that edits do not move it. */
  opened?: string;
  closed?: string;
  /** Asks for a window around everything. */
  whole?: string;
  inline?: string;
  /** Keeps only the lines that are occupied in the window, changed, or that hold one of the blocks seen. */
  only?: string;
  seen?: string;
  /** Blocks that the user went to or made, which show whatever the filter and the window. */
  sought?: string;
  /** Group IDs; after "all", the exceptions. */
  folded?: string;
  /** Of the timeline, in pixels. */
  width?: string;
  height?: string;
}

export interface Request extends State {
  /** For the server: the whole page, its body, the details pane, a link or just today's date. The default is the chart. */
  want?: 'page' | 'body' | 'details' | 'link' | 'today';
  /** For the server: absent is the latest. */
  rank?: number;
  /** The scroll position, counted from the origin of time; absent opens the view on its window. */
  x?: number;
  bands?: string;
  /** Asks for the parts as well as the tiles. */
  full?: 1;
  /** Without `full`, the last alone is enough. */
  selected?: string | undefined;
  /** See layout/scene/gesture.go. */
  gesture?: string;
  /** Keeps the gesture's outcome until the journal settles it. */
  suppose?: 1;
}

export type Command = { op: string } & Record<string, unknown>;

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
  /** The folded groups that hide the last selected block. */
  foldedOver?: string;
  drawnFrom: number;
  drawnTo: number;
  opened: string;
  closed: string;
  command?: Command;
  supposed?: 1;
  /** The links of the selected blocks. */
  overlay?: Stroke[];
  tiles: Tile[];
  parts: Parts;
}

/** What a page frame tells about its panel. */
export interface Panel {
  name: string;
  schedule: string;
  editable: boolean;
  /** Whether WASM can draw it. */
  local: boolean;
  /** Whether it follows the journal. */
  live: boolean;
  state: State;
  shownAt?: string;
}

export interface Frame {
  protocol: number;
  build: string;
  css?: string;
  rank: number;
  today: string;
  panel?: Panel;
  parts?: Parts;
  chart?: Chart;
  url?: string;
}

/** A page of view_load: gzip, then base64, then cut. */
export interface LoadPage {
  rank: number;
  pages: number;
  data: string;
}

export function encode(request: Request): string {
  let text = '';
  for (const [key, value] of Object.entries(request)) {
    if (value !== undefined) text += `${key}=${String(value).replaceAll('\n', ' ')}\n`;
  }
  return text;
}
