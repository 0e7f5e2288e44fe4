// Keeps the user's place while rows come and go around it.
import { isInSight, isOnScreen, timeline } from '../dom/chart';
import { findAll } from '../dom/find';
import { elementOf } from '../dom/items';
import { lastSelected } from '../state/derived';
import { extended } from '../state/ids';
import { scrollPosition } from '../state/sheet';
import { state, updateView } from '../state/store';
import { redraw, redrawChart } from './draw';
import { deselectAbsent, select } from './selection';

export interface Place {
  /** The item that the user is looking at, and how far its row is below the top, in pixels. */
  id: string;
  below: number;
  /** From the origin of time. */
  x?: number;
  selection: readonly string[];
}

/** A place that a filter or a fold has hidden. The user comes back to it, unless they have gone somewhere else since. */
interface Hidden {
  place: Place;
  leftAt: string;
}

let hidden: Hidden | undefined;
let redraws = 0;

const whereabouts = (): string => [state.sheet?.scrollY, state.view.zoom].join();

/** A redraw moves the view and drops items from the selection, but only the user selects others. */
function isAwaited({ place, leftAt }: Hidden): boolean {
  const choseOthers = state.selection.some((id) => !place.selection.includes(id));
  return !choseOthers && (redraws > 0 || leftAt === whereabouts());
}

/** The selected item if it is on screen, or else the first bar in sight, or else the first row. */
function itemLookedAt(): HTMLElement | undefined {
  const selected = elementOf(lastSelected());
  if (selected && isOnScreen(selected)) return selected;
  return findAll('.bar').find(isInSight) ?? findAll('.bar,.bracket,.row[data-id]').find((item) => isOnScreen(item));
}

export function currentPlace(): Place | undefined {
  const { sheet, selection } = state;
  if (hidden && isAwaited(hidden)) return hidden.place;
  const item = sheet && itemLookedAt();
  if (!sheet || !item) return undefined;
  const y = item.getBoundingClientRect().top - timeline().getBoundingClientRect().top;
  const rowTop = Math.floor((y + 1) / sheet.chart.row) * sheet.chart.row;
  return { id: item.dataset.id ?? '', below: Math.round(rowTop - sheet.scrollY), x: scrollPosition(sheet), selection };
}

/** To call once the view has moved of its own accord, which is not the user going elsewhere. */
export function stayAway(): void {
  if (hidden) hidden = { ...hidden, leftAt: whereabouts() };
}

/** Draws other rows around the same place. What is now hidden leaves the selection, or the next gesture would move it unseen. */
export async function redrawInPlace(place = currentPlace()): Promise<void> {
  if (!state.sheet || state.panel.name === 'agenda') {
    await redraw();
    return deselectAbsent('unseen');
  }
  const returning = place !== undefined && place === hidden?.place;
  if (place && state.view.only) updateView({ seen: extended(state.view.seen, [place.id]) });
  redraws++;
  await redrawChart({ anchor: place ? `${place.id} ${place.below}` : 'none', destination: place?.x });
  redraws--;
  deselectAbsent('unseen');
  const shown = elementOf(place?.id) !== null;
  if (shown && returning && state.selection.length === 0) select(place.selection.filter(elementOf));
  hidden = place && !shown ? { place, leftAt: whereabouts() } : undefined;
}
