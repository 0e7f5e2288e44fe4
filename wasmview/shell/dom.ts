export const root = document.documentElement;

export const byId = (id: string): HTMLElement | null => document.getElementById(id);

export const find = (selector: string, within: ParentNode = document): HTMLElement | null => within.querySelector(selector);

export const findAll = (selector: string, within: ParentNode = document): HTMLElement[] => [...within.querySelectorAll<HTMLElement>(selector)];

export const around = (target: EventTarget | null, selector: string): HTMLElement | null =>
  target instanceof Element ? target.closest(selector) : null;

export const createSVG = <Tag extends 'svg' | 'path'>(tag: Tag) => document.createElementNS('http://www.w3.org/2000/svg', tag);

export const withId = (id: string): string => `[data-id="${CSS.escape(id)}"]`;

/** Sets one of the page's data attributes, sparing a style pass when it already holds. */
export function flag(name: string, value: string | number | boolean): void {
  if (root.dataset[name] !== String(value)) root.dataset[name] = String(value);
}

export function press(action: string, pressed: boolean): void {
  find(`[data-do=${action}]`)?.setAttribute('aria-pressed', String(pressed));
}

/** Runs an action once calls have stopped for a while. */
export function debounced(action: () => void, milliseconds: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}
