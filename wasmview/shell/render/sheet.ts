// The scrolling chart.
import { timeline } from '../dom/chart';
import { byId, findAll } from '../dom/find';
import { isLocal } from '../state/derived';
import { asShown } from '../state/distant';
import type { Sheet } from '../state/sheet';
import { state, whenChanged } from '../state/store';
import { paintHeadings } from './headings';
import { mountParts } from './page';
import { patch, stroke } from './patch';
import { beginRevision } from './revision';
import { dropStaleTiles, forgetTiles, mountTiles, prepareTiles } from './tiles';

/** Room under the last row for the dot that draws links, in pixels. */
const FOOT = 8;

const forgetLastPage = whenChanged(() => [state.page], forgetTiles);

const dropMisfits = whenChanged(() => [state.sheet?.geometry], () => dropStaleTiles(state.sheet as Sheet));

const previewed = () => (isLocal() ? undefined : state.sheet?.previewed);

/** What lies around the tiles. */
const paintFrame = whenChanged(() => [state.sheet?.frame, previewed()], () => {
  const { chart, frame } = state.sheet as Sheet;
  const { style } = timeline();
  const width = `${chart.width}px`;
  const height = `${chart.height + FOOT}px`;
  beginRevision();
  if (style.width !== width) style.width = width;
  if (style.height !== height) style.height = height;
  mountParts({ ...frame.parts, ...previewed()?.parts }, patch);
  stroke(byId('overlay') as Element, previewed()?.overlay ?? frame.overlay);
});

/** Sticks rows to the viewport. The browser then holds them there as it scrolls, with no script to lag behind. */
const paintWaiting = whenChanged(() => [state.sheet?.waitingAt], () => {
  const waitingAt = state.sheet?.waitingAt;
  beginRevision();
  byId('rows')?.classList.toggle('waiting', waitingAt !== undefined);
  for (const { style } of findAll('#cells,#links,#overlay,#tiles')) style.top = waitingAt === undefined ? '' : `${-waitingAt}px`;
});

export const paintSheet = whenChanged(() => [state.sheet, isLocal()], () => {
  forgetLastPage();
  if (!state.sheet) return;
  const sheet = isLocal() ? state.sheet : asShown(state.sheet);
  paintFrame();
  paintWaiting();
  dropMisfits();
  timeline().classList.toggle('rushing', sheet.rushing);
  const withNewBars = mountTiles(sheet, isLocal());
  paintHeadings(sheet, withNewBars);
  // Mounting takes most of a frame's time, so a frame with nothing to mount builds for those that follow.
  if (withNewBars.length === 0 && isLocal()) prepareTiles(sheet);
});
