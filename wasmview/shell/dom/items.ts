// The things in the page that can be selected, and what the markup says about them.
import { around, find, findAll, withId } from './find';

/** Bars, brackets, cards, and the items of a server's panel. */
export const ITEM = '[data-id][role=button]';

export interface Names {
  label: string;
  /** The accessible name, with the dates. */
  description: string;
}

const lastRead = new Map<string, Names>();

/** In a grid with no bars, an item's row stands for it. */
export const elementOf = (id: string | undefined): HTMLElement | null => (id ? (find(ITEM + withId(id)) ?? find(`[data-layout=grid] .row${withId(id)}`)) : null);

export const idAround = (target: EventTarget | null, selector = '[data-id]'): string | undefined => around(target, selector)?.dataset.id;

/** What a button acts on: its own value, or else its row. */
export const valueOfButton = (button: HTMLElement): string | undefined => button.dataset.value ?? around(button, '.row')?.dataset.row;

/** The texts of a card or of a table's row. */
function contentOf(item: HTMLElement): string {
  const texts = findAll('span:not(:has(span),:empty)', item).map(({ textContent }) => textContent);
  return texts.join(' · ') || item.textContent;
}

/** An item that has scrolled out of the page keeps the names that were last read. */
export function namesOf(id: string, element = elementOf(id)): Names {
  if (element) {
    const description = element.ariaLabel ?? contentOf(element);
    const label = find('.label,[data-field=label]', element)?.textContent ?? description;
    lastRead.set(id, { label, description });
  }
  return lastRead.get(id) ?? { label: id, description: id };
}
