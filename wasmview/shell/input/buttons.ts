// What each button does, by its data-do.
import { askModel } from '../actions/conversation';
import { openDetails, toggleDetails } from '../actions/details';
import { linkSelected, undoOrRedo } from '../actions/edits';
import { report } from '../actions/feedback';
import { exportAs } from '../actions/files';
import { endImportIfDecided, pressInImport, resumeImport } from '../actions/importing';
import { goToMatch, toggleCritical } from '../actions/matches';
import { leaveReview, openInBrowser, openLink, showProposal, showReference, skipChanges, switchTo, toggleFullscreen } from '../actions/pages';
import { enterSchedule, returnToPortfolio, showEveryonesWorkload, showRowsFrom } from '../actions/portfolio';
import { printPanel, saveCommentary } from '../actions/printing';
import { acceptProposal, refreshProposal, rejectProposal } from '../actions/proposal';
import { giveUp } from '../actions/queue';
import { explainUnsaved } from '../actions/saving';
import { fold, foldAll, seek, toggleAllLines } from '../actions/sight';
import { fitAll, scrollToToday, setLayout, zoom } from '../actions/viewport';
import { tryAgain } from '../actions/writes';
import { around, byId } from '../dom/find';
import { valueOfButton } from '../dom/items';
import { isEditable } from '../state/derived';
import { state } from '../state/store';
import { BOARD_BUTTONS, BOARD_BUTTONS_FOR_EDITORS } from './boards';
import { openCommands } from './commands';
import { answerConfirmation, dialog } from './dialogs';
import { FORM_BUTTONS } from './forms';
import { GRID_BUTTONS, GRID_BUTTONS_FOR_EDITORS } from './grid-controls';
import { deleteLink, deleteSelected } from './items';

type Buttons = Record<string, (value: string) => unknown>;

const FOR_EDITORS: Buttons = {
  ...GRID_BUTTONS_FOR_EDITORS,
  ...BOARD_BUTTONS_FOR_EDITORS,
  ...FORM_BUTTONS,
  undo: () => undoOrRedo('undo'),
  redo: () => undoOrRedo('redo'),
  delete: (link) => (link ? deleteLink(link) : deleteSelected()),
  link: linkSelected,
};

const FOR_ALL: Buttons = {
  ...GRID_BUTTONS,
  ...BOARD_BUTTONS,
  'zoom-in': () => zoom('closer'),
  'zoom-out': () => zoom('farther'),
  fit: fitAll,
  today: scrollToToday,
  critical: toggleCritical,
  'next-match': () => goToMatch(1),
  'previous-match': () => goToMatch(-1),
  'why-unsaved': explainUnsaved,
  'try-again': tryAgain,
  'give-up': giveUp,
  all: toggleAllLines,
  fold,
  'fold-all': foldAll,
  layout: setLayout,
  view: switchTo,
  filter: () => byId('filter')?.focus(),
  details: toggleDetails,
  'open-details': () => openDetails(),
  show: seek,
  commands: () => openCommands(),
  reference: showReference,
  files: () => dialog('files')?.showModal(),
  dismiss: () => dialog('files')?.close(),
  export: exportAs,
  comment: saveCommentary,
  print: printPanel,
  import: pressInImport,
  skip: skipChanges,
  back: () => (state.parked ? leaveReview().then(resumeImport) : returnToPortfolio()),
  schedule: enterSchedule,
  workload: showEveryonesWorkload,
  'earlier-rows': showRowsFrom,
  'later-rows': showRowsFrom,
  confirm: () => answerConfirmation(true),
  cancel: () => answerConfirmation(false),
  accept: () => acceptProposal().finally(endImportIfDecided),
  reject: () => rejectProposal().finally(endImportIfDecided),
  refresh: refreshProposal,
  replacement: showProposal,
  ask: askModel,
  help: openLink,
  open: openLink,
  browser: openInBrowser,
  fullscreen: toggleFullscreen,
};

export function press(name: string, value = ''): void {
  const action = FOR_ALL[name] ?? (isEditable() ? FOR_EDITORS[name] : undefined);
  Promise.resolve(action?.(value)).catch(report);
}

export function listenToButtons(): void {
  addEventListener('click', ({ target }) => {
    const button = around(target, '[data-do]');
    if (button?.dataset.do) press(button.dataset.do, valueOfButton(button));
  });
}
