// The command search and the context menu. They are one list, of which the menu shows a part beside the pointer.
import { report } from '../actions/feedback';
import { fetchCommands } from '../actions/forms';
import { select } from '../actions/selection';
import { around, byId, find, findAll } from '../dom/find';
import { focus } from '../dom/focus';
import { elementOf, ITEM, idAround } from '../dom/items';
import { lastSelected } from '../state/derived';
import type { Point } from '../state/sketch';
import { state } from '../state/store';
import { dialog } from './dialogs';

const LONG_PRESS_MS = 550;
/** How far a finger may stray during a long press, in pixels. */
const STRAY = 8;

/** Resolves once the list that was last asked for is in the page. */
let arrival = Promise.resolve();
let latestQuestion = 0;
/** False while the press that opened the menu lasts, so that its end chooses nothing. */
let pressedSinceOpening = false;

const searchField = () => byId('command-search') as HTMLInputElement;

const offered = () => findAll('#offers>:not([hidden])');

const current = () => find('#offers>[aria-selected=true]');

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function point(at: HTMLElement | undefined): void {
  current()?.removeAttribute('aria-selected');
  at?.setAttribute('aria-selected', 'true');
  at?.scrollIntoView({ block: 'nearest' });
  for (const owner of [searchField(), byId('offers')]) owner?.setAttribute('aria-activedescendant', at?.id ?? '');
}

function narrow(): void {
  const isMenu = dialog('commands')?.matches('.menu');
  const words = plain(searchField().value).split(' ');
  const fits = (text: string) => words.every((word) => plain(text).includes(word));
  for (const offer of findAll('#offers>*')) {
    const isFound = offer.dataset.do !== 'commands' && fits(offer.textContent + (offer.dataset.asks ?? ''));
    offer.hidden = isMenu ? !offer.matches('.near') : !isFound;
  }
  // A command's own name counts for more than what its form asks.
  point(offered().find((offer) => fits(offer.textContent)) ?? offered()[0]);
}

async function fill(): Promise<void> {
  const question = ++latestQuestion;
  const markup = await fetchCommands().catch(report);
  const list = byId('offers');
  if (question !== latestQuestion || !list) return;
  if (!markup) return dialog('commands')?.close();
  list.innerHTML = markup;
  narrow();
}

/** Opens the search or, given a place, the menu. */
export function openCommands(at?: Point): void {
  const box = dialog('commands');
  if (!box || find('dialog[open]')) return;
  box.classList.toggle('menu', Boolean(at));
  box.style.cssText = at ? `--x:${Math.max(at.x, 0)}px;--y:${Math.max(at.y, 0)}px` : '';
  searchField().value = '';
  byId('offers')?.replaceChildren();
  point(undefined);
  pressedSinceOpening = false;
  box.showModal();
  (at ? byId('offers') : searchField())?.focus();
  arrival = fill();
}

function rowAt(y: number): HTMLElement | undefined {
  return findAll('#cells .row').find((row) => row.getBoundingClientRect().top <= y && y < row.getBoundingClientRect().bottom);
}

/** The menu is about the selection if the pointer is on it, and otherwise about the bar or the row that is there. */
function openMenuOn(target: EventTarget | null, { clientX, clientY }: MouseEvent): void {
  const id = idAround(target) ?? rowAt(clientY)?.dataset.id;
  if (!id) select([]);
  else if (!state.selection.includes(id)) select([id]);
  if (around(target, ITEM)) focus(elementOf(id));
  openCommands({ x: clientX + 2, y: clientY + 2 });
}

function openMenuByKey(): void {
  const box = (find('#cells .on') ?? elementOf(lastSelected()) ?? byId('scroller'))?.getBoundingClientRect();
  if (box) openCommands({ x: box.left + 40, y: box.top + 24 });
}

const hasMenu = (target: EventTarget | null): boolean => Boolean(dialog('commands') && around(target, '#scroller') && !around(target, 'input'));

function onContextMenu(event: MouseEvent): void {
  const isOpen = dialog('commands')?.matches('[open].menu');
  if (!isOpen && !hasMenu(event.target)) return;
  event.preventDefault();
  if (!isOpen && !state.dragging) openMenuOn(event.target, event);
}

/** Safari has no event for a long press. */
function awaitLongPress(press: PointerEvent): void {
  const { target, pointerId } = press;
  const waiting = new AbortController();
  const options = { signal: waiting.signal };
  const timer = setTimeout(() => {
    dispatchEvent(new PointerEvent('pointercancel', { pointerId })); // so that it is no longer a tap or a drag
    openMenuOn(target, press);
  }, LONG_PRESS_MS);
  const giveUp = () => {
    clearTimeout(timer);
    waiting.abort();
  };
  addEventListener('pointerup', giveUp, options);
  addEventListener('pointercancel', giveUp, options);
  addEventListener('pointermove', ({ clientX, clientY }) => {
    if (Math.hypot(clientX - press.clientX, clientY - press.clientY) > STRAY) giveUp();
  }, options);
}

/** Keys typed before the list has come count once it has. */
async function onKeyInList(key: string): Promise<void> {
  await arrival;
  if (!dialog('commands')?.open) return;
  if (key === 'Enter') {
    current()?.click();
    return;
  }
  const offers = offered();
  const next = offers.indexOf(current() as HTMLElement) + (key === 'ArrowUp' ? -1 : 1);
  point(offers.at(next % offers.length));
}

/** Reports whether the key is spent. */
function onKey({ key, target, ctrlKey, metaKey, shiftKey, isComposing }: KeyboardEvent): boolean {
  if (!dialog('commands') || isComposing) return false;
  if ((ctrlKey || metaKey) && key.toLowerCase() === 'k') openCommands();
  else if ((key === 'ContextMenu' || (key === 'F10' && shiftKey)) && hasMenu(target)) openMenuByKey();
  else if (around(target, '#commands') && ['Enter', 'ArrowUp', 'ArrowDown'].includes(key)) void onKeyInList(key);
  else return false;
  return true;
}

/** Closes the list before the button's action runs, which then finds the focus where it was. */
function onClick(event: MouseEvent): void {
  const box = dialog('commands');
  if (!box || !around(event.target, '#commands')) return;
  if (!pressedSinceOpening && event.detail > 0) event.stopPropagation();
  else if (event.target === box || around(event.target, '[data-do]')) box.close();
}

export function listenToCommands(): void {
  addEventListener('contextmenu', onContextMenu);
  addEventListener('click', onClick, { capture: true });
  addEventListener('input', ({ target }) => {
    if (target === searchField()) narrow();
  });
  addEventListener('pointerdown', (press) => {
    pressedSinceOpening = true;
    if (press.pointerType === 'touch' && press.isPrimary && hasMenu(press.target)) awaitLongPress(press);
  });
  addEventListener('keydown', (event) => {
    if (!onKey(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, { capture: true });
}
