// Says whether the user's edits are saved.
import { byId } from '../dom/find';
import { savingStatus } from '../state/derived';
import { state, whenChanged } from '../state/store';
import { say } from '../state/words';
import { create, showText } from './write';

const paintStatus = whenChanged(() => [state.page, savingStatus()], () => {
  const status = savingStatus();
  const chip = byId('saving') as HTMLButtonElement | null;
  if (!chip || !status) return;
  chip.hidden = false;
  chip.dataset.status = status;
  chip.disabled = status !== 'Unsaved';
  showText('saving', say(`status${status}`));
});

function button(action: string, label: string): HTMLElement {
  const element = create('button', '', label);
  element.dataset.do = action;
  return element;
}

const paintStall = whenChanged(() => [state.saving.stalled, state.closed], () => {
  const { stalled } = state.saving;
  if (!stalled || state.closed) byId('stalled')?.replaceChildren();
  else byId('stalled')?.replaceChildren(create('p', '', say('stalled', stalled)), button('try-again', say('tryAgain')), button('give-up', say('giveUp')));
});

export function paintSaving(): void {
  paintStatus();
  paintStall();
}
