// Starts the Go module.
import { byId } from '../dom/find';
import { host } from '../host/host';
import { fromBase64 } from '../packed';

export interface Module {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  load(): number;
  collect(): void;
  confirm(settled: number): number;
  draw(): number;
  answer(): number;
  yield(): void;
}

/** The only way to learn whether the host's policy allows WASM. A refusal costs one violation report. */
export function wasmAllowed(): boolean {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

/** Lets the browser paint and take input. A message does so at once, where a timer would be slowed in a hidden frame. */
function nextTask(): Promise<unknown> {
  const channel = new MessageChannel();
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

/** A host's page ends with the module, as xz in base64. The decoder runs on the page's thread, so it pauses after each chunk. */
async function unpackFromPage(): Promise<Response> {
  if (document.readyState === 'loading') await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  const { XzReadableStream } = await import('xz-decompress'); // here, so that the first frame does not wait for its setup
  const carrier = byId('module');
  const chunks = new XzReadableStream(new Blob([fromBase64(carrier?.textContent ?? '')]).stream());
  carrier?.remove();
  const pauses = new TransformStream<Uint8Array, Uint8Array>({
    async transform(chunk, output) {
      output.enqueue(chunk);
      await nextTask();
    },
  });
  return new Response(chunks.pipeThrough(pauses), { headers: { 'Content-Type': 'application/wasm' } });
}

/** The little of WASI that Go's runtime needs when it has no files, arguments or environment. */
function wasi(memory: () => ArrayBuffer): WebAssembly.ModuleImports {
  const noEntries = (count: number, size: number) => {
    for (const address of [count, size]) new DataView(memory()).setUint32(address, 0);
    return 0;
  };
  const calls: Record<string, (...args: never[]) => number> = {
    args_sizes_get: noEntries,
    environ_sizes_get: noEntries,
    clock_time_get(_clock: number, _precision: bigint, address: number) {
      new DataView(memory()).setBigUint64(address, BigInt(Math.round(performance.now() * 1e6) + 1), true);
      return 0;
    },
    random_get(address: number, size: number) {
      crypto.getRandomValues(new Uint8Array(memory(), address, size));
      return 0;
    },
    proc_exit() {
      throw new Error('The module stopped.');
    },
  };
  return new Proxy(calls, { get: (known, name: string) => known[name] ?? (() => 0) });
}

/** The browser compiles the code as it comes in. */
export async function startModule(): Promise<Module> {
  const code = host.fetchModule?.() ?? unpackFromPage();
  const imports = { wasi_snapshot_preview1: wasi((): ArrayBuffer => module.memory.buffer) };
  const module = (await WebAssembly.instantiateStreaming(code, imports)).instance.exports as unknown as Module;
  module._initialize();
  return module;
}
