// All that the view knows. Actions change it through store.ts, and render/ shows it.
import type { McpUiHostContext } from '@modelcontextprotocol/ext-apps';
import type { Arguments, Command, Grid, Panel, Parts, Position, ReadyRow, Request, Verdict, ViewState } from '../protocol';
import type { Cursor, Editing, NewRow } from './grid';
import type { History } from './history';
import type { Sheet } from './sheet';
import type { Sketch } from './sketch';

/** What a host lets the view offer. With `grow`, the view's height follows its content. */
export type Ability = 'links' | 'export' | 'ask' | 'browser' | 'fullscreen' | 'grow';

export type Phase = 'loading' | 'ready' | 'notice' | 'cancelled' | 'closed' | 'expired' | 'superseded';


/** A gesture on its way to the journal. */
export interface Edit {
  command?: Command;
  /** For the server to turn into a command, once the edits before it are written. */
  question?: Request;
  sketch?: Sketch;
  /** The module is already showing it. */
  supposed?: boolean;
  /** The position that was shown when it was made. The server refuses it if that is gone. */
  seen?: string;
  /** Runs once the write is drawn. */
  after?: (written: Arguments) => Promise<void>;
  /** Tells the user why it was not written, in place of the usual message. */
  failed?: (error: unknown) => undefined;
}

/** How the view's writes are going. */
export interface Saving {
  /** The calls that a write is waiting for. */
  open: number;
  /** The queue is being worked through. That starts just after the frame that shows an edit. */
  underWay?: boolean;
  /** Why one of them has no answer yet. */
  stalled?: string;
  /** Why the last edit that failed was not saved. */
  refused?: string;
  /** Something has been saved from this page. */
  saved?: boolean;
}

export interface State {
  /** The build of this page. Hosts cache pages, so it may be older than the server. */
  build: string;
  context: McpUiHostContext;
  abilities: readonly Ability[];
  /** The tab is in front, and the view is not scrolled out of its conversation. */
  visible: boolean;
  /** Of the content, in pixels, unless it fills its frame. */
  pageHeight?: number;

  phase: Phase;
  /** Shown instead of the panel. The link opens it in a browser. */
  notice: { text: string; link?: string };
  /** The view has stopped for good. */
  closed: boolean;

  /** Each page that opens has a panel of its own, so a late answer can tell that its page is gone. */
  panel: Panel;
  /** The markup around the panel and, from a server of another build, its styles. */
  page?: { markup: string; css?: string };
  /** The markup of a panel that is not a chart. */
  parts: Parts;
  /** The chart, in a panel that has one. */
  sheet?: Sheet;
  /** What the engines are asked to show. */
  view: ViewState;
  /** The zoom that the view was opened with. */
  askedZoom: string;
  /** The user has scrolled or zoomed, so the window is theirs from now on. */
  steered: boolean;
  /** The position of a panel's slider, once it has been moved. */
  step?: string;

  wasm?: 'unused' | 'refused' | 'loading' | 'ready' | 'failed';
  /** The last filter that the module left to the server, which draws for as long as it is in use. */
  serverFilter?: string;
  /** The last journal entry that each engine draws. */
  serverAt: Position;
  wasmAt: Position;
  /** What the user's role allowed when the page was drawn. */
  mayEdit: boolean;
  /** The page must be loaded anew: what it shows is gone from the database, or the user's role has changed. */
  reloadFor?: 'restore' | 'role';

  /** IDs. The last is the one that keys and the details pane act on. */
  selection: readonly string[];
  /** The bar under the mouse. */
  hovered?: string;

  /** The columns and named views to choose from. */
  grid: Grid;
  /** The dialog that chooses them has been opened on this page. */
  arranging: boolean;
  /** The server's cells by item, each row with what it was read for. */
  cells: ReadonlyMap<string, { stamp: string; row: ReadyRow }>;
  cursor?: Cursor;
  editing?: Editing;
  /** The row whose name is being typed. */
  newRow?: NewRow;
  /** The IDs of the rows that this view has added, by their keys. */
  made: Readonly<Record<string, string>>;

  detailsOpen: boolean;
  /** A new object for each answer, since even the same markup must replace a refused value. */
  details: {
    markup: string;
    /** What its fields write to. */
    items?: readonly string[];
    /** The markup is still that of the items before. */
    stale?: boolean;
  };
  /** The focused field of the details pane or the update holds text that is not sent yet. */
  typing: boolean;

  /** The open dialog of the kanban or the agenda. It is busy while it is being fetched or saved. */
  boardForm?: { markup: string; busy?: boolean; problem?: string };

  dragging: boolean;
  /** The gesture under the hand, which is not queued yet. */
  held?: Sketch;
  queue: readonly Edit[];
  saving: Saving;
  history: History;

  verdict?: Verdict;
  /** A verdict on the proposal is on its way to the server. */
  deciding?: boolean;
  /** What to go back to from an imported proposal or a report. */
  parked?: ViewState;
  /** What to go back to from a schedule that was opened in the portfolio. */
  portfolio?: ViewState;
  /** The import's dialog. The same markup is mounted again, since the user may have changed a field. */
  importer: { markup: string };
  /** Whether the import's file is being read again. */
  rereading?: boolean;
  /** How an export or an upload is going. */
  transfer: { text: string };

  toast: string;
  /** For screen readers. */
  announcement: string;
}

export const initialState = (): State => ({
  build: '',
  context: {},
  abilities: [],
  visible: true,
  phase: 'loading',
  notice: { text: '' },
  closed: false,
  panel: { name: '', schedule: '', editable: false, local: false, live: false, state: {} },
  parts: {},
  view: {},
  askedZoom: '',
  steered: false,
  serverAt: { rank: 0, entry: '' },
  wasmAt: { rank: 0, entry: '' },
  mayEdit: false,
  selection: [],
  grid: { columns: [] },
  arranging: false,
  cells: new Map(),
  made: {},
  detailsOpen: false,
  details: { markup: '' },
  typing: false,
  dragging: false,
  queue: [],
  saving: { open: 0 },
  history: { undo: [], redo: [] },
  importer: { markup: '' },
  transfer: { text: '' },
  toast: '',
  announcement: '',
});
