// The markup that the server draws whole: the page and a panel's body.
import { byId } from '../dom/find';
import type { Parts } from '../protocol';
import { state, whenChanged } from '../state/store';
import { morph } from './morph';
import { beginRevision } from './revision';
import { showText } from './write';

const mountedMarkup = new WeakMap<Element, string>();

/** Mounts the parts that differ from what their elements were last given. */
export function mountParts(parts: Parts, mount: (element: HTMLElement, markup: string) => void): void {
  for (const [id, markup] of Object.entries(parts)) {
    const element = byId(id);
    if (!element || (mountedMarkup.get(element) ?? '') === markup) continue;
    mountedMarkup.set(element, markup);
    mount(element, markup);
  }
}

/** Another page starts afresh: no dialog or scroll position of the last one is kept. */
export const paintPage = whenChanged(() => [state.page], () => {
  const { markup = '', css } = state.page ?? {};
  beginRevision();
  if (css) showText('style', css);
  (byId('app') as HTMLElement).innerHTML = markup;
});

export const paintParts = whenChanged(() => [state.parts], () => {
  beginRevision();
  mountParts(state.parts, (element, markup) => morph(element, markup, state.typing));
});
