import { byId, findAll, withId } from '../dom/find';
import { elementOf, namesOf } from '../dom/items';
import { lastSelected } from '../state/derived';
import { state, whenChanged } from '../state/store';
import { say } from '../state/words';
import { revision } from './revision';
import { flag, showText } from './write';

/** How far inside a bar's end the dot sits, in pixels. */
const KNOB_INSET = 14;

let marked: HTMLElement[] = [];

function markSelected(): void {
  for (const element of marked) {
    element.classList.remove('on');
    element.removeAttribute('aria-pressed');
  }
  marked = state.selection.flatMap((id) => findAll(`#stage ${withId(id)}`));
  for (const element of marked) {
    element.classList.add('on');
    if (element.role === 'button') element.ariaPressed = 'true';
    else if (state.view.layout !== 'grid') continue;
    namesOf(element.dataset.id ?? '', element); // read now, since it may scroll out of the page
  }
}

function describeSelected(): string {
  const last = lastSelected();
  if (state.selection.length > 1) return say('chosen', state.selection.length);
  return last ? namesOf(last).description : '';
}

export const paintSelection = whenChanged(() => [state.selection, revision], () => {
  markSelected();
  flag('chosen', state.selection.length > 1 ? 'many' : (lastSelected()?.[0] ?? 'none'));
  if (!state.sheet?.gesture) showText('chosen', describeSelected());
});

/** Puts the dot from which a link is drawn under the end of the hovered bar, or else of the selected one. It stays in sight along a long bar. */
export const paintKnob = whenChanged(() => [state.hovered, state.selection, revision, state.sheet?.scrollX], () => {
  const knob = byId('knob');
  if (!knob) return;
  const bar = elementOf(state.hovered ?? (state.selection.length === 1 ? lastSelected() : undefined));
  const tile = bar?.matches('.bar,.bracket') ? bar.parentElement : null;
  knob.toggleAttribute('hidden', !tile);
  if (!bar || !tile) return;
  const left = parseFloat(bar.style.left);
  const width = parseFloat(bar.style.width);
  const { scrollX = 0, width: inSight = 0 } = state.sheet ?? {};
  const lastInSight = Math.max(scrollX + inSight - 3 * KNOB_INSET, left + KNOB_INSET);
  knob.dataset.from = bar.dataset.id;
  knob.style.left = `${Math.min(left + width - Math.min(width / 2, KNOB_INSET), lastInSight)}px`;
  knob.style.top = `${parseFloat(tile.style.top) + parseFloat(bar.style.top)}px`;
});
