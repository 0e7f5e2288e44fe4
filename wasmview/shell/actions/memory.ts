// What outlives the page. A host may destroy a view with no warning, and later replay the result that opened it.
import { fetchFrame } from '../engine/server';
import { callForJSON } from '../host/calls';
import { encode, PROTOCOL, type Request, type ViewState } from '../protocol';
import { isPortfolio, language, seen } from '../state/derived';
import { type History, joined } from '../state/history';
import { scrollPosition } from '../state/sheet';
import { state, subscribe, update, whenChanged } from '../state/store';
import { openPage } from './pages';
import { catchUp } from './queue';
import { select } from './selection';
import { scrollTo } from './viewport';

/** Where the user was in one view. */
interface Place {
  schedule: string;
  view: ViewState;
  askedZoom: string;
  steered: boolean;
  selection: readonly string[];
  scroll?: { x: number; y: number };
}

/** The user's gestures on one schedule, which pass from each view to the next. */
interface Gestures {
  history: History;
  /** The position of the journal that their ranks belong to. */
  seen?: string;
}

// A host's sandbox may refuse storage. The view then opens as it first did.
function recall<Kept>(key: string): Kept | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(`palmaplan ${key}`) ?? 'null') as Kept | null) ?? undefined;
  } catch {
    return undefined;
  }
}

function keep(key: string, value: Place | Gestures | null): void {
  try {
    sessionStorage.setItem(`palmaplan ${key}`, JSON.stringify(value));
  } catch {
    // See recall.
  }
}

/** Opens today's schedule where the user left a view, and tells whether it could. */
export async function returnToPlace(viewKey: string): Promise<boolean> {
  const place = recall<Place>(viewKey);
  if (!place) return false;
  const { schedule, view, askedZoom, steered, selection, scroll } = place;
  const request: Request = { ...view, lang: language(), zone: undefined, today: undefined, want: 'page' };
  const frame = await fetchFrame(request, { schedule }).catch(() => undefined);
  if (frame?.protocol !== PROTOCOL) return false;
  openPage(frame);
  if (scroll) scrollTo(scroll.x, scroll.y);
  update({ askedZoom, steered });
  select(selection);
  catchUp(); // it lets go of what was deleted meanwhile
  return true;
}

export function keepPlace(viewKey: string): void {
  const keepChanges = whenChanged(() => [state.view, state.steered, state.selection, state.sheet?.scrollX, state.sheet?.scrollY], () => {
    const { page, panel, view, askedZoom, steered, selection, sheet } = state;
    if (isPortfolio()) keep(viewKey, null);
    if (!page || !panel.live) return;
    const scroll = sheet && { x: scrollPosition(sheet), y: sheet.scrollY };
    keep(viewKey, { schedule: panel.schedule, view, askedZoom, steered, selection, scroll });
  });
  keepChanges();
  subscribe(keepChanges);
}

/** After the database is restored, the same ranks may be someone else's. */
async function stillHolds(schedule: string, gestures: Gestures): Promise<boolean> {
  const asked = callForJSON('view_frame', { schedule, state: encode({ want: 'today' }), seen: gestures.seen });
  return asked.then(() => true, () => false);
}

/** Takes over the undo of earlier views of the schedule. */
export async function recallUndo(): Promise<void> {
  const { schedule, live } = state.panel;
  if (!live || state.view.readonly) return;
  const earlier = recall<Gestures>(schedule);
  if (!earlier || !(await stillHolds(schedule, earlier))) return;
  if (state.panel.schedule === schedule) update({ history: joined(earlier.history, state.history) });
}

/** Keeps the undo of the schedule in view for later views. */
export function keepUndo(): void {
  subscribe(whenChanged(() => [state.history, seen()], () => {
    const { history, closed, panel } = state;
    const hasGestures = history.undo.length + history.redo.length > 0;
    if (hasGestures && !closed && panel.live) keep(panel.schedule, { history, seen: seen() });
  }));
}
