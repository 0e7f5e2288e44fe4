// Runs the same Go function in the page, on a copy of the schedule.
import { unpack } from '../packed';
import { type Arguments, type Chart, encode, encodePosition, type LoadPage, type Position, type Request } from '../protocol';
import { seen } from '../state/derived';
import { state, update } from '../state/store';
import { say } from '../state/words';
import { type Module, startModule } from './module';
import { callForView, readLatest } from './standing';

const PARALLEL_PAGES = 6;
const LOAD_TRIES = 3;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The page holds the module's code only until it starts, so a second load goes into the same one. */
let started: Promise<Module> | undefined;
let running: Module | undefined;

interface Load {
  at: Position;
  bytes: Uint8Array;
}

/** Reads every page of one rank. A link gives only the latest, so a write in between makes it start again. */
async function load(args: Arguments, triesLeft = LOAD_TRIES): Promise<Load> {
  const fetchPage = (more: Arguments) => callForView<LoadPage>('view_load', { ...args, ...more });
  const first = await fetchPage({});
  const { rank, entry } = first;
  const pages = [first];
  let next = 1;
  const readPages = async () => {
    while (next < first.pages) {
      const page = next++;
      pages[page] = await fetchPage({ rank, page });
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_PAGES }, readPages));
  if (pages.some((page) => page.entry !== entry)) {
    if (triesLeft === 1) throw new Error(say('keepsChanging'));
    return load(args, triesLeft - 1);
  }
  return { at: { rank, entry }, bytes: new Uint8Array(await unpack(pages.map((page) => page.data).join(''))) };
}

/** Puts bytes where the module's next call reads them. */
function give(module: Module, bytes: Uint8Array): void {
  const address = module.reserve(bytes.length) >>> 0;
  new Uint8Array(module.memory.buffer).set(bytes, address);
}

/** Compiles the module while the schedule comes in. */
export async function loadWasm(): Promise<void> {
  started ??= startModule();
  const [{ at, bytes }, module] = await Promise.all([load({ state: encode(state.view), seen: seen() }), started]);
  give(module, bytes);
  if (!module.load()) throw new Error('The schedule cannot be read.');
  setTimeout(module.collect); // after the first draw
  running = module;
  update({ wasmAt: at });
}

export function releaseWasm(): void {
  started = undefined;
  running = undefined;
}

/** In bytes. */
export const wasmMemory = (): number => running?.memory.buffer.byteLength ?? 0;

export function drawInWasm(request: Request): Chart {
  const module = running as Module;
  give(module, encoder.encode(encode(request)));
  const size = module.draw();
  const address = module.answer() >>> 0;
  if (request.full) setTimeout(module.yield);
  return JSON.parse(decoder.decode(new Uint8Array(module.memory.buffer, address, size))) as Chart;
}

/** Takes in what has been written, which settles the oldest gestures that the module supposed. */
export async function catchUpWasm(settled: number): Promise<void> {
  const module = running;
  if (!module) return;
  let feed: Load = { at: state.wasmAt, bytes: new Uint8Array() };
  try {
    const since = { since: state.wasmAt.rank, seen: encodePosition(state.wasmAt) };
    feed = await readLatest(() => load(since), ({ at }) => at.rank);
  } finally {
    // Settled gestures go even if the feed is out of reach: the next poll brings those that were written.
    give(module, feed.bytes);
    if (module.confirm(settled)) update({ wasmAt: feed.at });
  }
}
