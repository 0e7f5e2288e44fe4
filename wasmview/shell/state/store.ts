// The one state, and the one way to change it.
import type { ViewState } from '../protocol';
import type { Sheet } from './sheet';
import { initialState, type Saving, type State } from './state';

const current = initialState();
const listeners: (() => void)[] = [];
let notifying = false;
let changed = false;

/** Its values are replaced, never altered, so comparing them by identity tells what changed. */
export const state: Readonly<State> = current;

/** The page shows the change when this returns. A change that a listener causes is shown once all listeners have run. */
export function update(change: Partial<State>): void {
  Object.assign(current, change);
  changed = true;
  if (notifying) return;
  notifying = true;
  try {
    while (changed) {
      changed = false;
      for (const listener of listeners) listener();
    }
  } finally {
    notifying = false;
  }
}

export function updateView(change: ViewState): void {
  update({ view: { ...state.view, ...change } });
}

export function updateSheet(change: Partial<Sheet>): void {
  if (state.sheet) update({ sheet: { ...state.sheet, ...change } });
}

export function updateSaving(change: Partial<Saving>): void {
  update({ saving: { ...state.saving, ...change } });
}

/** Runs a listener after every update, in the order of subscription. */
export function subscribe(listener: () => void): void {
  listeners.push(listener);
}

/** Gives a function that runs an effect the first time, and then only if one of its inputs has changed. */
export function whenChanged(inputs: () => unknown[], effect: () => void): () => void {
  let last: unknown[] | undefined;
  return () => {
    const now = inputs();
    if (last?.every((value, i) => value === now[i])) return;
    last = now;
    effect();
  };
}
