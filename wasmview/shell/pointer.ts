// Turns presses into clicks and drags. What a drag means is in drags.ts and kanban.ts.
import { around, findAll, flag } from './dom';
import { dragOnChart } from './drags';
import { dragCard } from './kanban';
import { elementOf, ITEM } from './selection';
import type { View } from './view';

export interface Drag {
  move(pointer: PointerEvent): void;
  /** Without a pointer, the drag was called off. */
  end(pointer?: PointerEvent): void;
}

/** How far a press must travel to be a drag, in pixels. */
const SLOP = { mouse: 4, touch: 8 };
/** How near the edge a drag starts to scroll, and how fast. */
const EDGE = 28;
const SPEED = 0.4;

/** Scrolls the chart while the pointer is held near its edge. */
function nudgeScroll(view: View, { clientX, clientY }: PointerEvent, press: PointerEvent, vertical: boolean): void {
  if (!view.sheet) return;
  const { scroller, width } = view.sheet;
  const box = scroller.getBoundingClientRect();
  const right = box.left + scroller.clientWidth;
  // Only outwards, so that a drag which starts near an edge can leave it.
  const beyond = (at: number, from: number, low: number, high: number) =>
    Math.round(SPEED * (at < from ? Math.min(at - low - EDGE, 0) : Math.max(at - high + EDGE, 0)));
  const [x, y] = [beyond(clientX, press.clientX, right - width, right), vertical ? beyond(clientY, press.clientY, box.top + EDGE, box.bottom) : 0];
  if (x || y) scroller.scrollBy(x, y);
}

function track(view: View, press: PointerEvent): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const pressed = view.sheet?.under(press) ?? press.target;
  const linking = Boolean(around(pressed, '#knob'));
  const scrollX = view.sheet?.scrollX ?? 0;
  const zoom = view.sheet?.chart.zoom;
  /** A drag is measured in the pixels of the zoom that it began at. */
  const rescaled = () => view.sheet?.chart.zoom !== zoom;
  let drag: Drag | undefined;
  let latest = press;
  let travelled = false;

  // Once a frame: a mouse may report many times faster than the screen shows, and the chart may scroll under one that is still.
  const follow = () => {
    if (listening.signal.aborted) return;
    if (rescaled()) return finish();
    nudgeScroll(view, latest, press, linking);
    drag?.move(latest);
    requestAnimationFrame(follow);
  };
  const finish = (pointer?: PointerEvent) => {
    if (pointer) drag?.move(latest);
    listening.abort();
    flag('dragging', false);
    drag?.end(pointer);
  };
  const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), options);

  on('pointermove', (event) => {
    // A context menu can swallow the release, and the next click must not drop the bar.
    if (!event.buttons && event.pointerType === 'mouse') return finish();
    latest = event;
    const slop = press.pointerType === 'mouse' ? SLOP.mouse : SLOP.touch;
    if (!travelled && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= slop) {
      travelled = true;
      drag = view.editable ? (dragCard(view, press) ?? dragOnChart(view, press, pressed, scrollX)) : undefined;
      if (!drag) return;
      // The pressed element may be redrawn under the pointer.
      document.body.setPointerCapture(press.pointerId);
      flag('dragging', true);
      requestAnimationFrame(follow);
    }
  });
  on('pointerup', (event) => {
    finish(rescaled() ? undefined : event);
    if (!travelled) click(view, press, pressed);
  });
  on('pointercancel', () => finish());
  addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || !drag) return;
    event.stopPropagation();
    finish();
  }, options);
}

/** On a touch screen a label beside its bar lets presses through, so that a swipe from it scrolls. */
function labelUnder({ clientX, clientY }: PointerEvent): HTMLElement | null {
  return findAll('.beside').find((label) => {
    const { left, right, top, bottom } = label.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  }) ?? null;
}

function click(view: View, press: PointerEvent, pressed: EventTarget | null): void {
  if (around(pressed, 'button,#knob,#head')) return;
  const target = around(pressed, '[data-id],#grid') ?? labelUnder(press);
  const id = around(target, '[data-id]')?.dataset.id;
  if (!id) {
    view.selection.set([]);
    return;
  }
  view.selection.choose(id, press.shiftKey || press.ctrlKey || press.metaKey);
  if (!around(pressed, ITEM)) elementOf(id)?.focus({ preventScroll: true });
  if (around(pressed, '.row')) void view.sight.reveal();
}

export function listenToPointer(view: View): void {
  addEventListener('pointerdown', (press) => {
    const onScrollbar = press.target === view.sheet?.scroller;
    if (press.isPrimary && press.button === 0 && !onScrollbar && around(press.target, '#scroller,#board')) track(view, press);
  });
  addEventListener('pointerover', ({ target, pointerType, buttons }) => {
    if (pointerType !== 'mouse' || buttons) return;
    const bar = around(target, '.bar,.bracket');
    if (bar && !bar.title) bar.title = bar.ariaLabel ?? '';
    const name = around(target, '.row>:first-child');
    if (name && name.scrollWidth > name.clientWidth) name.title = name.textContent ?? '';
    if (bar) view.selection.offerKnob(bar);
    else if (!around(target, '#knob')) view.selection.offerKnob(view.selection.last ? elementOf(view.selection.last.id) : null);
  });
}

/** Zooms on Ctrl+wheel. It listens only while the key is down, so that plain scrolling never waits for a script. */
export function listenToWheel(view: View): void {
  let turned = 0;
  const zoom = (event: WheelEvent) => {
    const { sheet } = view;
    if (!sheet || !(event.ctrlKey || event.metaKey) || !around(event.target, '#scroller')) return;
    event.preventDefault();
    turned += event.deltaY;
    if (Math.abs(turned) < 40) return;
    sheet.zoom(turned < 0 ? 'closer' : 'farther', event.clientX - sheet.timeline.getBoundingClientRect().left - sheet.scrollX);
    turned = 0;
  };
  addEventListener('keydown', ({ ctrlKey, metaKey }) => (ctrlKey || metaKey) && addEventListener('wheel', zoom, { passive: false }));
  addEventListener('keyup', () => removeEventListener('wheel', zoom));
}
