import { around, findAll } from './dom';
import { announce } from './feedback';
import type { Drag } from './pointer';
import { movedCard } from './sketch';
import type { View } from './view';

function moveCard(view: View, card: HTMLElement, column: HTMLElement | null | undefined): void {
  const [action, status] = [card.dataset.id, column?.dataset.status];
  if (!action || !status || status === around(card, '.column')?.dataset.status) return;
  announce(column?.ariaLabel ?? '');
  view.edits.submit({ op: 'set_action_status', action, status }, movedCard(action, status));
}

/** Moves a card to the column before or after its own. */
export function stepCard(view: View, card: HTMLElement, step: number): void {
  const columns = findAll('.column');
  moveCard(view, card, columns[columns.findIndex((column) => column.contains(card)) + step]);
}

export function dragCard(view: View, press: PointerEvent): Drag | undefined {
  const card = around(press.target, '.card');
  if (!card) return undefined;
  // A copy follows the pointer, so that the board can be redrawn under it.
  const copy = card.cloneNode(true) as HTMLElement;
  const { left, top, width } = card.getBoundingClientRect();
  let over: HTMLElement | undefined;
  copy.removeAttribute('data-id');
  copy.classList.add('lifted');
  copy.style.cssText += `;left:${left}px;top:${top}px;width:${width}px`;
  document.body.append(copy);
  card.classList.add('left');
  return {
    move({ clientX, clientY }) {
      copy.style.translate = `${clientX - press.clientX}px ${clientY - press.clientY}px`;
      over?.classList.remove('target');
      over = around(document.elementFromPoint(clientX, clientY), '.column') ?? undefined;
      over?.classList.add('target');
    },
    end(pointer) {
      copy.remove();
      card.classList.remove('left');
      over?.classList.remove('target');
      if (pointer) moveCard(view, card, over);
    },
  };
}
