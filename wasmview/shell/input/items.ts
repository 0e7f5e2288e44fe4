// What keys, buttons and the pointer can all do to an item, with the questions that it takes.
import { hasBoardForms, openBoardForm } from '../actions/board-forms';
import { openDetails } from '../actions/details';
import { addBlock, commandForGesture, deleteItems, hold, setField } from '../actions/edits';
import { report } from '../actions/feedback';
import { select } from '../actions/selection';
import { fold } from '../actions/sight';
import { scroller } from '../dom/chart';
import { find, findAll } from '../dom/find';
import { focus, focusIsLost } from '../dom/focus';
import { elementOf, ITEM, namesOf } from '../dom/items';
import { isEditable } from '../state/derived';
import { isGroup } from '../state/ids';
import type { Sketch } from '../state/sketch';
import { state } from '../state/store';
import { say } from '../state/words';
import { askForText, askToConfirm } from './dialogs';

/** What Enter and a double click do. */
export function activate(id: string): void {
  if (isGroup(id)) {
    void fold(id);
    return;
  }
  select([id]);
  if (hasBoardForms()) openBoardForm(id).catch(report);
  else void openDetails();
}

/** Edits a block's label on its bar. */
export async function editLabel(block: string): Promise<void> {
  const bar = elementOf(block);
  if (!bar || !isEditable()) return;
  const shown = find('.label', bar)?.textContent ?? '';
  if (shown.endsWith('…')) { // only the details pane has the whole text
    select([block]);
    return openDetails('[name=label]');
  }
  const value = await askForText(bar, say('label'), shown);
  if (focusIsLost()) focus(elementOf(block));
  if (value !== undefined) setField(block, 'label', value);
}

/** Asks for a label, then creates a block at y. */
export async function createBlock(from: number, to: number, y: number): Promise<void> {
  if (!state.sheet || !isEditable()) return;
  const { left, height } = state.sheet.chart;
  const draft: Sketch = { kind: 'draft', from, to, y: Math.min(y, Math.max(height - 1, 0)) };
  hold(draft);
  const outline = findAll('.draft').at(-1);
  try {
    const [label, command] = await Promise.all([
      askForText(outline?.offsetWidth ? outline : scroller(), say('new-block'), ''),
      commandForGesture(['create', left + from, left + to, y].join(' ')),
    ]);
    if (label?.trim() && command) addBlock(command, label, { ...draft, label });
  } catch (error) {
    report(error);
  }
  hold();
}

export async function deleteLink(link: string): Promise<void> {
  if (await askToConfirm(say('deleteLink'))) deleteItems([link]);
}

/** The item that follows some others, or else the one before them. */
function itemNextTo(ids: readonly string[]): HTMLElement | undefined {
  const items = findAll(`#stage ${ITEM}`);
  const isAmong = (item: HTMLElement) => ids.includes(item.dataset.id ?? '');
  const first = items.findIndex(isAmong);
  return first < 0 ? undefined : (items.slice(first).find((item) => !isAmong(item)) ?? items[first - 1]);
}

export async function deleteSelected(): Promise<void> {
  const ids = state.selection;
  const [first] = ids;
  if (!first) return;
  const question = ids.length > 1 ? say('deleteMany', ids.length) : say(isGroup(first) ? 'deleteGroup' : 'deleteOne', namesOf(first).label);
  if (!(await askToConfirm(question))) return;
  const heir = itemNextTo(ids);
  select([]);
  deleteItems(ids);
  focus(heir ?? find('#scroller,#board'));
}
