// Morphs the server's markup into place, so that the focus, the caret and a half-pressed button survive a redraw.
import { Idiomorph } from 'idiomorph';
import { findAll } from '../dom/find';
import { identityOf } from '../dom/focus';
import { draftOf } from './write';

/** Idiomorph pairs elements by ID. Without one, the card or field in use could be turned into its neighbour. */
function identify(draft: HTMLElement): void {
  const occurrences = new Map<string, number>();
  for (const element of findAll(':is([data-id],[data-do],[name],details):not([id])', draft)) {
    const identity = identityOf(element);
    const occurrence = (occurrences.get(identity) ?? 0) + 1;
    occurrences.set(identity, occurrence);
    element.id = `${draft.id}${identity}:${occurrence}`;
  }
}

/** A new value puts a field's caret at its end. A field that was selected whole must stay so, for the next key to replace it. */
function keepingCaret(change: () => void): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement) || field.selectionStart === null) {
    change();
    return;
  }
  const { value, selectionStart, selectionEnd } = field;
  change();
  if (field.value === value) return;
  const wasWhole = selectionStart === 0 && selectionEnd === value.length;
  field.setSelectionRange(selectionStart, wasWhole ? field.value.length : selectionEnd);
}

/** What the user has unfolded stays so. */
const callbacks = { beforeAttributeUpdated: (name: string) => name !== 'open' };

/** With `keepTyped`, the focused field keeps its text whatever the markup says. */
export function morph(part: HTMLElement, markup: string, keepTyped = false): void {
  const draft = draftOf(part, markup);
  identify(draft);
  keepingCaret(() => Idiomorph.morph(part, [...draft.childNodes], { morphStyle: 'innerHTML', ignoreActiveValue: keepTyped, callbacks }));
}
