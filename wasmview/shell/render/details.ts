// The details pane.
import { byId, find, findAll } from '../dom/find';
import { namesOf } from '../dom/items';
import { isEditable } from '../state/derived';
import { state, whenChanged } from '../state/store';
import { say } from '../state/words';
import { morph } from './morph';

/** Until the server has drawn other items, the pane keeps only their name and its first fields, empty and ready to be typed in. */
function blank(pane: HTMLElement, items: readonly string[]): void {
  const title = items.length > 1 ? say('chosen', items.length) : namesOf(items[0] ?? '').label;
  find('h2', pane)?.replaceChildren(title);
  for (const part of findAll(':scope>:not(header,#basics)', pane)) part.inert = true;
  for (const field of pane.querySelectorAll<HTMLInputElement>('#basics input')) {
    field.defaultValue = '';
    field.value = '';
    field.placeholder = '';
    field.readOnly = !isEditable();
    field.disabled = field.name === 'label' && items.length > 1;
  }
}

export const paintDetails = whenChanged(() => [state.details], () => {
  const pane = byId('details');
  const { markup, items = [], stale } = state.details;
  if (!pane) return;
  if (stale) blank(pane, items);
  else morph(pane, markup, state.typing);
});
