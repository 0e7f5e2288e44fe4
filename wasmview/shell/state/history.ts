// The user's own gestures, by their ranks in the journal. The view never undoes anything else.

export type Direction = 'undo' | 'redo';

/** The ranks that each direction can take, the next one last. */
export type History = Readonly<Record<Direction, readonly number[]>>;

export const afterGesture = (history: History, rank: number): History => ({ undo: [...history.undo, rank], redo: [] });

/** Puts the gestures of an earlier view before those of this one. A new gesture ends what could be redone. */
export function joined(earlier: History, own: History): History {
  const hasOwn = own.undo.length + own.redo.length > 0;
  return hasOwn ? { undo: [...earlier.undo, ...own.undo], redo: own.redo } : earlier;
}

/** Forgets the next rank of a direction. */
export const withoutNext = (history: History, direction: Direction): History => ({ ...history, [direction]: history[direction].slice(0, -1) });

/** Hands the next rank of a direction to the other. */
export function afterStep(history: History, direction: Direction): History {
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  return { ...withoutNext(history, direction), [opposite]: [...history[opposite], ...history[direction].slice(-1)] };
}
