// The pane about the selected blocks or groups. The server draws it under both engines.
import { showBeside } from '../dom/chart';
import { byId, find } from '../dom/find';
import { focus, focusIsLost } from '../dom/focus';
import { elementOf } from '../dom/items';
import { fetchFrame } from '../engine/server';
import { lastSelected } from '../state/derived';
import { isBlock, isGroup } from '../state/ids';
import { state, update } from '../state/store';
import { report } from './feedback';

/** What to focus once the pane is drawn, unless the user has gone elsewhere. */
interface Arrival {
  selector: string;
  from: Element | null;
}

let latestQuestion = 0;
let focusOnArrival: Arrival | undefined;

const paneHasFocus = () => byId('details')?.contains(document.activeElement);

/** Opens the pane, and focuses what a selector finds in it. */
export async function openDetails(selector = 'h2'): Promise<void> {
  if (state.panel.name !== 'gantt') return;
  focusOnArrival = { selector, from: document.activeElement };
  update({ detailsOpen: true, typing: false });
  await refreshDetails();
}

export function closeDetails(): void {
  const hadFocus = paneHasFocus();
  update({ detailsOpen: false, details: { markup: '' }, typing: false });
  if (hadFocus) focus(elementOf(lastSelected()));
}

export const toggleDetails = () => (state.detailsOpen ? closeDetails() : openDetails());

export const setTyping = (typing: boolean): void => update({ typing });

/** The selected blocks or, if there is none, the selected groups. */
function subjects(): string[] {
  const blocks = state.selection.filter(isBlock);
  return blocks.length > 0 ? blocks : state.selection.filter(isGroup);
}

/** From now on the fields write to other items, without waiting for the server to draw them. */
function turnTo(items: string[]): void {
  if (state.typing) (document.activeElement as HTMLElement).blur(); // which sends the text to the items that it was typed for
  update({ details: { ...state.details, items, stale: true } });
}

export async function refreshDetails(): Promise<void> {
  if (!state.detailsOpen) return;
  const items = subjects();
  if (items.join() !== state.details.items?.join()) turnTo(items);
  if (items.length === 0) return closeDetails();
  const question = ++latestQuestion;
  const frame = await fetchFrame({ ...state.view, want: 'details', selected: items.join(' ') }).catch(report);
  // With an edit on its way, the answer would put a field's old value back.
  if (!frame || question !== latestQuestion || !state.detailsOpen || state.queue.length > 0) return;
  const hadFocus = paneHasFocus();
  update({ details: { markup: frame.markup ?? '', items } });
  if (focusOnArrival) arrive(focusOnArrival);
  else if (hadFocus && focusIsLost()) focus(find('#details h2'));
}

/** The pane has narrowed the chart, which may have left the selected bar behind. */
function arrive({ selector, from }: Arrival): void {
  focusOnArrival = undefined;
  if (document.activeElement === from || document.activeElement === elementOf(lastSelected()) || focusIsLost()) find(`#details ${selector}`)?.focus();
  showBeside(elementOf(lastSelected()));
}
