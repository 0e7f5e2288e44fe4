// Exporting the schedule.
import { byId } from '../dom/find';
import { call } from '../host/calls';
import { host } from '../host/host';
import { textOf } from '../host/results';
import { type Arguments, encode } from '../protocol';
import { scrollPosition } from '../state/sheet';
import { state, update } from '../state/store';
import { say } from '../state/words';
import { reasonOf } from './feedback';
import { flushed } from './queue';

/** The formats that show what the view shows. */
const PICTURES = ['pdf', 'png', 'svg'];
/** The formats that can show part of a schedule. */
const FILTERED = [...PICTURES, 'xlsx', 'csv', 'ics'];

export const showProgress = (...lines: string[]): void => update({ transfer: { text: lines.join('\n') } });

/** Tells, in the dialog, how a transfer goes and why it fails. */
export async function transfer(work: () => Promise<void>, meanwhile = say('working')): Promise<void> {
  showProgress(meanwhile);
  try {
    await work();
  } catch (error) {
    showProgress(reasonOf(error));
    byId('transfer')?.scrollIntoView({ block: 'nearest' });
  }
}

/** What a picture is to show: the view as it is, with the dialog's choices. */
function look(): Arguments {
  const paper = (byId('export-paper') as HTMLSelectElement).value || undefined;
  const roadmap = (byId('export-roadmap') as HTMLInputElement).checked;
  const onScreenOnly = (byId('export-window') as HTMLInputElement).checked;
  const x = onScreenOnly && state.sheet ? scrollPosition(state.sheet) : undefined;
  return { paper, roadmap, view_state: encode({ ...state.view, x }) };
}

export const exportAs = (format: string) => transfer(async () => {
  await flushed();
  const filter = (FILTERED.includes(format) && state.view.filter) || undefined;
  const result = await call('export_schedule', {
    schedule: state.panel.schedule,
    format,
    filter,
    ...(PICTURES.includes(format) && look()),
    link_only: true,
    money: true, // the file is for the reader, and holds only what they see
  });
  const { url, file_name: name = `palmaplan.${format}`, warnings = [] } = result.structuredContent ?? {};
  const uri = String(url ?? textOf(result).match(/https?:\S+\/download\?\S+/g)?.at(-1));
  await host.download?.(uri);
  showProgress(say('exported', String(name)), ...(warnings as string[]));
});
