// The dialog in which a command is filled in. The server draws it, and reads its answers.
import { reasonOf, report } from '../actions/feedback';
import { fetchForm, fetchSuggestions, submitForm } from '../actions/forms';
import { scroller } from '../dom/chart';
import { answerOf, around, byId, type Field, find } from '../dom/find';
import { focus, focusIsLost } from '../dom/focus';
import { elementOf } from '../dom/items';
import { lastSelected } from '../state/derived';
import { debounced } from '../timing';
import { dialog } from './dialogs';

type Answers = Record<string, string>;

/** The form in the dialog, with the answers that it opened on. */
let shown: { address: string; opening: Answers } | undefined;

/** Boxes that share a name give one list. */
function answersIn(box: HTMLElement): Answers {
  const answers: Answers = {};
  for (const field of box.querySelectorAll<Field>('[name]')) {
    answers[field.name] = [answers[field.name], answerOf(field)].filter(Boolean).join(',');
  }
  return answers;
}

async function openForm(address: string): Promise<void> {
  const box = dialog('form');
  if (!box || box.open) return;
  const form = { address, opening: {} };
  shown = form;
  box.replaceChildren();
  box.ariaBusy = 'true';
  box.showModal();
  const markup = await fetchForm(address).catch(report);
  if (shown !== form || !box.open) return;
  if (!markup) return box.close();
  box.innerHTML = markup;
  box.ariaBusy = null;
  form.opening = answersIn(box);
  const first = find('input[required][value=""]:not([data-among])', box) ?? find('header+.fields [name]', box) ?? find('[data-do=send-form]', box);
  first?.focus();
  if (first instanceof HTMLInputElement) first.select();
}

function sendForm(): void {
  const box = dialog('form');
  const form = shown;
  if (!box || !form || box.ariaBusy) return;
  const isStillOpen = () => shown === form && box.open;
  const written = () => {
    if (isStillOpen()) box.close();
    if (focusIsLost()) focus(elementOf(lastSelected()) ?? scroller());
  };
  const refused = (error: unknown) => {
    if (!isStillOpen()) return report(error);
    box.ariaBusy = null;
    byId('refusal')?.replaceChildren(reasonOf(error));
    return undefined;
  };
  // What was left as it opened is not written, so that someone else's change to it stands.
  const onlyChanges = find('[data-updates]', box);
  const answers = Object.entries(answersIn(box)).filter(([name, answer]) => !onlyChanges || answer !== form.opening[name]);
  box.ariaBusy = 'true';
  byId('refusal')?.replaceChildren();
  submitForm(form.address, Object.fromEntries(answers), written, refused);
}

export const FORM_BUTTONS = {
  form: openForm,
  'send-form': sendForm,
  'close-form': () => dialog('form')?.close(),
  /** For a form that asks nothing. */
  'send-empty': (address: string) => submitForm(address, {}),
};

async function suggest(): Promise<void> {
  const field = document.activeElement;
  if (!shown || !(field instanceof HTMLInputElement) || !field.list) return;
  const { list, name, value, dataset } = field;
  const among = find(`#form [name="${dataset.among}"]`) as Field | null;
  const markup = await fetchSuggestions(shown.address, name, value, among?.value);
  if (field.value === value) list.innerHTML = markup;
}

const suggestLater = debounced(() => void suggest().catch(report), 150);

export function listenToForms(): void {
  addEventListener('input', ({ target }) => {
    if (around(target, '#form [list]')) suggestLater();
  });
  addEventListener('focusin', ({ target }) => {
    if (around(target, '#form [data-among]')) suggestLater();
  });
  // A host's sandbox forbids the form element's own submission.
  addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing || !around(event.target, '#form :is(input,select)')) return;
    event.preventDefault();
    sendForm();
  });
}
