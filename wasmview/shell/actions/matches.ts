// The filter and the critical path: showing what they pick out, and going from one match to the next.
import { isInSight, isOnScreen } from '../dom/chart';
import { findAll } from '../dom/find';
import { namesOf } from '../dom/items';
import { lastSelected } from '../state/derived';
import { isBlock, listed, toggled } from '../state/ids';
import { state, updateView } from '../state/store';
import { debounced } from '../timing';
import { askEngine, redraw, redrawChart } from './draw';
import { announce, report } from './feedback';
import { currentPlace, type Place, redrawInPlace, stayAway } from './place';
import { seek } from './sight';

/** A filter unfolds every group, so that its matches show. They are folded again once it is cleared. */
let foldedBefore: string | undefined;
/** Where the user was when they began to change the filter, until it is drawn. */
let typedFrom: { place?: Place } | undefined;
/** Resolves once the last filter that was applied is on screen. */
let drawn = Promise.resolve();

/** Folds the groups again, less those around the selected block. */
async function refold(): Promise<void> {
  const folded = foldedBefore;
  foldedBefore = undefined;
  if (!folded) return;
  const foldedOver = isBlock(lastSelected()) ? (await askEngine({ folded, selected: lastSelected(), full: 1 })).foldedOver : '';
  if (!state.view.filter) updateView({ folded: listed(foldedOver).reduce(toggled, listed(folded)).join(' ') });
}

/** Shows what the filter now keeps, and goes there if none of it is in sight. */
async function drawFilter(place?: Place): Promise<void> {
  if (state.view.filter) {
    foldedBefore ??= state.view.folded ?? '';
    updateView({ folded: '' });
  } else {
    await refold();
  }
  await redrawInPlace(place);
  const { sheet, view, panel } = state;
  if (!sheet || !view.filter || view.layout === 'grid' || panel.name !== 'gantt' || findAll('.bar').some(isInSight)) return;
  const first = findAll('.bar').find(isOnScreen);
  if (first) {
    await redrawChart({ anchor: `${first.dataset.id} ${sheet.height}` });
  } else if (sheet.frame.parts.hidden) {
    updateView({ opened: '', closed: '' });
    await redrawChart({ destination: 'window' });
  }
  stayAway();
}

/** Resolves once all that has been typed is on screen. */
function applyFilter(): Promise<void> {
  if (typedFrom) drawn = drawFilter(typedFrom.place).catch(report);
  typedFrom = undefined;
  return drawn;
}

const applyFilterLater = debounced(() => void applyFilter(), 150);

export function setFilter(filter: string): void {
  typedFrom ??= { place: currentPlace() };
  updateView({ filter, sought: undefined, skip: undefined });
  applyFilterLater();
}

export async function goToMatch(step: 1 | -1): Promise<void> {
  await applyFilter();
  if (state.panel.name !== 'gantt' || !state.sheet?.frame.parts.matches) return;
  const { found } = await askEngine({ find: step, selected: lastSelected() });
  if (!found) return;
  await seek(found);
  announce(namesOf(found).description);
}

export async function toggleCritical(): Promise<void> {
  updateView({ critical: state.view.critical ? '' : '1' });
  await redraw();
  if (state.view.critical && state.view.layout !== 'grid' && !findAll('.bar.critical').some(isInSight)) await goToMatch(1);
}
