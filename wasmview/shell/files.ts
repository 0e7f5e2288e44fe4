// Exporting the schedule, and importing a file into it as a proposal.
import { byId } from './dom';
import { reasonOf, say, show } from './feedback';
import { type Arguments, call, Refusal, randomId, textOf } from './host';
import type { View } from './view';

const CHUNK_BYTES = 384 * 1024;
/** The formats that can show part of a schedule. */
const FILTERED = ['pdf', 'png', 'svg', 'xlsx', 'csv', 'ics'];

interface Imported {
  proposal?: string;
  summary: string;
  read?: string[];
  warnings?: string[];
  conflicts?: string[];
}

/** The file that the server holds, should it need to know how to read its dates. */
let uploaded: Arguments = {};

export const filesDialog = () => byId('files') as HTMLDialogElement | null;

/** Tells, in the dialog, how a transfer goes and why it fails. */
async function transfer(work: () => Promise<void>): Promise<void> {
  byId('order')?.toggleAttribute('hidden', true);
  show('transfer', say('working'));
  try {
    await work();
  } catch (error) {
    show('transfer', reasonOf(error));
    const dayOrMonth = error instanceof Refusal && error.code === 'ambiguous' && error.message.includes('--dates');
    byId('order')?.toggleAttribute('hidden', !dayOrMonth);
  }
}

export const exportAs = (view: View, format: string) => transfer(async () => {
  const { host, panel, state } = view;
  await view.edits.flushed();
  const filter = (FILTERED.includes(format) && state.filter) || undefined;
  const result = await call(host, 'export_schedule', { schedule: panel.schedule, format, filter, link_only: true });
  const { url, file_name: name = `palmaplan.${format}`, mime_type: mimeType, warnings = [] } = result.structuredContent ?? {};
  const uri = String(url ?? textOf(result).match(/https?:\S+\/download\?\S+/g)?.at(-1));
  await (host.download ? host.download({ type: 'resource_link', uri, name, mimeType }) : host.openLink?.(uri));
  show('transfer', [say('exported', String(name)), ...(warnings as string[])].join('\n'));
});

function base64Of(chunk: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',').at(-1) ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(chunk);
  });
}

/** Sends a chunk. After the last, it opens the proposal under what the import has to say. */
async function send(view: View, args: Arguments): Promise<void> {
  const { result } = JSON.parse(textOf(await call(view.host, 'view_upload', { ...uploaded, ...args }))) as { result?: Imported };
  if (!result) return;
  const remarks = [...(result.conflicts ?? []), ...(result.warnings ?? [])];
  show('transfer', [result.summary, ...remarks].join('\n'));
  if (!result.proposal) return;
  await view.review(result.proposal);
  const paragraph = (className: string) => (textContent: string) => Object.assign(document.createElement('p'), { className, textContent });
  byId('changes')?.prepend(...remarks.map(paragraph('risk')));
  byId('changes')?.append(...(result.read ?? []).map(paragraph('note')));
}

const upload = (view: View, file: File) => transfer(async () => {
  await view.edits.flushed();
  uploaded = { schedule: view.panel.schedule, upload: randomId(), file_name: file.name, size: file.size };
  for (let offset = 0; offset === 0 || offset < file.size; offset += CHUNK_BYTES) {
    show('transfer', say('uploading', Math.round((100 * offset) / (file.size || 1))));
    await send(view, { offset, data: await base64Of(file.slice(offset, offset + CHUNK_BYTES)) });
  }
});

export const readDatesAs = (view: View, dates: string) => transfer(() => send(view, { offset: uploaded.size, dates }));

export function listenToPicker(view: View): void {
  addEventListener('change', ({ target }) => {
    const file = target instanceof HTMLInputElement ? target.files?.[0] : undefined;
    // Emptied, so that the same file can be picked again once it is corrected.
    if (file) void upload(view, file).then(() => Object.assign(target as HTMLInputElement, { value: '' }));
  });
}
