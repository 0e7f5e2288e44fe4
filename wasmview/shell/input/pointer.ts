// The mouse and fingers on a chart or a board.
import { hover, select, toggleSelected } from '../actions/selection';
import { revealSelected } from '../actions/sight';
import { stopRushing } from '../actions/viewport';
import { placeOf, scroller, timeline } from '../dom/chart';
import { around, findAll, underPointer } from '../dom/find';
import { focus } from '../dom/focus';
import { elementOf, ITEM, idAround } from '../dom/items';
import { isEditable } from '../state/derived';
import { state } from '../state/store';
import { addAbsenceAt } from './boards';
import { dragCard } from './cards';
import { BAR, dragOnChart } from './chart-drags';
import { track } from './drag';
import { doubleClickOnGrid, pressOnGrid } from './grid-pointer';
import { activate, createBlock } from './items';

/** In pixels. */
const NEAR = 24;

/** What a press is on, even through the cover of a fast scroll, which it lifts. */
function targetOf(press: PointerEvent): EventTarget | null {
  if (press.target !== timeline()) return press.target;
  stopRushing();
  return underPointer(press);
}

/** On a touch screen a label beside its bar lets presses through, so that a swipe from it scrolls. */
function labelUnder({ clientX, clientY }: PointerEvent): HTMLElement | null {
  return findAll('.beside').find((label) => {
    const { left, right, top, bottom } = label.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  }) ?? null;
}

function onClick(press: PointerEvent, pressed: EventTarget | null): void {
  if (around(pressed, 'button,#knob,#head')) return;
  const id = idAround(around(pressed, '[data-id],#grid') ?? labelUnder(press));
  if (!id) {
    select([]);
    return;
  }
  if (press.shiftKey || press.ctrlKey || press.metaKey) toggleSelected(id);
  else select([id]);
  if (!around(pressed, ITEM)) focus(elementOf(id));
  if (around(pressed, '.row')) void revealSelected();
}

function onPress(press: PointerEvent): void {
  const onScrollbar = press.target === scroller();
  if (!press.isPrimary || press.button !== 0 || onScrollbar || !around(press.target, '#scroller,#board')) return;
  if (pressOnGrid(press)) return;
  const pressed = targetOf(press);
  const { sheet } = state;
  const startDrag = () => {
    if (!isEditable() || state.panel.name === 'agenda') return undefined;
    return sheet ? dragOnChart(press, pressed, sheet) : dragCard(press);
  };
  track(press, startDrag, () => onClick(press, pressed));
}

function onDoubleClick(event: MouseEvent): void {
  const { target } = event;
  const id = idAround(target);
  if (doubleClickOnGrid(event)) return;
  if (id) {
    activate(id);
  } else if (state.panel.name === 'agenda') {
    if (isEditable() && around(target, '#timeline')) addAbsenceAt(event);
  } else if (around(target, '#timeline') && !around(target, '#knob')) {
    const { x, y } = placeOf(event);
    void createBlock(x, x, y);
  }
}

function onHover({ target, pointerType, buttons }: PointerEvent): void {
  if (pointerType !== 'mouse' || buttons) return;
  // Tooltips are added only when wanted, which keeps them out of every tile's markup.
  const bar = around(target, BAR);
  if (bar && !bar.title) bar.title = bar.ariaLabel ?? '';
  const name = around(target, '#cells .row>*');
  if (name && name.scrollWidth > name.clientWidth) name.title = name.textContent;
  if (bar) hover(bar.dataset.id);
}

/** A bar keeps its dot while the mouse is near enough to be on its way there. */
function onMove({ target, clientX, clientY, buttons }: PointerEvent): void {
  if (!state.hovered || buttons || around(target, `${BAR},#knob`)) return;
  const box = elementOf(state.hovered)?.getBoundingClientRect();
  const near = box && clientX > box.left - NEAR && clientX < box.right + NEAR && clientY > box.top - NEAR / 2 && clientY < box.bottom + NEAR;
  if (!near) hover(undefined);
}

export function listenToPointer(): void {
  addEventListener('pointerdown', onPress);
  addEventListener('dblclick', onDoubleClick);
  addEventListener('pointerover', onHover);
  addEventListener('pointermove', onMove, { passive: true });
}
