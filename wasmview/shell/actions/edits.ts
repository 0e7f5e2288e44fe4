// The edits that the view offers. Each is a command, with a sketch to show until it is drawn.
import { focus, focusIsLost } from '../dom/focus';
import { elementOf } from '../dom/items';
import type { Arguments, Command } from '../protocol';
import { isEditable, isLocal, questionAbout } from '../state/derived';
import type { Direction } from '../state/history';
import { isBlock } from '../state/ids';
import { gestureOf, type Shift, type Sketch, sketchOf } from '../state/sketch';
import { state, update } from '../state/store';
import { typeCells } from './cells';
import { askEngine, suppose } from './draw';
import { submit } from './queue';
import { keepLines, seek } from './sight';

/** Shows the gesture under the hand, or with none lets go of it. */
export const hold = (sketch?: Sketch): void => update({ held: sketch });

export const setDragging = (dragging: boolean): void => update({ dragging });

export const undoOrRedo = (direction: Direction): void => submit({ command: { op: direction } });

/** A drag gives the sketch of where it has left the bars. */
export function shiftBars(shift: Shift, sketch?: Sketch): void {
  const { sheet, queue } = state;
  if (!sheet || !isEditable()) return;
  const gesture = gestureOf(shift);
  keepLines();
  // The module can read a gesture only if it knows the outcome of all those before it.
  if (isLocal() && queue.every((edit) => edit.supposed)) {
    const { command, supposed } = suppose(gesture);
    if (command) submit({ command, supposed: Boolean(supposed) });
  } else {
    submit({ question: questionAbout(gesture), sketch: sketch ?? sketchOf(shift, sheet.chart) });
  }
}

/** The server reads the text, as it does a cell's. */
export const setField = (item: string, column: string, text: string): void => typeCells([{ item, column, text: text.trim() }]);

export function setActionStatus(action: string, status: string): void {
  submit({ command: { op: 'set_action_status', action, status }, sketch: { kind: 'dropped', id: action, status } });
}

export const addLink = (from: string, to: string, sketch?: Sketch): void => submit({ command: { op: 'add_link', from, to }, sketch });

/** Links each selected item to the one selected after it, all or none. Among several blocks, a group is only a heading that was passed. */
export function linkSelected(): void {
  const blocks = state.selection.filter(isBlock);
  const chain = blocks.length > 1 ? blocks : state.selection;
  const commands = chain.slice(1).map((to, index) => ({ op: 'add_link', from: chain[index], to }));
  if (commands.length > 0) submit({ command: { op: 'patch', commands } });
}

export function deleteItems(ids: readonly string[]): void {
  const op = state.panel.name === 'agenda' ? 'delete_in_agenda' : 'delete'; // one bar there may stand for several absences
  submit({ command: { op, items: ids }, sketch: { kind: 'deleted', ids } });
}

/** Has the engine turn a gesture into a command, without writing it. */
export const commandForGesture = async (gesture: string): Promise<Command | undefined> => (await askEngine({ gesture })).command;

/** Writes a new block and goes to it, unless the user has selected something else by then. */
export function addBlock(command: Command, label: string, sketch: Sketch): void {
  const { selection } = state;
  const goToIt = async ({ keys }: Arguments) => {
    const [, id] = String(keys).split('=');
    if (!id || state.selection !== selection) return;
    await seek(id);
    if (document.hasFocus() && focusIsLost()) focus(elementOf(id));
  };
  submit({ command: { ...command, label, key: 'new' }, sketch, after: goToIt });
}
