// Shows an edit before any engine has drawn it, by nudging the markup that is there.
import { find, findAll, withId } from './dom';

/** Alters the page, and hands `undo` the way back from each alteration. */
export type Sketch = (undo: (step: () => void) => void) => void;

let steps: (() => void)[] = [];

/** Takes back the last sketches, and applies these in order. */
export function applySketches(sketches: (Sketch | undefined)[]): void {
  for (const step of steps.reverse()) step();
  steps = [];
  for (const sketch of sketches) sketch?.((step) => steps.push(step));
}

function restyled(selector: string, change: (style: CSSStyleDeclaration) => void): Sketch {
  return (undo) => {
    for (const { style } of findAll(selector)) {
      const before = style.cssText;
      undo(() => (style.cssText = before));
      change(style);
    }
  };
}

/** Moves the edges of some bars by pixels. */
export const shifted = (ids: string[], start: number, end: number): Sketch =>
  restyled(ids.map((id) => `#tiles ${withId(id)}`).join(), (style) => {
    const width = parseFloat(style.width);
    const growth = Math.max(end - start, Math.min(4 - width, 0));
    style.left = `${parseFloat(style.left) + (start ? end - growth : 0)}px`;
    style.width = `${width + growth}px`;
  });

export const hidden = (ids: string[]): Sketch => restyled(ids.map(withId).join(), (style) => (style.visibility = 'hidden'));

/** Shows a typed value in the grid and, for a label or progress, on the bar. */
export function typed(id: string, field: string, value: string): Sketch {
  const texts = `.row${withId(id)} [data-field=${field}]${field === 'label' ? `,.bar${withId(id)} .label` : ''}`;
  return (undo) => {
    if (field === 'progress') restyled(`.bar${withId(id)}`, (style) => style.setProperty('--p', `${parseInt(value, 10)}%`))(undo);
    for (const element of findAll(texts)) {
      const before = element.textContent;
      undo(() => (element.textContent = before));
      element.textContent = value;
    }
  };
}

export const added = (parent: string, element: Element): Sketch => (undo) => {
  find(parent)?.append(element);
  undo(() => element.remove());
};

export const movedCard = (id: string, status: string): Sketch => (undo) => {
  const card = find(`.card${withId(id)}`);
  const list = find(`.column[data-status=${status}] .cards`);
  if (!card || !list) return;
  const { parentNode, nextSibling } = card;
  const put = (parent: Node | null, before: Node | null) => {
    const focused = document.activeElement === card;
    parent?.insertBefore(card, before);
    if (focused) card.focus({ preventScroll: true });
  };
  put(list, list.firstChild);
  undo(() => card.isConnected && put(parentNode, nextSibling));
};
