export const byId = (id: string): HTMLElement | null => document.getElementById(id);

export const find = (selector: string, within: ParentNode = document): HTMLElement | null => within.querySelector(selector);

export const findAll = (selector: string, within: ParentNode = document): HTMLElement[] => [...within.querySelectorAll<HTMLElement>(selector)];

export const around = (target: EventTarget | null, selector: string): HTMLElement | null =>
  target instanceof Element ? target.closest(selector) : null;

export const underPointer = ({ clientX, clientY }: MouseEvent): Element | null => document.elementFromPoint(clientX, clientY);

export const withId = (id: string): string => `[data-id="${CSS.escape(id)}"]`;

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const isTextField = (target: unknown): target is HTMLInputElement | HTMLTextAreaElement =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === 'text');

/** A box that is not ticked answers with nothing. */
export const answerOf = (field: Field): string => (field.matches('[type=checkbox]:not(:checked)') ? '' : field.value);
