// What follows from the state.
import { encodePosition, type Position, type Request } from '../protocol';
import { scrollPosition } from './sheet';
import { state } from './store';

export const language = (): 'en' | 'fr' => (state.context.locale?.toLowerCase().startsWith('fr') ? 'fr' : 'en');

export const isInline = (): boolean => state.context.displayMode !== 'fullscreen';

/** The room that the host gives, in pixels. */
export const container = (): { height?: number; maxHeight?: number } => ({ ...state.context.containerDimensions });

/** Whether the host sets the view's height. */
export const fillsFrame = (): boolean => !isInline() || container().height !== undefined;

/** Whether gestures write. A proposal's only write is its Accept. */
export const isEditable = (): boolean => state.panel.editable && state.panel.live;

export const isPortfolio = (): boolean => state.panel.name === 'portfolio';

/** Whether the rows are sorted or grouped, which only the server can do. */
export const isArranged = (): boolean => state.panel.live && Boolean(state.view.sort || state.view.group_by);

/** Whether the module holds the schedule. */
export const isLoaded = (): boolean => state.panel.local && state.wasm === 'ready';

const filterNeedsServer = (): boolean => Boolean(state.view.filter) && state.view.filter === state.serverFilter;

/** Whether the module draws. It answers at once, and can show a gesture's knock-on moves. */
export const isLocal = (): boolean => isLoaded() && !filterNeedsServer() && !isArranged();

export const shownAt = (): Position => (isLocal() ? state.wasmAt : state.serverAt);

export const shownRank = (): number => shownAt().rank;

export const isShown = (position: Position): boolean => encodePosition(position) === encodePosition(shownAt());

/** The position that a live panel's calls name. Other panels are fixed in time. */
export const seen = (): string | undefined => (state.panel.live ? encodePosition(shownAt()) : undefined);

export const lastSelected = (): string | undefined => state.selection.at(-1);

/** Asks an engine what a gesture means, without drawing. */
export const questionAbout = (gesture: string): Request => ({ ...state.view, x: state.sheet && scrollPosition(state.sheet), gesture });

/** Whether an edit is on its way to the journal. */
export const isSaving = (): boolean => state.queue.length > 0 || state.saving.open > 0;

export function savingStatus(): 'Unsaved' | 'Saving' | 'Saved' | undefined {
  const { stalled, refused, saved, open, underWay } = state.saving;
  if (stalled || refused) return 'Unsaved';
  if (open > 0 || (underWay && state.queue.length > 0)) return 'Saving';
  return saved ? 'Saved' : undefined;
}
