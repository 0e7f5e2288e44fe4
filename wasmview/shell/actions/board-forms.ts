// The dialog in which the kanban and the agenda edit an item. The server draws it, and reads what is typed.
import { scroller } from '../dom/chart';
import { findAll } from '../dom/find';
import { fetchFrame } from '../engine/server';
import type { Command } from '../protocol';
import { isEditable } from '../state/derived';
import { state, update } from '../state/store';
import { reasonOf, report } from './feedback';
import { flushed, submit } from './queue';
import { fitAll } from './viewport';

export const hasBoardForms = (): boolean => isEditable() && ['kanban', 'agenda'].includes(state.panel.name);

export const closeBoardForm = (): void => update({ boardForm: undefined });

/** It opens empty at once, so that no key meant for it reaches the board. server/frames/board_forms.go lists the subjects. */
export async function openBoardForm(subject: string): Promise<void> {
  const awaited = { markup: '', busy: true };
  update({ boardForm: awaited });
  try {
    await flushed();
    const { parts } = await fetchFrame({ ...state.view, want: 'board-form', selected: subject });
    if (state.boardForm === awaited) update({ boardForm: { markup: parts?.['board-form'] ?? '' } });
  } catch (error) {
    if (state.boardForm === awaited) closeBoardForm();
    throw error;
  }
}

function absencesInSight(): string[] {
  const { sheet } = state;
  if (!sheet) return [];
  const { right } = scroller().getBoundingClientRect();
  const isInSight = (box: DOMRect) => box.right > right - sheet.width && box.left < right;
  return findAll('.bar.away').filter((bar) => isInSight(bar.getBoundingClientRect())).map(({ ariaLabel }) => ariaLabel ?? '');
}

/** The dialog stays until the write is made, so that a refusal loses nothing that was typed. */
export function saveBoardForm(command: Command): void {
  if (!state.boardForm || state.boardForm.busy) return;
  const { markup } = state.boardForm;
  const sent = { markup, busy: true };
  const before = absencesInSight();
  update({ boardForm: sent });
  submit({
    command,
    after() {
      if (state.boardForm === sent) closeBoardForm();
      const nothingNewShows = absencesInSight().every((absence) => before.includes(absence));
      if (command.op === 'save_absence' && nothingNewShows) fitAll();
      return Promise.resolve();
    },
    failed(error) {
      if (state.boardForm === sent) update({ boardForm: { markup, problem: reasonOf(error) } });
      else report(error);
    },
  });
}
