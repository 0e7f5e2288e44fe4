// Imports a file into the schedule. The server keeps the file and draws the dialog: see server/importform.
import { byId, findAll } from '../dom/find';
import { callForJSON, randomId } from '../host/calls';
import type { Arguments } from '../protocol';
import { state, update } from '../state/store';
import { say } from '../state/words';
import { showProgress, transfer } from './files';
import { review } from './pages';
import { flushed } from './queue';

const CHUNK_BYTES = 384 * 1024;

interface Answer {
  dialog?: string;
  proposal?: string;
}

/** Names the file that the server keeps. */
let kept: Arguments | undefined;
/** The fields as they were last sent, for coming back from the before/after. */
let lastSent = new URLSearchParams();
/** The fields that were changed since, which an answer on its way would otherwise draw over. */
const corrections = new Map<string, string>();
/** Each sending waits for the one before it. */
let turns = Promise.resolve();

function base64Of(chunk: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',').at(-1) ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(chunk);
  });
}

const send = (file: Arguments, form: string, chunk: Arguments = {}) => callForJSON<Answer>('view_upload', { ...file, ...chunk, form });

function show(markup: string): void {
  const opens = !state.importer.markup;
  update({ importer: { markup }, transfer: { text: '' } });
  if (opens) findAll('#importer :is(:checked:not(option),select,button)')[0]?.focus();
}

/** Forgets the file, here and on the server. */
export function discardImport(): void {
  if (kept) send(kept, 'do=discard').catch(() => {}); // it expires anyway
  kept = undefined;
  corrections.clear();
  update({ importer: { markup: '' } });
}

export const upload = (file: File) => transfer(async () => {
  discardImport();
  const sent = { schedule: state.panel.schedule, upload: randomId(), file_name: file.name, size: file.size };
  kept = sent;
  await flushed();
  for (let offset = 0; kept === sent && (offset === 0 || offset < file.size); offset += CHUNK_BYTES) {
    showProgress(say('uploading', Math.round((100 * offset) / (file.size || 1))));
    const { dialog } = await send(sent, 'do=read', { offset, data: await base64Of(file.slice(offset, offset + CHUNK_BYTES)) });
    if (dialog && kept === sent) show(dialog);
  }
});

function fieldsShown(): URLSearchParams {
  const fields = new URLSearchParams();
  for (const field of findAll('#importer [name]') as HTMLInputElement[]) {
    if (field.type !== 'radio' || field.checked) fields.set(field.name, field.value);
  }
  return fields;
}

/** Reads the file again. An empty action is a correction, which an earlier turn may have sent already. */
async function readAgain(action: string, fields: URLSearchParams): Promise<void> {
  const file = kept;
  if (!file || !(action || corrections.size)) return;
  for (const [name, value] of corrections) fields.set(name, value);
  corrections.clear();
  fields.set('do', action);
  lastSent = fields;
  update({ rereading: true });
  try {
    const { dialog = '', proposal } = await send(file, fields.toString());
    if (kept !== file) return;
    if (proposal) await review(proposal);
    else if (action || !corrections.size) show(dialog);
  } finally {
    update({ rereading: false });
  }
}

function inTurn(action: string, fields = fieldsShown): Promise<void> {
  turns = turns.then(() => transfer(async () => {
    // A second press of the button that opens the before/after finds it open.
    if (!state.parked) await readAgain(action, fields());
  }, ''));
  return turns;
}

export function correctImport({ name, value, validity }: HTMLInputElement | HTMLSelectElement): void {
  if (!validity.valid) return;
  corrections.set(name, value);
  void inTurn('');
}

export function pressInImport(action: string): unknown {
  if (action !== 'discard') return inTurn(action);
  discardImport();
  return byId('upload')?.focus();
}

/** Opens the dialog as it was left, on the schedule as it is now. */
export async function resumeImport(): Promise<void> {
  if (!kept) return;
  (byId('files') as HTMLDialogElement | null)?.showModal();
  await inTurn('read', () => lastSent);
}

/** A proposal that is stale keeps its file, which Back reads again. */
export function endImportIfDecided(): void {
  if (state.verdict?.standing === 'accepted' || state.verdict?.standing === 'rejected') discardImport();
}
