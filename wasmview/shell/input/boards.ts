// The buttons, keys and clicks of the kanban, the agenda, the update and the reports.
import { closeBoardForm, hasBoardForms, openBoardForm, saveBoardForm } from '../actions/board-forms';
import { deleteItems } from '../actions/edits';
import { report } from '../actions/feedback';
import { openReport } from '../actions/pages';
import { moveUnfinished, setStatusDate } from '../actions/weekly-update';
import { around, byId, find, findAll } from '../dom/find';
import { focus } from '../dom/focus';
import type { Arguments } from '../protocol';
import { lastSelected } from '../state/derived';
import { state } from '../state/store';
import { askToConfirm } from './dialogs';

const form = () => find('#board-form form') as HTMLFormElement | null;

const reportsMenu = () => byId('reports') as HTMLDialogElement;

/** The boxes that share a name give one value, apart by commas. */
function valuesOf(fields: HTMLFormElement): Map<string, string> {
  const data = new FormData(fields);
  const names = findAll('[name]', fields).map((field) => field.getAttribute('name') ?? '');
  return new Map(names.map((name) => [name, data.getAll(name).join()]));
}

/** The fields that the user changed. A new item also needs what its form offered. */
function argumentsOf(fields: HTMLFormElement): Arguments {
  const untouched = fields.cloneNode(true) as HTMLFormElement;
  untouched.reset();
  const before = valuesOf(untouched);
  const isNew = !fields.dataset.item;
  const mustGo = ([name, value]: [string, string]) => value !== before.get(name) || (isNew && value !== '');
  return Object.fromEntries([...valuesOf(fields)].filter(mustGo));
}

function save(): void {
  const fields = form();
  if (!fields) return;
  const { op = '', item } = fields.dataset;
  const changed = argumentsOf(fields);
  if (item && Object.keys(changed).length === 0) closeBoardForm();
  else saveBoardForm({ op, item, ...changed });
}

async function deleteInForm(question: string): Promise<void> {
  const item = form()?.dataset.item;
  if (!item || !(await askToConfirm(question))) return;
  closeBoardForm();
  deleteItems([item]);
  focus(find('#scroller,#board'));
}

/** Opens the menu under its button. */
function showReports(): void {
  const { bottom = 0, right = 0 } = find('[data-do=reports]')?.getBoundingClientRect() ?? {};
  reportsMenu().style.inset = `${bottom + 4}px ${innerWidth - right}px auto auto`;
  reportsMenu().showModal();
}

async function chooseReport(name: string): Promise<void> {
  const menu = reportsMenu();
  if (menu.ariaBusy) return;
  menu.ariaBusy = 'true';
  try {
    await openReport(name);
    focus(find('[data-do=back]'));
  } finally {
    menu.ariaBusy = null;
    menu.close();
  }
}

export const BOARD_BUTTONS = { reports: showReports, report: chooseReport };

export const BOARD_BUTTONS_FOR_EDITORS = {
  'board-form': openBoardForm,
  'add-to-board': () => hasBoardForms() && openBoardForm(state.panel.name === 'kanban' ? 'card' : 'absence'),
  change: () => openBoardForm(lastSelected() ?? ''),
  'close-board-form': closeBoardForm,
  'save-board-form': save,
  'delete-in-board-form': deleteInForm,
  'status-date': (date: string) => setStatusDate(date),
  'move-unfinished': moveUnfinished,
};

/** Starts an absence for the member and the day under the pointer. */
export function addAbsenceAt({ clientX, clientY }: MouseEvent): void {
  const row = findAll('#cells .row').find((each) => each.getBoundingClientRect().bottom > clientY);
  const day = findAll('.lower').find((cell) => cell.getBoundingClientRect().right > clientX);
  openBoardForm(['absence', row?.dataset.row, day?.dataset.start].join(' ')).catch(report);
}

function onClick({ target }: MouseEvent): void {
  const member = around(target, '[data-panel=agenda] #cells .row')?.dataset.row;
  if (member && hasBoardForms()) openBoardForm(member).catch(report);
  if (target === reportsMenu()) reportsMenu().close(); // outside the menu, or on its edge
}

export function listenToBoards(): void {
  addEventListener('click', onClick);
  // A host's sandbox may forbid forms, and then no submit event comes.
  addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing || !around(event.target, '#board-form :is(input,select)')) return;
    event.preventDefault();
    save();
  });
  addEventListener('cancel', ({ target }) => {
    if (target === byId('board-form')) closeBoardForm();
  }, { capture: true });
}
