import type { Engine } from './engine';
import { type Arguments, call, type Host, textOf } from './host';
import { type Module, startModule, unpack } from './module';
import { type Chart, encode, type LoadPage, type Request, type State } from './protocol';

const PARALLEL_PAGES = 6;

/** Reads every page of one rank. */
async function load(host: Host, args: Arguments): Promise<{ rank: number; bytes: Uint8Array }> {
  const page = async (more: Arguments) => JSON.parse(textOf(await call(host, 'view_load', { ...args, ...more }))) as LoadPage;
  const { rank, pages, data } = await page({});
  const texts = [data];
  let next = 1;
  const reader = async () => {
    for (let index = next++; index < pages; index = next++) texts[index] = (await page({ rank, page: index })).data;
  };
  await Promise.all(Array.from({ length: PARALLEL_PAGES }, reader));
  return { rank, bytes: new Uint8Array(await unpack(texts.join(''))) };
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class WasmEngine implements Engine {
  readonly local = true;
  rank: number;
  private readonly module: Module;
  private readonly host: Host;
  private readonly schedule: string;

  private constructor(module: Module, host: Host, schedule: string, rank: number) {
    this.module = module;
    this.host = host;
    this.schedule = schedule;
    this.rank = rank;
  }

  /** Compiles the module while the schedule comes in. */
  static async start(host: Host, schedule: string, state: State): Promise<WasmEngine> {
    const [{ rank, bytes }, module] = await Promise.all([load(host, { schedule, state: encode(state) }), startModule()]);
    const engine = new WasmEngine(module, host, schedule, rank);
    if (!engine.given(bytes).load()) throw new Error('The schedule cannot be read.');
    return engine;
  }

  get memory(): number {
    return this.module.memory.buffer.byteLength;
  }

  private given(bytes: Uint8Array): Module {
    const address = this.module.reserve(bytes.length) >>> 0;
    new Uint8Array(this.module.memory.buffer).set(bytes, address);
    return this.module;
  }

  draw(request: Request): Chart {
    const size = this.given(encoder.encode(encode(request))).draw();
    const address = this.module.answer() >>> 0;
    if (request.full) setTimeout(this.module.yield);
    return JSON.parse(decoder.decode(new Uint8Array(this.module.memory.buffer, address, size))) as Chart;
  }

  async catchUp(settled: number): Promise<void> {
    let feed: { rank: number; bytes: Uint8Array } = { rank: this.rank, bytes: new Uint8Array() };
    try {
      feed = await load(this.host, { schedule: this.schedule, since: this.rank });
    } finally {
      // Settled gestures go even if the feed is out of reach: the next poll brings those that were written.
      if (this.given(feed.bytes).confirm(settled)) this.rank = feed.rank;
    }
  }
}
