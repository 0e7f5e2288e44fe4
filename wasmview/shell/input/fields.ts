// The page's fields: the details pane, the filter, a panel's slider and the file picker.
import { refreshDetails, setTyping } from '../actions/details';
import { setActionStatus, setField } from '../actions/edits';
import { correctImport, upload } from '../actions/importing';
import { setFilter } from '../actions/matches';
import { slideTo } from '../actions/selection';
import { around } from '../dom/find';
import { state } from '../state/store';

function onInput({ target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.type === 'range') slideTo(target.value);
  else if (target.id === 'filter') setFilter(target.value);
  else if (around(target, '#details')) setTyping(true);
}

function saveDetail({ name, value, dataset }: HTMLInputElement | HTMLSelectElement): void {
  setTyping(false);
  if (dataset.action) setActionStatus(dataset.action, value);
  else if (dataset.block) setField(dataset.block, name, value);
}

async function sendPicked(picker: HTMLInputElement): Promise<void> {
  const file = picker.files?.[0];
  if (!file) return;
  await upload(file);
  picker.value = ''; // so that the same file can be picked again once it is corrected
}

function onChange({ target }: Event): void {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  if (around(target, '#details')) saveDetail(target);
  else if (around(target, '#importer')) correctImport(target);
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
