// What the shell says for itself. The words come from wasmview/page/words.go.
import { byId, debounced, flag, root } from './dom';

const words = JSON.parse(byId('words')?.textContent ?? '{}') as Record<string, { EN: string; FR: string }>;

export function say(key: string, ...values: (string | number)[]): string {
  const phrase = words[key]?.[root.lang === 'fr' ? 'FR' : 'EN'] ?? key;
  return phrase.replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}

export function show(id: string, text: string): void {
  const element = byId(id);
  if (element && element.textContent !== text) element.textContent = text;
}

/** Tells a screen reader. */
export const announce = (text: string): void => show('live', text);

const clearToast = debounced(() => show('toast', ''), 8000);

export function toast(text: string): void {
  show('toast', text);
  clearToast();
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const report = (error: unknown): void => toast(reasonOf(error));

/** Replaces the panel with a sentence and, if there is something to do about it, a button. */
export function notice(state: string, text: string, action?: { label: string; run: () => void }): void {
  flag('state', state);
  const box = byId('notice');
  box?.replaceChildren(Object.assign(document.createElement('p'), { textContent: text }));
  if (action) box?.append(Object.assign(document.createElement('button'), { textContent: action.label, onclick: action.run }));
}

/** Asks inside the view, since hosts forbid confirm(). */
export function confirmation(question: string): Promise<boolean> {
  const dialog = byId('confirmation');
  if (!(dialog instanceof HTMLDialogElement) || dialog.open) return Promise.resolve(false);
  show('question', question);
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === 'yes');
  });
}

export const answer = (yes: boolean): void => (byId('confirmation') as HTMLDialogElement | null)?.close(yes ? 'yes' : '');
