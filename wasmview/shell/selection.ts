import { byId, find, findAll, flag, withId } from './dom';
import { announce, say, show } from './feedback';
import type { View } from './view';

/** What can be chosen and focused: bars, brackets, a table's rows, cards, and the items of a server's panel. */
export const ITEM = '[data-id][role=button]';

export interface Chosen {
  id: string;
  label: string;
  /** Its accessible name, with its dates. */
  description: string;
}

export const elementOf = (id: string): HTMLElement | null => find(ITEM + withId(id));

/** The texts of a card or of a table's row. */
function contentOf(item: HTMLElement): string {
  const texts = findAll('span:not(:has(span),:empty)', item).map(({ textContent }) => textContent);
  return texts.join(' · ') || (item.textContent ?? '');
}

export class Selection {
  /** The last is the one that keys and the details pane act on. */
  items: Chosen[] = [];
  private marked: HTMLElement[] = [];
  private readonly view: View;

  constructor(view: View) {
    this.view = view;
  }

  get ids(): string[] {
    return this.items.map(({ id }) => id);
  }

  get last(): Chosen | undefined {
    return this.items.at(-1);
  }

  /** Chooses an item alone or, with `extend`, adds it to the others or takes it away. */
  choose(id: string, extend = false): void {
    const others = this.items.filter((item) => item.id !== id);
    const removed = extend && others.length < this.items.length;
    this.set(removed ? others : [...(extend ? others : []), { id, label: id, description: id }]);
  }

  set(items: Chosen[]): void {
    const same = items.map(({ id }) => id).join() === this.ids.join();
    this.items = same ? this.items : items;
    this.mark();
    if (same) return;
    if (items.length > 1) announce(say('chosen', items.length));
    this.view.selected();
  }

  /** Lets go of some items of a chart or, in any other panel, of those that are not in the page. */
  drop(ids = ''): void {
    const dropped = ids.split(' ');
    this.set(this.items.filter(({ id }) => (this.view.sheet ? !dropped.includes(id) : elementOf(id))));
  }

  /** Marks the chosen items in markup that may be new, and reads their names from it. */
  mark(): void {
    for (const element of this.marked) {
      element.classList.remove('on');
      element.removeAttribute('aria-pressed');
    }
    this.marked = this.items.flatMap((item) => findAll(`#stage ${withId(item.id)}`).map((element) => {
      element.classList.add('on');
      if (element.role !== 'button') return element;
      element.ariaPressed = 'true';
      item.description = element.ariaLabel ?? contentOf(element);
      item.label = find('.label,[data-field=label]', element)?.textContent ?? item.description;
      return element;
    }));
    flag('chosen', this.items.length > 1 ? 'many' : (this.last?.id[0] ?? 'none'));
    if (!this.view.sheet?.gesture) show('chosen', this.items.length > 1 ? say('chosen', this.items.length) : (this.last?.description ?? ''));
    this.offerKnob(this.items.length === 1 && this.last ? elementOf(this.last.id) : null);
  }

  /** Puts the dot from which a link is drawn under the end of a bar. */
  offerKnob(bar: HTMLElement | null): void {
    const knob = byId('knob');
    const offered = bar?.matches('.bar,.bracket') ?? false;
    if (!knob || (knob.hidden && !offered)) return;
    knob.hidden = !offered;
    if (!bar?.parentElement) return;
    const width = parseFloat(bar.style.width);
    knob.dataset.from = bar.dataset.id;
    knob.style.left = `${parseFloat(bar.style.left) + width - Math.min(width / 2, 14)}px`;
    knob.style.top = `${parseFloat(bar.parentElement.style.top) + parseFloat(bar.style.top)}px`;
  }
}
