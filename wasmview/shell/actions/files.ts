// Exporting the schedule.
import { byId } from '../dom/find';
import { call } from '../host/calls';
import { host } from '../host/host';
import { textOf } from '../host/results';
import { state, update } from '../state/store';
import { say } from '../state/words';
import { reasonOf } from './feedback';
import { flushed } from './queue';

/** The formats that can show part of a schedule. */
const FILTERED = ['pdf', 'png', 'svg', 'xlsx', 'csv', 'ics'];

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

export const exportAs = (format: string) => transfer(async () => {
  await flushed();
  const filter = (FILTERED.includes(format) && state.view.filter) || undefined;
  const result = await call('export_schedule', {
    schedule: state.panel.schedule,
    format,
    filter,
    link_only: true,
    money: true, // the file is for the reader, and holds only what they see
  });
  const { url, file_name: name = `palmaplan.${format}`, warnings = [] } = result.structuredContent ?? {};
  const uri = String(url ?? textOf(result).match(/https?:\S+\/download\?\S+/g)?.at(-1));
  await host.download?.(uri);
  showProgress(say('exported', String(name)), ...(warnings as string[]));
});
