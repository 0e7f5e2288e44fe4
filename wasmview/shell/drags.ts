// What a drag on the chart does: move, resize, link or create.
import { around, createSVG, debounced } from './dom';
import { report } from './feedback';
import { createBlock, draftBar } from './fields';
import { mountParts } from './mount';
import type { Drag } from './pointer';
import { elementOf } from './selection';
import type { Sheet } from './sheet';
import { added } from './sketch';
import type { View } from './view';

/** How far into a bar its edge can be taken, in pixels. */
const GRIP = { mouse: 6, touch: 12 };
/** After a few previews that take longer than this, in milliseconds, the bar alone follows until the hand pauses. */
const SLOW_PREVIEW = 25;
/** The first few also compile the module's code. */
const SLOW_IN_A_ROW = 5;

/** A pointer's place on the timeline. */
export function placeOf(sheet: Sheet, { clientX, clientY }: MouseEvent): [x: number, y: number] {
  const { left, top } = sheet.timeline.getBoundingClientRect();
  return [Math.round(clientX - left), Math.round(clientY - top)];
}

/** The press was made when the chart was scrolled to `scrollX`. */
export function dragOnChart(view: View, press: PointerEvent, pressed: EventTarget | null, scrollX: number): Drag | undefined {
  const { sheet } = view;
  if (!sheet || !around(pressed, '#timeline,.tile') || around(pressed, '.row')) return undefined;
  const from = around(pressed, '#knob')?.dataset.from;
  const id = around(pressed, '.bar,.bracket')?.dataset.id;
  if (from) return drawLink(view, sheet, from, placeOf(sheet, press));
  if (press.pointerType === 'touch' && around(pressed, '.bar:not(.on) .beside')) return undefined;
  if (id) return dragBar(view, sheet, id, press, scrollX);
  return press.pointerType === 'mouse' ? drawBlock(view, sheet, placeOf(sheet, press)) : undefined;
}

function gripOf(bar: HTMLElement | null, press: PointerEvent, chosen: boolean): string {
  const touch = press.pointerType !== 'mouse';
  // A finger is too blunt to resize a bar that it has not first chosen.
  if (!bar?.matches('.bar:not(.milestone)') || (touch && !chosen)) return 'move';
  const { left, right, width } = bar.getBoundingClientRect();
  const grip = Math.min(touch ? GRIP.touch : GRIP.mouse, width / 4);
  if (press.clientX <= left + grip) return 'start';
  return press.clientX >= right - grip && press.clientX <= right + GRIP.mouse ? 'end' : 'move';
}

/** Gives a function that asks the server what a gesture would do, one question at a time. */
function hinter(view: View, sheet: Sheet): (gesture?: string) => void {
  let wanted: string | undefined;
  let asking = false;
  const ask = async () => {
    asking = true;
    for (let asked: string | undefined; wanted && wanted !== asked;) {
      asked = wanted;
      const { chart } = await view.server.frame({ ...sheet.question(asked), full: 1 });
      if (wanted) mountParts({ hint: chart?.parts.hint ?? '' });
    }
    asking = false;
  };
  return (gesture) => {
    wanted = gesture;
    if (!gesture) mountParts({ hint: '' });
    else if (!asking) ask().catch(report);
  };
}

function dragBar(view: View, sheet: Sheet, id: string, press: PointerEvent, scrollX: number): Drag {
  const { selection, edits } = view;
  const chosen = selection.ids.includes(id);
  const kind = gripOf(elementOf(id), press, chosen);
  const ids = kind === 'move' && chosen ? [id, ...selection.ids.filter((other) => other !== id)] : [id];
  const origin = sheet.chart.left + scrollX + press.clientX;
  const hint = hinter(view, sheet);
  let steps = 0;
  /** The steps of the preview that is on screen. */
  let previewed = 0;
  let slowPreviews = 0;
  let ended = false;
  const gesture = () => [kind, steps, ...ids].join(' ');
  const preview = () => {
    if (ended || !view.engine.local) return;
    const began = performance.now();
    edits.hold();
    previewed = steps;
    sheet.preview(gesture());
    slowPreviews = performance.now() - began > SLOW_PREVIEW ? slowPreviews + 1 : 0;
  };
  const previewAtPause = debounced(preview, 100);
  if (!chosen) selection.choose(id);
  return {
    move({ clientX }) {
      const now = Math.round(((sheet.chart.left + sheet.scroller.scrollLeft + clientX - origin) * 1000) / sheet.chart.snap);
      if (now === steps) return;
      steps = now;
      const { local } = view.engine;
      if (local && slowPreviews < SLOW_IN_A_ROW) return preview();
      if (!local && sheet.gesture) { // the module has failed in mid-drag
        previewed = 0;
        sheet.preview();
      }
      edits.hold(edits.sketchOf(kind, steps - previewed, ids));
      hint(local ? undefined : gesture());
      if (local) previewAtPause();
    },
    end(pointer) {
      const shown = sheet.gesture;
      ended = true;
      sheet.gesture = undefined;
      edits.hold();
      if (pointer && steps) edits.drag(kind, steps, ids);
      if (shown) sheet.preview();
      hint();
    },
  };
}

function drawLink(view: View, sheet: Sheet, from: string, [x, y]: [number, number]): Drag {
  const line = createSVG('path');
  const sketch = added('#drafts', line);
  let target: HTMLElement | null = null;
  line.setAttribute('class', 'link');
  view.edits.hold(sketch);
  return {
    move(pointer) {
      line.setAttribute('d', `M${x} ${y}L${placeOf(sheet, pointer).join(' ')}`);
      target?.classList.remove('target');
      target = around(document.elementFromPoint(pointer.clientX, pointer.clientY), '.bar,.bracket');
      if (target?.dataset.id === from) target = null;
      target?.classList.add('target');
    },
    end(pointer) {
      target?.classList.remove('target');
      view.edits.hold();
      if (pointer && target) view.edits.submit({ op: 'add_link', from, to: target.dataset.id }, sketch);
    },
  };
}

function drawBlock(view: View, sheet: Sheet, [x, y]: [number, number]): Drag {
  const draft = document.createElement('div');
  let to = x;
  view.edits.hold(added('#timeline', draft));
  return {
    move(pointer) {
      [to] = placeOf(sheet, pointer);
      draftBar(sheet, draft, x, to, y);
    },
    end(pointer) {
      view.edits.hold();
      if (pointer) createBlock(view, 'create', x, to, y);
    },
  };
}
