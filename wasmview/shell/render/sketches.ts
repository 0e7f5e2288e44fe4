// Shows edits before any engine has drawn them, by altering the markup that is there.
import { barsWith, runOf } from '../dom/chart';
import { find, findAll, withId } from '../dom/find';
import { type Run, type Shifted, type Sketch, shiftedRun } from '../state/sketch';
import { state, whenChanged } from '../state/store';
import { onUndo, revision, undoAlterations } from './revision';
import { showColumnMoving, showIndented, showMoving, showNewRow, showTyped } from './row-sketches';
import { create, createSVG } from './write';

type SketchOf<Kind> = Extract<Sketch, { kind: Kind }>;

function restyle(selector: string, change: (element: HTMLElement) => void): void {
  for (const element of findAll(selector)) {
    const { style } = element;
    const before = style.cssText;
    onUndo(() => {
      style.cssText = before;
    });
    change(element);
  }
}

function addClass(selector: string, name: string): void {
  for (const { classList } of findAll(selector)) {
    classList.add(name);
    onUndo(() => classList.remove(name));
  }
}

function append(parent: string, element: Element): void {
  find(parent)?.append(element);
  onUndo(() => element.remove());
}

/** Where a sketch puts a bar on the timeline. */
function sketchedRun(bar: HTMLElement, sketch: Shifted): Run | undefined {
  const chart = state.sheet?.chart;
  if (!chart || sketch.at?.zoom !== chart.zoom) return shiftedRun(runOf(bar), sketch);
  const run = sketch.at.runs.get(bar.dataset.id ?? '');
  return run && { left: run.left - chart.left, width: run.width };
}

function shiftEdges(sketch: Shifted): void {
  restyle(barsWith(sketch.ids), (bar) => {
    const run = sketchedRun(bar, sketch);
    if (!run) return;
    bar.style.left = `${run.left}px`;
    bar.style.width = `${run.width}px`;
  });
}

function hide({ ids }: SketchOf<'deleted'>): void {
  restyle(ids.map(withId).join(), ({ style }) => style.setProperty('visibility', 'hidden'));
}

function outlineBlock({ from, to, y, label }: SketchOf<'draft'>): void {
  const draft = create('div', 'draft', label);
  const top = y - (y % (state.sheet?.chart.row ?? 1));
  draft.style.cssText = `left:${Math.min(from, to)}px;width:${Math.abs(to - from)}px;top:${top}px`;
  append('#timeline', draft);
}

function drawLink({ from, to, target }: SketchOf<'link'>): void {
  const line = createSVG('path');
  line.setAttribute('class', 'link');
  line.setAttribute('d', `M${from.x} ${from.y}L${to.x} ${to.y}`);
  append('#drafts', line);
  if (target) addClass(`#tiles ${withId(target)}`, 'target');
}

/** A copy follows the pointer, so that the board can be redrawn under it. */
function liftCard({ id, at, width, status }: SketchOf<'lifted'>): void {
  const card = `.card${withId(id)}`;
  const copy = find(card)?.cloneNode(true);
  if (!(copy instanceof HTMLElement)) return;
  copy.removeAttribute('id');
  copy.removeAttribute('data-id');
  copy.classList.add('lifted');
  copy.style.cssText += `;left:${at.x}px;top:${at.y}px;width:${width}px`;
  append('body', copy);
  addClass(card, 'left');
  if (status) addClass(`.column[data-status=${status}]`, 'target');
}

function dropCard({ id, status }: SketchOf<'dropped'>): void {
  const card = find(`.card${withId(id)}`);
  const list = find(`.column[data-status=${status}] .cards`);
  if (!card || !list) return;
  const { parentNode, nextSibling } = card;
  list.prepend(card);
  onUndo(() => parentNode?.insertBefore(card, nextSibling));
}

function apply(sketch: Sketch): void {
  switch (sketch.kind) {
    case 'shifted':
      shiftEdges(sketch);
      break;
    case 'deleted':
      hide(sketch);
      break;
    case 'typed':
      showTyped(sketch.cells);
      break;
    case 'row':
      showNewRow(sketch.row);
      break;
    case 'indented':
      showIndented(sketch);
      break;
    case 'moving':
      showMoving(sketch);
      break;
    case 'column':
      showColumnMoving(sketch);
      break;
    case 'draft':
      outlineBlock(sketch);
      break;
    case 'link':
      drawLink(sketch);
      break;
    case 'lifted':
      liftCard(sketch);
      break;
    case 'dropped':
      dropCard(sketch);
      break;
    default:
      sketch satisfies never;
  }
}

export const paintSketches = whenChanged(() => [state.queue, state.held, state.newRow, revision], () => {
  undoAlterations();
  for (const { sketch } of state.queue) {
    if (sketch) apply(sketch);
  }
  if (state.newRow) showNewRow(state.newRow);
  if (state.held) apply(state.held);
});
