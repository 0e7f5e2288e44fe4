import type { Parts, Stroke } from './protocol';

export const root = document.documentElement;

export const byId = (id: string): HTMLElement | null => document.getElementById(id);

export const find = (selector: string, within: ParentNode = document): HTMLElement | null => within.querySelector(selector);

export const findAll = (selector: string, within: ParentNode = document): HTMLElement[] => [...within.querySelectorAll<HTMLElement>(selector)];

export const around = (target: EventTarget | null, selector: string): HTMLElement | null =>
  target instanceof Element ? target.closest(selector) : null;

export const withId = (id: string): string => `[data-id="${CSS.escape(id)}"]`;

/** Sets one of the page's data attributes, sparing a style pass when it already holds. */
export function flag(name: string, value: string | number | boolean): void {
  if (root.dataset[name] !== String(value)) root.dataset[name] = String(value);
}

export function press(action: string, pressed: boolean): void {
  find(`[data-do=${action}]`)?.setAttribute('aria-pressed', String(pressed));
}

const alike = (a: Element, b: Element): boolean =>
  a.tagName === b.tagName && a.childNodes.length === b.childNodes.length && a.getAttribute('data-id') === b.getAttribute('data-id');

/** Makes a node equal to another. */
function morph(old: ChildNode, next: ChildNode, inPlace: boolean): void {
  if (old.isEqualNode(next)) return;
  if (!inPlace || !(old instanceof Element && next instanceof Element && alike(old, next))) {
    old.replaceWith(next);
    return;
  }
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const name of next.getAttributeNames()) {
    const value = next.getAttribute(name) ?? '';
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const olds = [...old.childNodes];
  for (const [i, child] of [...next.childNodes].entries()) morph(olds[i] as ChildNode, child, inPlace);
}

/**
 * Replaces the children that differ from some markup or, `inPlace`, alters those that are still the same item.
 * The focus goes to whatever takes the place of what held it.
 */
export function fill(element: Element, html: string, inPlace = false): void {
  if (!element.firstChild) {
    element.innerHTML = html;
    return;
  }
  const focused = document.activeElement;
  const hadFocus = element.contains(focused);
  const draft = element.cloneNode() as Element;
  draft.innerHTML = html;
  const [olds, news] = [[...element.childNodes], [...draft.childNodes]];
  // A form shows what was typed into it, whatever its markup says.
  if (olds.length !== news.length || find('input,select', element)) element.replaceChildren(...news);
  else for (const [i, node] of news.entries()) morph(olds[i] as ChildNode, node, inPlace);
  if (!hadFocus || focused?.isConnected) return;
  const twin = (node: Element) => ['data-id', 'data-do', 'name'].every((key) => node.getAttribute(key) === focused?.getAttribute(key));
  findAll('[tabindex],button,input,select', element).find(twin)?.focus({ preventScroll: true });
}

export const createSVG = <Tag extends 'svg' | 'path'>(tag: Tag) => document.createElementNS('http://www.w3.org/2000/svg', tag);

/** Makes some paths an SVG element's children, touching only those that differ. */
export function stroke(svg: Element, strokes: Stroke[]): void {
  let path = svg.firstElementChild;
  for (const [className, data] of strokes) {
    path ??= svg.appendChild(createSVG('path'));
    if (path.getAttribute('class') !== className) path.setAttribute('class', className);
    if (path.getAttribute('d') !== data) path.setAttribute('d', data);
    path = path.nextElementSibling;
  }
  while (svg.childElementCount > strokes.length) svg.lastElementChild?.remove();
}

const mounted = new WeakMap<Element, string>();

/** Mounts the parts that changed. They come from the Go core's escaping writer. */
export function mountParts(parts: Parts = {}): void {
  for (const [id, html] of Object.entries(parts)) {
    const element = byId(id);
    if (element && mounted.get(element) !== html) {
      mounted.set(element, html);
      fill(element, html);
    }
  }
}

/** Makes the next mountParts replace a part that the shell has altered. */
export function forgetPart(id: string): void {
  const element = byId(id);
  if (element) mounted.delete(element);
}

/** Runs an action once calls have stopped for a while. */
export function debounced(action: () => void, milliseconds: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}
