// Asks the user for something. The answer becomes state only once it is given.
import { byId, find } from '../dom/find';

/** The least widths of the text box over a cell and over a new block, and its distance from the window's edges, in pixels. */
const CELL_WIDTH = 130;
const NAME_WIDTH = 220;
const GAP = 4;

export const dialog = (id: 'confirmation' | 'files' | 'commands' | 'form') => byId(id) as HTMLDialogElement | null;

/** Asks inside the view, since hosts forbid confirm(). The button for yes says Delete, unless it is given other words. */
export function askToConfirm(question: string, yes?: string): Promise<boolean> {
  const box = dialog('confirmation');
  if (!box || box.open) return Promise.resolve(false);
  byId('question')?.replaceChildren(question);
  const button = find('[data-do=confirm]', box) as HTMLElement;
  button.dataset.usual ??= button.textContent;
  button.textContent = yes ?? button.dataset.usual;
  button.ariaLabel = null;
  button.title = '';
  box.returnValue = '';
  box.showModal();
  return new Promise((resolve) => {
    box.onclose = () => resolve(box.returnValue === 'yes');
  });
}

export const answerConfirmation = (yes: boolean): void => dialog('confirmation')?.close(yes ? 'yes' : '');

/** Lays a text box over an element. It resolves with nothing if the text is left as it was, or on Escape. */
export function askForText(over: Element, name: string, value: string): Promise<string | undefined> {
  const box = over.getBoundingClientRect();
  const input = Object.assign(document.createElement('input'), { id: 'editor', value, ariaLabel: name, placeholder: name });
  const width = Math.min(Math.max(box.width, value ? CELL_WIDTH : NAME_WIDTH), innerWidth - 2 * GAP);
  const left = Math.max(Math.min(box.left, innerWidth - width - GAP), GAP);
  input.style.cssText = `left:${left}px;top:${box.top + box.height / 2}px;width:${width}px`;
  byId('app')?.append(input);
  input.focus();
  input.select();
  return new Promise((resolve) => {
    const close = (keep: boolean) => {
      input.onblur = null;
      input.remove();
      resolve(keep && input.value !== value ? input.value : undefined);
    };
    input.onblur = () => close(true);
    input.onkeydown = (event) => {
      event.stopPropagation();
      if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      close(event.key === 'Enter');
    };
  });
}
