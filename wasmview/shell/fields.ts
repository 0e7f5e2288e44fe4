// Typing: in the grid, in the details pane, and the label of a new block.
import { around, byId, find, withId } from './dom';
import { report, say, toast } from './feedback';
import type { Arguments } from './host';
import type { Command } from './protocol';
import { elementOf } from './selection';
import type { Sheet } from './sheet';
import { added, typed } from './sketch';
import type { View } from './view';

function commandFor(block: string, field: string, value: string): Command | undefined {
  switch (field) {
    case 'label':
      return { op: 'update_block', block, label: value };
    case 'progress':
      return /^\d{1,3}\s*%?$/.test(value) ? { op: 'update_progress', block, percent: parseInt(value, 10) } : undefined;
    case 'start':
      return { op: 'move_periods', blocks: [block], to: value };
    case 'end':
      if (find(`.milestone:is(${withId(block)},[data-block="${block}"])`)) return commandFor(block, 'start', value);
  }
  return { op: 'resize_period', block, [field]: value };
}

export function setField(view: View, block: string, field: string, text: string): void {
  const value = text.trim();
  const command = commandFor(block, field, value);
  if (command) view.edits.submit(command, typed(block, field, value));
  else toast(say('notAPercentage'));
}

/** Lays a text box over an element. It resolves with nothing if the text is left as it was, or on Escape. */
function prompt(over: Element, name: string, value: string): Promise<string | undefined> {
  const { left, top, width, height } = over.getBoundingClientRect();
  const input = Object.assign(document.createElement('input'), { id: 'editor', value, ariaLabel: name, placeholder: name });
  const wide = Math.min(Math.max(width, value ? 130 : 220), innerWidth - 8);
  input.style.cssText = `left:${Math.max(Math.min(left, innerWidth - wide - 4), 4)}px;top:${top + height / 2}px;width:${wide}px`;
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

/** Edits a cell of the grid or, with no cell in sight, the label on the bar. */
export async function editField(view: View, block: string, field: string): Promise<void> {
  const item = elementOf(block);
  const cell = find(`.row${withId(block)} [data-field=${field}]`);
  const onBar = field === 'label' && item ? find('.label', item) : null;
  const over = cell?.offsetWidth ? cell : item;
  if (!over || !view.editable || field === 'people') return;
  // A line with a name of its own shows it in the grid, so the bar has the last word on the label.
  const shown = item?.dataset[field] ?? (onBar ?? cell)?.textContent ?? '';
  if (shown.endsWith('…')) { // only the details pane has the whole text
    view.selection.choose(block);
    return view.details.toggle(true, '[name=label]');
  }
  const value = await prompt(over, say(field), shown);
  if (document.activeElement === document.body) elementOf(block)?.focus({ preventScroll: true });
  if (value !== undefined) setField(view, block, field, value);
}

/** Shapes the outline of a block that does not exist yet, on the row at y. */
export function draftBar(sheet: Sheet, draft: HTMLElement, from: number, to: number, y: number): void {
  draft.className = 'draft';
  draft.style.cssText = `left:${Math.min(from, to)}px;width:${Math.abs(to - from)}px;top:${y - (y % sheet.chart.row)}px`;
}

/** Gives what to do once a block is made: go to it, unless the user has chosen something else by then. */
function goToNew(view: View): (written: Arguments) => Promise<void> {
  const chosen = view.selection.items;
  return async ({ keys }) => {
    const [, id] = String(keys).split('=');
    if (!id || view.selection.items !== chosen) return;
    await view.sight.seek(id);
    if (document.hasFocus() && document.activeElement === document.body) elementOf(id)?.focus({ preventScroll: true });
  };
}

/** Asks for a label, then creates a block on the line at y or, with "add", on a new line of that group. */
export function createBlock(view: View, kind: 'create' | 'add', from: number, to: number, y: number): void {
  const { sheet, edits } = view;
  if (!sheet || !view.editable) return;
  const draft = document.createElement('div');
  const sketch = added('#timeline', draft);
  const question = sheet.question([kind, sheet.chart.left + from, sheet.chart.left + to, y].join(' '));
  draftBar(sheet, draft, from, to, Math.min(y, Math.max(sheet.chart.height - 1, 0)));
  edits.hold(sketch);
  const named = prompt(draft.offsetWidth ? draft : sheet.scroller, say('newBlock'), '');
  Promise.all([named, view.engine.draw(question)]).then(([label, { command }]) => {
    draft.textContent = label ?? '';
    if (label?.trim() && command) edits.submit({ ...command, label, key: 'new' }, sketch, goToNew(view));
  }, report).finally(() => edits.hold());
}

export function listenToFields(view: View): void {
  addEventListener('change', ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement) || !around(target, '#details')) return;
    const { name, value, dataset } = target;
    const block = dataset.block;
    if (dataset.action) view.edits.submit({ op: 'set_action_status', action: dataset.action, status: value });
    else if (block) setField(view, block, name, value);
    view.details.typing = false;
  });
  addEventListener('input', ({ target }) => {
    if (around(target, '#details input')) view.details.typing = true;
  });
}
