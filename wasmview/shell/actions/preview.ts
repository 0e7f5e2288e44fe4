// Shows what the drag of a bar would do, as well as the engine allows.
import { placesOf } from '../dom/chart';
import { isLocal } from '../state/derived';
import { gestureOf, type Shift, sketchFrom, sketchOf } from '../state/sketch';
import { state, updateSheet } from '../state/store';
import { debounced } from '../timing';
import { clearHint, preview } from './draw';
import { hold, shiftBars } from './edits';
import { previewOnServer } from './server-preview';

/** After a few previews that take longer than this, in milliseconds, the bar alone follows until the hand pauses. */
const SLOW_PREVIEW = 25;
/** The first few also compile the module's code. */
const SLOW_IN_A_ROW = 5;

export interface BarsInHand {
  /** To call in every frame. */
  moveTo(steps: number): void;
  /** Writes the shift, or calls it off. */
  release(write: boolean): void;
}

export function takeBars(kind: Shift['kind'], ids: string[]): BarsInHand {
  const takenAt = placesOf(ids);
  let shift: Shift = { kind, steps: 0, ids };
  let moved = false;
  let slowPreviews = 0;
  let released = false;

  /** The bars follow the pointer, until the server's preview catches up with it. */
  const placeBars = () => {
    const { sheet } = state;
    const isPreviewed = sheet?.previewed?.gesture === gestureOf(shift);
    hold(!sheet || isPreviewed ? undefined : sketchFrom(takenAt, shift, sheet.chart));
  };
  const server = previewOnServer(placeBars);

  const previewInModule = () => {
    if (released || !isLocal()) return;
    const began = performance.now();
    hold();
    preview(gestureOf(shift));
    slowPreviews = performance.now() - began > SLOW_PREVIEW ? slowPreviews + 1 : 0;
  };
  const previewAtPause = debounced(previewInModule, 100);

  const showShift = () => {
    if (isLocal() && slowPreviews < SLOW_IN_A_ROW) {
      previewInModule();
      return;
    }
    if (isLocal()) previewAtPause();
    else if (state.sheet?.gesture) preview(); // the module has failed in mid-drag
    clearHint();
    placeBars();
  };

  return {
    moveTo(steps) {
      if (steps !== shift.steps) {
        shift = { kind, steps, ids };
        moved = true;
        showShift();
      }
      if (moved && !isLocal()) server.follow(gestureOf(shift));
    },
    release(write) {
      const { sheet } = state;
      const writes = write && shift.steps !== 0;
      const droppedAt = placesOf(ids);
      released = true;
      server.end(writes);
      updateSheet({ gesture: undefined });
      hold();
      if (writes && sheet) shiftBars(shift, { ...sketchOf(shift, sheet.chart), at: droppedAt });
      if (sheet?.gesture !== undefined) preview();
    },
  };
}
