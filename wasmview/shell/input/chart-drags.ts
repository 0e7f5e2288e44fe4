// What a drag on the chart does: move, resize, link or create.
import { addLink, hold } from '../actions/edits';
import { takeBars } from '../actions/preview';
import { select } from '../actions/selection';
import { placeOf, scroller } from '../dom/chart';
import { around, underPointer } from '../dom/find';
import { elementOf, idAround } from '../dom/items';
import { ledBy } from '../state/ids';
import type { Sheet } from '../state/sheet';
import type { Point, Shift } from '../state/sketch';
import { state } from '../state/store';
import { confirmActuals } from './actuals';
import type { Drag } from './drag';
import { createBlock } from './items';

/** How far into a bar its edge can be taken, in pixels. */
const MOUSE_GRIP = 6;
const TOUCH_GRIP = 12;

export const BAR = '.bar,.bracket';

/** `sheet` is as it was at the press. */
export function dragOnChart(press: PointerEvent, pressed: EventTarget | null, sheet: Sheet): Drag | undefined {
  if (!around(pressed, '#timeline,.tile') || around(pressed, '.row')) return undefined;
  const linkFrom = around(pressed, '#knob')?.dataset.from;
  const id = idAround(pressed, BAR);
  if (linkFrom) return drawLink(linkFrom, placeOf(press));
  if (press.pointerType === 'touch' && around(pressed, '.bar:not(.on) .beside')) return undefined;
  if (id) return dragBar(id, press, sheet);
  return press.pointerType === 'mouse' ? drawBlock(placeOf(press)) : undefined;
}

function gripOf(bar: HTMLElement | null, press: PointerEvent, selected: boolean): Shift['kind'] {
  const touch = press.pointerType !== 'mouse';
  // A finger is too blunt to resize a bar that it has not first selected.
  if (!bar?.matches('.bar:not(.milestone)') || (touch && !selected)) return 'move';
  const { left, right, width } = bar.getBoundingClientRect();
  const grip = Math.min(touch ? TOUCH_GRIP : MOUSE_GRIP, width / 4);
  if (press.clientX <= left + grip) return 'start';
  return press.clientX >= right - grip && press.clientX <= right + MOUSE_GRIP ? 'end' : 'move';
}

function dragBar(id: string, press: PointerEvent, atPress: Sheet): Drag {
  const selected = state.selection.includes(id);
  const kind = gripOf(elementOf(id), press, selected);
  const ids = kind === 'move' && selected ? ledBy(id, state.selection) : [id];
  const bars = takeBars(kind, ids);
  let steps = 0;
  const origin = atPress.chart.left + atPress.scrollX + press.clientX;
  if (!selected) select([id]);
  return {
    move({ clientX }) {
      const chart = state.sheet?.chart;
      if (!chart) return;
      const pixels = chart.left + scroller().scrollLeft + clientX - origin;
      steps = Math.round((pixels * 1000) / chart.snap);
      bars.moveTo(steps);
    },
    end(dropped) {
      if (dropped && steps !== 0) confirmActuals({ kind, ids }, bars.release);
      else bars.release(false);
    },
  };
}

function drawLink(source: string, from: Point): Drag {
  let to = from;
  let target: string | undefined;
  return {
    crossesRows: true,
    hasTarget: () => target !== undefined,
    move(pointer) {
      const bar = idAround(underPointer(pointer), BAR);
      to = placeOf(pointer);
      target = bar === source ? undefined : bar;
      hold({ kind: 'link', from, to, target });
    },
    end(dropped) {
      hold();
      if (dropped && target) addLink(source, target, { kind: 'link', from, to });
    },
  };
}

function drawBlock({ x: from, y }: Point): Drag {
  let to = from;
  return {
    move(pointer) {
      to = placeOf(pointer).x;
      hold({ kind: 'draft', from, to, y });
    },
    end(dropped) {
      hold();
      if (dropped) void createBlock(from, to, y);
    },
  };
}
