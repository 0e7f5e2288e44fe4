// Has the server draw what a drag would do. Its answers lie over the sheet's own tiles, so calling the drag off needs no answer.
import { fetchFrame } from '../engine/server';
import type { Chart } from '../protocol';
import { isLocal, questionAbout } from '../state/derived';
import { bandsAround, hasGeometryOf, missingBands, type Sheet } from '../state/sheet';
import { state, updateSheet } from '../state/store';
import { report } from './feedback';

export interface ServerPreview {
  /** To call in every frame of the drag. It asks one question at a time, always about the latest gesture. */
  follow(gesture: string): void;
  /** The preview of a drag that is written stays on screen until the write is drawn. */
  end(written: boolean): void;
}

/** Names all that an answer depends on. */
function topicOf(sheet: Sheet, gesture: string): string {
  const { first, last } = bandsAround(sheet, 0);
  return [gesture, state.serverAt.rank, sheet.version, sheet.geometry, first, last].join();
}

async function fetchPreview(sheet: Sheet, gesture: string): Promise<Chart | undefined> {
  const bands = missingBands({ ...sheet, tiles: new Map() }, 1).join(' ');
  const { chart } = await fetchFrame({ ...questionAbout(gesture), rank: state.serverAt.rank, bands, full: 1, selected: state.selection.join(' ') });
  return chart;
}

/** `shown` is called with each answer, before the browser paints it. */
export function previewOnServer(shown: () => void): ServerPreview {
  const { panel } = state;
  let lastTopic = '';
  let asking = false;
  let ended = false;

  const show = (gesture: string, answer: Chart | undefined) => {
    const isWanted = !ended && state.dragging && state.panel === panel && !isLocal();
    if (!isWanted || !answer || !state.sheet || !hasGeometryOf(answer, state.sheet.chart)) return;
    const { hint = '', dates = '' } = answer.parts;
    updateSheet({ previewed: { gesture, tiles: answer.tiles, overlay: answer.overlay ?? [], parts: { hint, dates } } });
    shown();
  };

  return {
    follow(gesture) {
      const { sheet, queue } = state;
      // The server knows nothing of the edits that are still queued.
      if (asking || !sheet || queue.length > 0 || topicOf(sheet, gesture) === lastTopic) return;
      lastTopic = topicOf(sheet, gesture);
      asking = true;
      void fetchPreview(sheet, gesture).then((answer) => show(gesture, answer), report).finally(() => {
        asking = false;
      });
    },
    end(written) {
      const previewed = state.sheet?.previewed;
      ended = true;
      if (!previewed?.gesture) return;
      updateSheet({ previewed: written ? { ...previewed, gesture: undefined, parts: { ...previewed.parts, hint: '' } } : undefined });
    },
  };
}
