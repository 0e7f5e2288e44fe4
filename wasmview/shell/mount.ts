// Puts what the Go core drew into the page, touching as little as it can.
import { byId, createSVG, find, findAll } from './dom';
import type { Parts, Stroke } from './protocol';

const alike = (a: Element, b: Element): boolean =>
  a.tagName === b.tagName && a.childNodes.length === b.childNodes.length && a.getAttribute('data-id') === b.getAttribute('data-id');

/** Makes each child equal to the one at the same place in a draft that has as many. */
function morphChildren(element: Element, draft: Element, inPlace: boolean): void {
  let [old, next] = [element.firstChild, draft.firstChild];
  while (old && next) {
    const oldAfter: ChildNode | null = old.nextSibling;
    const nextAfter: ChildNode | null = next.nextSibling;
    if (old instanceof Text && next instanceof Text) {
      if (old.data !== next.data) old.data = next.data;
    } else if (!old.isEqualNode(next)) {
      morph(old, next, inPlace);
    }
    old = oldAfter;
    next = nextAfter;
  }
}

function morph(element: ChildNode, draft: ChildNode, inPlace: boolean): void {
  if (!(inPlace && element instanceof Element && draft instanceof Element && alike(element, draft))) {
    element.replaceWith(draft);
    return;
  }
  const names = draft.getAttributeNames();
  for (const name of names) {
    const value = draft.getAttribute(name) ?? '';
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  for (const name of element.getAttributeNames()) if (!names.includes(name)) element.removeAttribute(name);
  morphChildren(element, draft, true);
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
  // A form shows what was typed into it, whatever its markup says.
  if (element.childNodes.length !== draft.childNodes.length || (!inPlace && find('input,select', element))) element.replaceChildren(...draft.childNodes);
  else morphChildren(element, draft, inPlace);
  if (!hadFocus || focused?.isConnected) return;
  const twin = (node: Element) => ['data-id', 'data-do', 'name'].every((key) => node.getAttribute(key) === focused?.getAttribute(key));
  findAll('[tabindex],button,input,select', element).find(twin)?.focus({ preventScroll: true });
}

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
