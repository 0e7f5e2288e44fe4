// Goes from the portfolio into one of its schedules, and back.
import { find } from '../dom/find';
import { focus } from '../dom/focus';
import { callForJSON } from '../host/calls';
import { ALL_SCHEDULES, encode, type Frame, type ViewState } from '../protocol';
import { initialState } from '../state/state';
import { state, update, updateView } from '../state/store';
import { pause } from '../timing';
import { redraw } from './draw';
import { recallUndo } from './memory';
import { openPage, openReport } from './pages';
import { flushed } from './queue';
import { select } from './selection';

/** Asks for a page about something else than the open one, so with none of its positions. */
function fetchOtherPage(schedule: string, view: ViewState): Promise<Frame> {
  const { lang, zone, inline, readonly } = state.view;
  const request = encode({ ...view, lang, zone, inline, readonly, want: 'page' });
  return callForJSON('view_frame', { schedule, state: request, build: state.build });
}

export function showRowsFrom(skip: string): Promise<void> {
  updateView({ skip });
  return redraw();
}

export async function showEveryonesWorkload(): Promise<void> {
  await openReport('workload');
  focus(find('[data-do=back]'));
}

export async function enterSchedule(schedule: string): Promise<void> {
  const { panel, view } = state;
  const { width, height, inline } = view;
  const frame = await fetchOtherPage(schedule, { back: '1', only: inline, width, height });
  if (state.panel !== panel) return;
  update({ portfolio: view });
  openPage(frame);
  focus(find('[data-do=back]'));
  await recallUndo();
}

export async function returnToPortfolio(): Promise<void> {
  const { panel } = state;
  select([]);
  await flushed();
  // A view that its host mounted again has lost the portfolio's place.
  const frame = await fetchOtherPage(ALL_SCHEDULES, state.portfolio ?? { advice: 'portfolio' });
  while (state.wasm === 'loading') await pause(50);
  if (state.panel !== panel) return;
  openPage(frame);
  forgetSchedule();
  focus(find(`[data-do=schedule][data-value=${panel.schedule}]`));
}

function forgetSchedule(): void {
  const { history, made, saving, steered, askedZoom, wasmAt } = initialState();
  update({ history, made, saving, steered, askedZoom, wasmAt, serverFilter: undefined, reloadFor: undefined, portfolio: undefined });
  if (state.wasm === 'ready' || state.wasm === 'failed') update({ wasm: 'unused' });
}
