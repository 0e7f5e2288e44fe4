// Follows a press until it ends, as a click or as a drag.
import { setDragging } from '../actions/edits';
import { scroller } from '../dom/chart';
import type { Point } from '../state/sketch';
import { state } from '../state/store';

export interface Drag {
  /** Whether the chart scrolls up and down under it, as well as sideways. */
  crossesRows?: boolean;
  /** Whether the timeline stays where it is under it. */
  staysInGrid?: boolean;
  /** Whether it is over something to drop on, which must not scroll away. */
  hasTarget?(): boolean;
  move(pointer: PointerEvent): void;
  /** `dropped` is false if the drag was called off. */
  end(dropped: boolean): void;
}

/** How far a press must travel to be a drag, in pixels. */
const MOUSE_SLOP = 4;
const TOUCH_SLOP = 8;
/** How near the edge a drag starts to scroll, in pixels, and how fast. */
const EDGE = 28;
const SPEED = 0.4;
/** How long a drag that seeks a target must stay near the edge first, in milliseconds. The hand may be on its way to one there. */
const LINGER_MS = 400;

/** Along one axis. It scrolls only outwards, so that a drag which starts near an edge can leave it. */
function scrollSpeed(now: number, pressed: number, low: number, high: number): number {
  const beyond = now < pressed ? Math.min(now - low - EDGE, 0) : Math.max(now - high + EDGE, 0);
  return Math.round(SPEED * beyond);
}

/** How far to scroll in this frame. */
function pullOfEdges(pointer: PointerEvent, press: PointerEvent, drag: Drag): Point {
  if (!state.sheet || drag.hasTarget?.()) return { x: 0, y: 0 };
  const box = scroller().getBoundingClientRect();
  const right = box.left + scroller().clientWidth;
  const x = drag.staysInGrid ? 0 : scrollSpeed(pointer.clientX, press.clientX, right - state.sheet.width, right);
  const y = drag.crossesRows ? scrollSpeed(pointer.clientY, press.clientY, box.top + EDGE, box.bottom) : 0;
  return { x, y };
}

export function track(press: PointerEvent, startDrag: () => Drag | undefined, click: () => void): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const slop = press.pointerType === 'mouse' ? MOUSE_SLOP : TOUCH_SLOP;
  const zoom = state.sheet?.chart.zoom;
  /** A drag is measured in the pixels of the zoom that it began at. */
  const rescaled = () => state.sheet?.chart.zoom !== zoom;
  let drag: Drag | undefined;
  let latest = press;
  let travelled = false;
  /** When the edges last had no pull. */
  let restedAt = performance.now();

  const finish = (dropped: boolean) => {
    listening.abort();
    if (!drag) return;
    if (dropped) drag.move(latest);
    setDragging(false);
    drag.end(dropped);
  };
  // Once a frame: a mouse may report many times faster than the screen shows, and the chart may scroll under one that is still.
  const follow = () => {
    if (!drag || listening.signal.aborted) return;
    if (rescaled()) return finish(false);
    const { x, y } = pullOfEdges(latest, press, drag);
    if (!x && !y) restedAt = performance.now();
    else if (!drag.hasTarget || performance.now() - restedAt > LINGER_MS) scroller().scrollBy(x, y);
    drag.move(latest);
    requestAnimationFrame(follow);
  };
  const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void) => {
    addEventListener(type, (event) => {
      if (event.pointerId === press.pointerId) handle(event);
    }, options);
  };

  on('pointermove', (event) => {
    // A context menu can swallow the release, and the next click must not drop the bar.
    if (!event.buttons && event.pointerType === 'mouse') return finish(false);
    latest = event;
    if (travelled || Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < slop) return;
    travelled = true;
    drag = startDrag();
    if (!drag) return;
    // The pressed element may be redrawn under the pointer.
    document.body.setPointerCapture(press.pointerId);
    setDragging(true);
    requestAnimationFrame(follow);
  });
  on('pointerup', () => {
    finish(!rescaled());
    if (!travelled) click();
  });
  on('pointercancel', () => finish(false));
  addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || !drag) return;
    event.stopPropagation();
    finish(false);
  }, options);
}
