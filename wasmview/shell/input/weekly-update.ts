// Typing progress down a column of the update.
import { setTyping } from '../actions/details';
import { setField, undoOrRedo } from '../actions/edits';
import { keepRows, setStatusDate } from '../actions/weekly-update';
import { around, findAll } from '../dom/find';
import { state } from '../state/store';

const fieldOf = ({ target }: Event) => around(target, '#update input') as HTMLInputElement | null;

const isStatusDate = (field: HTMLInputElement): boolean => field.name === 'date';

function save(field: HTMLInputElement): void {
  const { name, value, dataset } = field;
  setTyping(false);
  if (isStatusDate(field)) setStatusDate(value.trim(), value);
  else setField(dataset.block ?? '', name, value);
}

/** Leaving a field is what saves it, so the last of a column is left and entered again. */
function step(field: HTMLInputElement, by: number): void {
  const column = findAll(`#update [name=${field.name}]`) as HTMLInputElement[];
  const next = column[column.indexOf(field) + by] ?? field;
  field.blur();
  next.focus();
  next.select();
}

/** Reports whether the key meant something. */
function onKey(field: HTMLInputElement, { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (key === 'Enter') {
    step(field, shiftKey ? -1 : 1);
  } else if (key === 'ArrowDown' || key === 'ArrowUp') {
    step(field, key === 'ArrowUp' ? -1 : 1);
  } else if (key === 'Escape') {
    field.value = field.defaultValue;
    field.select();
    setTyping(false);
  } else if ((ctrlKey || metaKey) && key.toLowerCase() === 'z' && !state.typing && !field.readOnly) {
    undoOrRedo(shiftKey ? 'redo' : 'undo');
  } else {
    return false;
  }
  return true;
}

export function listenToUpdate(): void {
  addEventListener('input', (event) => {
    if (fieldOf(event)) setTyping(true);
  });
  addEventListener('change', (event) => {
    const field = fieldOf(event);
    if (field) save(field);
  });
  addEventListener('focusin', (event) => {
    const field = fieldOf(event);
    field?.select();
    if (field && !isStatusDate(field)) keepRows();
  });
  addEventListener('keydown', (event) => {
    const field = fieldOf(event);
    if (field && !event.isComposing && onKey(field, event)) event.preventDefault();
  });
}
