// The root's flags and the state of buttons.
import { byId, find, findAll } from '../dom/find';
import { namesOf } from '../dom/items';
import { isInline, isLocal, lastSelected, shownRank } from '../state/derived';
import { state, whenChanged } from '../state/store';
import { revision } from './revision';
import { flag } from './write';

const flags = () => ({
  state: state.phase,
  panel: state.panel.name || undefined,
  editable: state.panel.editable,
  layout: state.view.layout ?? 'both',
  critical: Boolean(state.view.critical),
  only: Boolean(state.view.only),
  details: state.detailsOpen,
  dragging: state.dragging,
  pending: state.queue.length,
  verdict: state.deciding ? 'writing' : (state.verdict?.standing ?? ''),
  wasm: state.wasm,
});

export const paintFlags = whenChanged(() => Object.values(flags()), () => {
  for (const [name, value] of Object.entries(flags())) {
    if (value !== undefined) flag(name, value);
  }
});

const pressedButtons = () => ({
  critical: Boolean(state.view.critical),
  'fold-all': Boolean(state.view.folded?.startsWith('all')),
  fullscreen: !isInline(),
  details: state.detailsOpen,
});

const paintButtons = whenChanged(() => [state.page, state.context, state.view.layout, state.view.critical, state.view.folded, state.detailsOpen], () => {
  for (const [action, pressed] of Object.entries(pressedButtons())) {
    find(`:is(#toolbar,#foot) [data-do=${action}]`)?.setAttribute('aria-pressed', String(pressed));
  }
  for (const button of findAll('[data-do=layout]')) button.ariaPressed = String(button.dataset.value === (state.view.layout ?? 'both'));
});

const paintHistory = whenChanged(() => [state.page, state.history.undo.length > 0, state.history.redo.length > 0], () => {
  for (const [direction, ranks] of Object.entries(state.history)) {
    find(`[data-do=${direction}]`)?.setAttribute('aria-disabled', String(ranks.length === 0));
  }
});

/** Says what the markup on screen shows, and who drew it. */
const paintSource = whenChanged(() => [revision], () => {
  const name = byId('name')?.textContent;
  if (!state.page) return;
  flag('engine', isLocal() ? 'wasm' : 'server');
  flag('rank', shownRank());
  if (name && name !== document.title) document.title = name;
});

export function paintControls(): void {
  paintButtons();
  paintHistory();
  paintSource();
}

export const paintSlider = whenChanged(() => [state.step, revision], () => {
  const { step } = state;
  if (step === undefined) return;
  const slider = find('input[type=range]') as HTMLInputElement | null;
  if (!slider) return;
  for (const drawn of findAll('[data-step]')) drawn.hidden = drawn.dataset.step !== step;
  slider.value = step;
  slider.ariaValueText = namesOf(lastSelected() ?? '').description;
});
