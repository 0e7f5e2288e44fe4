import { elementOf } from '../dom/items';
import { listed, toggled } from '../state/ids';
import { state, update } from '../state/store';
import { say } from '../state/words';
import { refreshDetails } from './details';
import { redrawChart } from './draw';
import { announce } from './feedback';

export function select(ids: readonly string[]): void {
  if (ids.join() === state.selection.join()) return;
  update({ selection: ids, hovered: undefined, cursor: state.editing && state.cursor });
  if (ids.length > 1) announce(say('chosen', ids.length));
  void refreshDetails();
  void redrawChart(); // for the links of the selected blocks
}

/** Adds an item to the others, or takes it away. */
export const toggleSelected = (id: string): void => select(toggled(state.selection, id));

/** Lets go of the items that a chart lists under a heading or, in any other panel, of those that are not in the page. */
export function deselectAbsent(heading: 'gone' | 'unseen'): void {
  const { sheet, selection } = state;
  const absent = listed(sheet?.chart[heading]);
  select(selection.filter((id) => (sheet ? !absent.includes(id) : elementOf(id))));
}

export function hover(bar: string | undefined): void {
  if (bar !== state.hovered) update({ hovered: bar });
}

/** A server's panel draws every step of its slider. This shows one, and selects its item. */
export function slideTo(step: string): void {
  select([`P${step}`]);
  update({ step });
}
