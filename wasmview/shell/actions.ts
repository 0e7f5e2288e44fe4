// What each button does, by its data-do.
import { around, byId, debounced, findAll, press } from './dom';
import { placeOf } from './drags';
import { answer, confirmation, report, say } from './feedback';
import { createBlock, editField } from './fields';
import { exportAs, filesDialog, readDatesAs } from './files';
import { decide } from './proposal';
import { hidden } from './sketch';
import type { View } from './view';

type Action = (view: View, value: string) => unknown;

function toggle(view: View, key: 'critical' | 'only'): Promise<void> {
  view.state[key] = view.state[key] ? '' : '1';
  view.showState();
  return view.redraw();
}

async function remove(view: View, value: string): Promise<void> {
  const { items, ids } = view.selection;
  const doomed = value ? [value] : ids;
  const question = value ? say('deleteLink') : items.length > 1 ? say('deleteMany', items.length) : say(ids[0]?.[0] === 'g' ? 'deleteGroup' : 'deleteOne', items[0]?.label ?? '');
  if (doomed.length === 0 || !(await confirmation(question))) return;
  if (!value) view.selection.set([]);
  view.edits.submit({ op: 'delete', items: doomed }, hidden(doomed));
  if (!value) (view.sheet?.scroller ?? byId('board'))?.focus({ preventScroll: true });
}

function add(view: View): void {
  if (!view.sheet) return;
  const { chart, scrollX, scrollY, width, height } = view.sheet;
  const x = Math.round(scrollX + width / 3);
  const y = view.selection.last && chart.selectedY !== undefined ? chart.selectedY : Math.min(scrollY + height / 3, chart.height);
  createBlock(view, 'add', x, x + Math.round((4 * chart.snap) / 1000), Math.round(y));
}

const EDITING: Record<string, Action> = {
  undo: (view) => view.edits.submit({ op: 'undo' }),
  redo: (view) => view.edits.submit({ op: 'redo' }),
  delete: remove,
  add,
  link({ selection: { ids }, edits }) {
    for (const [i, to] of ids.slice(1).entries()) edits.submit({ op: 'add_link', from: ids[i], to });
  },
};

const ACTIONS: Record<string, Action> = {
  'zoom-in': (view) => view.sheet?.zoom('closer'),
  'zoom-out': (view) => view.sheet?.zoom('farther'),
  fit(view) {
    Object.assign(view.state, { zoom: '', whole: '1' });
    view.steered = true;
    view.sheet?.reopen();
  },
  today: ({ sheet }) => sheet?.scrollTo(sheet.chart.todayX - sheet.width / 4),
  critical: (view) => toggle(view, 'critical'),
  all: (view) => toggle(view, 'only'),
  fold: (view, group) => view.sight.fold(group),
  'fold-all'(view) {
    view.state.folded = view.state.folded?.startsWith('all') ? '' : 'all';
    press('fold-all', view.state.folded !== '');
    return view.sight.narrow();
  },
  layout(view, layout) {
    const hadTimeline = view.state.layout !== 'grid';
    view.state.layout = layout;
    view.showState();
    view.sheet?.resized();
    if (layout === 'grid') view.sheet?.scrollTo(view.sheet.chart.left);
    return hadTimeline ? view.redraw() : view.sheet?.reopen();
  },
  view: (view, name) => view.switchTo(name),
  filter: () => byId('filter')?.focus(),
  details: (view) => view.details.toggle(),
  show: (view, id) => view.sight.seek(id),
  files: () => filesDialog()?.showModal(),
  dismiss: () => filesDialog()?.close(),
  export: exportAs,
  dates: readDatesAs,
  back: (view) => view.leaveReview(),
  confirm: () => answer(true),
  cancel: () => answer(false),
  accept: (view) => decide(view, true),
  reject: (view) => decide(view, false),
  ask: (view) => view.conversation.ask(),
  help: (view, url) => view.host.openLink?.(url),
  browser: (view) => view.openInBrowser(),
  fullscreen: ({ host }) => host.requestMode?.(host.context.displayMode === 'fullscreen' ? 'inline' : 'fullscreen'),
};

export function act(view: View, name: string, value = ''): void {
  const action = ACTIONS[name] ?? (view.editable ? EDITING[name] : undefined);
  Promise.resolve(action?.(view, value)).catch(report);
}

function doubleClick(view: View, event: MouseEvent): void {
  const { target } = event;
  const id = around(target, '[data-id]')?.dataset.id;
  const field = around(target, '[data-field]')?.dataset.field;
  if (id && field && view.editable) void editField(view, id, field);
  else if (id) view.activate(id);
  else if (view.sheet && around(target, '#timeline') && !around(target, '#knob')) {
    const [x, y] = placeOf(view.sheet, event);
    createBlock(view, 'create', x, x, y);
  }
}

/** A server's panel draws every step of its slider; this shows one, and chooses its item. */
function slide(view: View, slider: HTMLInputElement): void {
  for (const step of findAll('[data-step]')) step.hidden = step.dataset.step !== slider.value;
  view.selection.choose(`P${slider.value}`);
  slider.ariaValueText = view.selection.last?.description ?? '';
}

export function listenToButtons(view: View): void {
  addEventListener('click', ({ target }) => {
    const { dataset } = around(target, '[data-do]') ?? {};
    if (dataset?.do) act(view, dataset.do, dataset.value ?? around(target, '.row')?.dataset.row);
  });
  addEventListener('dblclick', (event) => doubleClick(view, event));
  const filter = debounced(() => void view.sight.filter().catch(report), 150);
  addEventListener('input', ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    if (target.type === 'range') slide(view, target);
    if (target.id !== 'filter') return;
    Object.assign(view.state, { filter: target.value, sought: undefined });
    filter();
  });
}
