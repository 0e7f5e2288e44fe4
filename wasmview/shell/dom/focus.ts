import { findAll } from './find';
import { valueOfButton } from './items';

/** The grid takes the focus for its rows. */
export function focus(element: HTMLElement | null | undefined): void {
  (element?.closest<HTMLElement>('#table') ?? element)?.focus({ preventScroll: true });
}

export const focusIsLost = (): boolean => document.activeElement === document.body;

/** Tells an item, a field or a button from the others, and stays the same when it is drawn again. */
export function identityOf(element: HTMLElement): string {
  const { id, form, do: action } = element.dataset;
  return [element.id, id, form, element.getAttribute('name'), action, action && valueOfButton(element)].join(':');
}

/** Changes the page. If that takes away what had the focus, the focus goes to its new self. */
export function keepingFocus(change: () => void): void {
  const focused = document.activeElement;
  change();
  if (focused === document.activeElement || !focusIsLost() || !(focused instanceof HTMLElement)) return;
  const identity = identityOf(focused);
  focus(findAll('[tabindex],button,input,select,textarea').find((element) => identityOf(element) === identity));
}
