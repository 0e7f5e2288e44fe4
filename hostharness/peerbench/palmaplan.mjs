// Measures PalmaPlan's real /embed page, served by the real binary from a database on disk.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const checkout = fileURLToPath(new URL('../..', import.meta.url));
const binary = join(checkout, 'bin', 'palmaplan');
execFileSync('go', ['build', '-o', binary, './server/cmd/palmaplan'], { cwd: checkout, stdio: 'inherit' });

// Asks for a link as an assistant does, of the process that then serves it.
async function showSchedule(server, args) {
  const answers = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const request = async (method, params) => {
    send({ id: method, method, params });
    const { value = '{"error":"the server exited"}' } = await answers.next();
    const { result } = JSON.parse(value);
    if (!result || result.isError) throw new Error(`${method}: ${value}`);
    return result;
  };
  await request('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'peerbench', version: '1' } });
  send({ method: 'notifications/initialized' });
  return (await request('tools/call', { name: 'show_schedule', arguments: args })).structuredContent.url;
}

export function palmaplan(name, mode) {
  let folder, server, exited;
  return {
    name,

    open({ schedule, csv }) {
      folder = mkdtempSync(join(tmpdir(), 'peerbench-palmaplan-'));
      const env = { ...process.env, PALMAPLAN_DB: join(folder, 'palmaplan.db'), PALMAPLAN_ADDR: '127.0.0.1:0', PALMAPLAN_LANG: 'en' };
      execFileSync(binary, ['import', csv, '--name', 'Benchmark', '--mode', mode], { env });
      server = spawn(binary, ['stdio'], { env, stdio: ['pipe', 'pipe', 'inherit'] });
      exited = once(server, 'exit');
      return showSchedule(server, { schedule: 'Benchmark', zoom: 'week', from: schedule.start, critical_path: true, editable: true });
    },
    async close() {
      server?.kill();
      await exited;
      rmSync(folder, { recursive: true });
    },

    scrollAt: { x: 900, y: 400 },
    ready: () => document.querySelector('.row') && document.querySelector('.bar .label') && document.querySelector('path.link'),
    scrollTop: () => document.getElementById('scroller').scrollTop,
    // palmaplan.drag is what releasing a dragged bar calls.
    edit: ({ id, start }) => {
      const drawn = document.querySelector(`.bar[data-id=b${id}]`).dataset.start;
      window.palmaplan.drag(`b${id}`, (Date.parse(start) - Date.parse(drawn)) / 864e5);
    },
    barX: ({ id }) => document.querySelector(`.bar[data-id=b${id}]`).style.left,
    wholeAt: () => performance.getEntriesByName('palmaplan:wasm')[0]?.startTime,
    wasmBytes: () => window.palmaplan.memory(),
    blank: () => {
      const { left, top, bottom } = document.getElementById('scroller').getBoundingClientRect();
      return [top + 90, bottom - 40].some((y) => !document.elementFromPoint(left + 100, y).closest('.row'));
    },
  };
}

// The peers move no successors, and neither does manual mode.
export default palmaplan('palmaplan', 'manual');
