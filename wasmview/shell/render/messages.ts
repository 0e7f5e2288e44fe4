// The shell's own sentences.
import { byId } from '../dom/find';
import { state, whenChanged } from '../state/store';
import { say } from '../state/words';
import { create, showText } from './write';

export const paintMessages = whenChanged(() => [state.toast, state.announcement], () => {
  showText('toast', state.toast);
  showText('live', state.announcement);
});

export const paintNotice = whenChanged(() => [state.notice], () => {
  const { text, link } = state.notice;
  byId('notice')?.replaceChildren(create('p', '', text));
  if (!link) return;
  const button = create('button', '', say('openInBrowser'));
  button.dataset.do = 'open';
  button.dataset.value = link;
  byId('notice')?.append(button);
});

export const paintTransfer = whenChanged(() => [state.transfer], () => {
  showText('transfer', state.transfer.text);
});
