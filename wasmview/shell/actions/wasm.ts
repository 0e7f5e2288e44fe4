// Hands the drawing over to the module where it can run, and back to the server if it fails.
import { wasmAllowed } from '../engine/module';
import { loadWasm, releaseWasm } from '../engine/wasm';
import type { State } from '../state/state';
import { state, subscribe, update, whenChanged } from '../state/store';
import { drawMissing, redraw } from './draw';
import { report } from './feedback';
import { catchUp, flushed } from './queue';

/** A module of another build might not draw as the server does. */
export async function startWasm(serverBuild: string): Promise<void> {
  if (state.wasm && state.wasm !== 'unused') return;
  if (!state.panel.local || serverBuild !== state.build) return stayOnServer('unused');
  if (!wasmAllowed()) return stayOnServer('refused');
  update({ wasm: 'loading' });
  try {
    await loadWasm();
  } catch {
    return stayOnServer('failed');
  }
  await flushed();
  if (state.closed) releaseWasm();
  else handOver();
}

function stayOnServer(wasm: State['wasm']): void {
  update({ wasm });
  drawMissing();
}

function handOver(): void {
  subscribe(whenChanged(() => [state.wasm], handBackIfFailed));
  update({ wasm: 'ready' });
  if (state.wasmAt.rank < state.serverAt.rank) catchUp();
  else redraw().catch(report);
  performance.mark('palmaplan:wasm');
}

function handBackIfFailed(): void {
  if (state.wasm !== 'failed') return;
  releaseWasm();
  if (state.panel.live) catchUp();
  else redraw().catch(report);
}
