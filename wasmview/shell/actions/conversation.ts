// What the view tells the model.
import { datesInSight } from '../dom/chart';
import { byId } from '../dom/find';
import { namesOf } from '../dom/items';
import { host } from '../host/host';
import { ALL_SCHEDULES, type Verdict } from '../protocol';
import { state, subscribe, whenChanged } from '../state/store';
import { say } from '../state/words';
import { debounced } from '../timing';

const MAX_MENTIONED = 50;

/** Each update replaces the last, so the outcome of a proposal goes in all that follow, even once the view has left it. */
let outcome: { proposal?: string; verdict: Verdict } | undefined;
let lastTold = '';

const scheduleName = (): string => byId('name')?.textContent ?? '';

const isAcross = (): boolean => state.panel.schedule === ALL_SCHEDULES;

/** In a panel across schedules, an item's ID means nothing to any tool. */
const selectedItems = () => state.selection.slice(0, MAX_MENTIONED).map((id) => ({ id: isAcross() ? undefined : id, label: namesOf(id).label }));

const mentions = (): string => selectedItems().map(({ id, label }) => (id ? say('mention', label, id) : label)).join(', ');

async function tell(): Promise<void> {
  const { page, panel, selection, view } = state;
  const dates = datesInSight();
  if (state.verdict && state.verdict.standing !== 'open') outcome = { proposal: view.proposal, verdict: state.verdict };
  const text = [
    isAcross() ? say('showingAll', panel.name) : say('showing', panel.name, scheduleName(), panel.schedule),
    dates.from && say('showingDates', dates.from, dates.to ?? ''),
    selection.length > 0 ? say('showingChosen', mentions()) : say('showingNone'),
    state.saving.stalled && say('unsavedToModel'),
    outcome?.verdict.toModel,
  ].filter(Boolean).join(' ');
  if (!page || text === lastTold) return;
  lastTold = text;
  await host.tellModel?.(text, {
    schedule_id: isAcross() ? undefined : panel.schedule,
    view: panel.name,
    window: dates,
    selection: selectedItems(),
    proposal: outcome?.proposal ?? view.proposal,
    outcome: outcome?.verdict.standing,
  });
}

export function keepModelInformed(): void {
  const forgetTold = () => {
    lastTold = '';
  };
  const tellLater = debounced(() => void tell().catch(forgetTold), 300);
  const subjects = () => [state.parts, state.verdict?.standing, state.selection, state.sheet?.frame, state.sheet?.scrollX, state.sheet?.width, state.saving.stalled];
  if (host.tellModel) subscribe(whenChanged(subjects, tellLater));
}

/** Tells the model at once what the user's press came to. */
export async function tellVerdict(): Promise<void> {
  if (state.verdict && state.verdict.standing !== 'open') await (host.tellModel ? tell() : host.sendMessage?.(state.verdict.toModel));
}

function question(): string {
  const hasSelection = state.selection.length > 0;
  if (isAcross()) return say('askAcross', hasSelection ? say('showingChosen', mentions()) : '').trim();
  return hasSelection ? say('askAbout', mentions(), scheduleName()) : say('askAboutAll', scheduleName());
}

export async function askModel(): Promise<void> {
  await host.sendMessage?.(question());
}
