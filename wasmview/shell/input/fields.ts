// The page's fields: the details pane, the filter, a panel's slider and the file picker.
import { typeCells } from '../actions/cells';
import { refreshDetails, setTyping } from '../actions/details';
import { setActionStatus } from '../actions/edits';
import { submitForm } from '../actions/forms';
import { correctImport, upload } from '../actions/importing';
import { setFilter } from '../actions/matches';
import { slideTo } from '../actions/selection';
import { answerOf, around, type Field, isTextField } from '../dom/find';
import { state } from '../state/store';

function onInput({ target }: Event): void {
  if (isTextField(target) && around(target, '#details')) setTyping(true);
  if (!(target instanceof HTMLInputElement)) return;
  if (target.type === 'range') slideTo(target.value);
  else if (target.id === 'filter') setFilter(target.value);
}

function saveDetail(field: Field): void {
  const { action, form } = field.dataset;
  const text = answerOf(field).trim();
  setTyping(false);
  if (action) setActionStatus(action, text);
  else if (form) submitForm(form, { [field.name]: text });
  else typeCells((state.details.items ?? []).map((item) => ({ item, column: field.name, text })));
}

async function sendPicked(picker: HTMLInputElement): Promise<void> {
  const file = picker.files?.[0];
  if (!file) return;
  await upload(file);
  picker.value = ''; // so that the same file can be picked again once it is corrected
}

function onChange({ target }: Event): void {
  if (around(target, '#details')) {
    saveDetail(target as Field);
    return;
  }
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  if (around(target, '#importer')) correctImport(target);
  else if (target instanceof HTMLInputElement) void sendPicked(target);
}

/** A field that is typed back to what it was reports no change, and may have missed a redraw meanwhile. */
function onFocusOut(): void {
  if (!state.typing || !document.hasFocus()) return;
  setTyping(false);
  void refreshDetails();
}

export function listenToFields(): void {
  addEventListener('input', onInput);
  addEventListener('change', onChange);
  addEventListener('focusout', onFocusOut);
}
