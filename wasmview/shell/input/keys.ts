import { enterGrid } from '../actions/cursor';
import { closeDetails } from '../actions/details';
import { redrawChart } from '../actions/draw';
import { shiftBars } from '../actions/edits';
import { select, toggleSelected } from '../actions/selection';
import { bringIntoView } from '../actions/sight';
import { scrollTo } from '../actions/viewport';
import { rowsTop, scroller } from '../dom/chart';
import { around, findAll, isTextField } from '../dom/find';
import { focus } from '../dom/focus';
import { elementOf, ITEM } from '../dom/items';
import { isEditable, lastSelected } from '../state/derived';
import { isBlock, isGroup, ledBy } from '../state/ids';
import { scrollPosition } from '../state/sheet';
import type { Shift } from '../state/sketch';
import { state } from '../state/store';
import { confirmActuals } from './actuals';
import { press } from './buttons';
import { stepCard } from './cards';
import { activate, editLabel } from './items';

/** Keys that stand for a button. */
const SHORTCUTS: Record<string, string> = {
  Delete: 'delete', Backspace: 'delete', '+': 'zoom-in', '=': 'zoom-in', '-': 'zoom-out', 0: 'fit', t: 'today', n: 'add', l: 'link', '/': 'filter',
};

const TRAVEL_KEYS = ['ArrowUp', 'ArrowDown', 'Home', 'End'];

/** Less those whose deletion is on its way. */
const items = () => findAll(`#stage ${ITEM}`).filter(({ style }) => style.visibility !== 'hidden');

function selectedOrFirstInSight(): HTMLElement | undefined {
  const top = rowsTop();
  return elementOf(lastSelected()) ?? items().find((item) => item.getBoundingClientRect().top >= top);
}

const neighbour = (item: HTMLElement, step: number) => items()[items().indexOf(item) + step];

/** With Shift the selection grows, and with Ctrl it stays as it is, for Space to add to. */
function goTo(item: HTMLElement | undefined, keys?: KeyboardEvent): void {
  const id = item?.dataset.id;
  if (!item || !id) return;
  focus(item);
  bringIntoView(item);
  if (keys?.ctrlKey || keys?.metaKey) return;
  // A heading on the way from one block to another would bring its whole group along.
  const isPassed = isGroup(id) && state.selection.some(isBlock);
  if (!keys?.shiftKey) select([id]);
  else if (!state.selection.includes(id) && !isPassed) toggleSelected(id);
}

/** Goes to either end of a chart whose far rows are not in the page yet. */
async function jump(toEnd: boolean, keys: KeyboardEvent): Promise<void> {
  const { sheet } = state;
  if (sheet) scrollTo(scrollPosition(sheet), toEnd ? sheet.chart.height : 0);
  await redrawChart();
  goTo(items().at(toEnd ? -1 : 0), keys);
}

function nudge(id: string, steps: number, { altKey, shiftKey }: KeyboardEvent): void {
  if (!state.selection.includes(id)) select([id]);
  const edge: Shift = { kind: shiftKey ? 'start' : 'end', steps, ids: [id] };
  const whole: Shift = { kind: shiftKey ? 'week' : 'move', steps, ids: ledBy(id, state.selection) };
  const shift = altKey ? edge : whole;
  confirmActuals(shift, (yes) => {
    if (yes) shiftBars(shift);
    bringIntoView(elementOf(id));
  });
}

/** Reports whether the key meant something. */
function onItem(item: HTMLElement, event: KeyboardEvent): boolean {
  const id = item.dataset.id ?? '';
  const step = event.key === 'ArrowLeft' || event.key === 'ArrowUp' ? -1 : 1;
  switch (event.key) {
    case 'ArrowUp':
    case 'ArrowDown':
      goTo(neighbour(item, step), event);
      return true;
    case 'ArrowLeft':
    case 'ArrowRight':
      if (!isEditable() || state.panel.name === 'agenda') goTo(neighbour(item, step));
      else if (item.matches('.card')) stepCard(item, step);
      else nudge(id, step, event);
      return true;
    case 'Home':
    case 'End':
      void jump(event.key === 'End', event);
      return true;
    case ' ':
      toggleSelected(id);
      return true;
    case 'Enter':
      activate(id);
      return true;
    case 'F2':
      if (isBlock(id)) void editLabel(id);
      return true;
    case 'g':
      if (state.panel.name !== 'gantt' || state.view.layout === 'timeline') return false;
      select([id]);
      enterGrid();
      return true;
  }
  return false;
}

function onEscape(target: EventTarget | null): void {
  // Otherwise closing the pane would write what is half typed.
  if (isTextField(target) && around(target, '#details')) target.value = target.defaultValue;
  if (state.detailsOpen) closeDetails();
  else select([]);
}

/** Presses the button that a key stands for, and reports whether there is one. */
function pressIfAny(button: string | undefined): boolean {
  if (button) press(button);
  return button !== undefined;
}

/** Reports whether the key is spent, so that the browser does nothing more with it. */
function onKey(event: KeyboardEvent): boolean {
  const { key, target, shiftKey } = event;
  if (state.closed || around(target, 'dialog')) return false;
  if (key === 'Escape') {
    onEscape(target);
    return false;
  }
  if (key === 'Enter' && around(target, '#filter')) return pressIfAny(shiftKey ? 'previous-match' : 'next-match');
  // A field has an undo of its own only while it holds something unsent.
  const isSentDetail = around(target, '#details') && !state.typing;
  if (around(target, 'input,select,textarea') && !isSentDetail) return false;
  const travels = TRAVEL_KEYS.includes(key);
  if ((event.ctrlKey || event.metaKey) && !travels) return pressIfAny({ z: shiftKey ? 'redo' : 'undo', y: 'redo' }[key.toLowerCase()]);
  const item = around(target, ITEM) ?? (target === scroller() ? elementOf(lastSelected()) : null);
  if (item && onItem(item, event)) return true;
  // What had the focus is gone, so the keys start again from what is in sight.
  if (travels && (target === document.body || (target as Element).matches('#scroller,#board'))) {
    const first = selectedOrFirstInSight();
    goTo(first);
    return first !== undefined;
  }
  const shortcut = key === 'n' && state.panel.name !== 'gantt' ? 'add-to-board' : SHORTCUTS[key];
  return around(target, '#scroller,#board') !== null && !event.altKey && pressIfAny(shortcut);
}

/** The chart is one stop for Tab, which lands on the selected item or the first in sight. */
function onFocusIn({ target, relatedTarget }: FocusEvent): void {
  const chart = around(target, '#scroller');
  if (!chart) return;
  chart.tabIndex = chart === target ? 0 : -1;
  if (chart !== target || around(relatedTarget, '#scroller') || !chart.matches(':focus-visible')) return;
  if (state.view.layout === 'grid' && state.panel.name === 'gantt') {
    enterGrid();
    return;
  }
  goTo(selectedOrFirstInSight());
}

export function listenToKeys(): void {
  addEventListener('keydown', (event) => {
    if (onKey(event)) event.preventDefault();
  });
  addEventListener('focusin', onFocusIn);
  addEventListener('focusout', ({ target }) => {
    const chart = around(target, '#scroller');
    if (chart) chart.tabIndex = 0;
  });
}
