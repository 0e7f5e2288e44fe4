// Starts the view, in a conversation or under a link.
import { listenToButtons } from './actions';
import { connect, type HostEvents } from './app-host';
import { dress, reportSize } from './appearance';
import { byId, root } from './dom';
import { BUILD } from './engine';
import { notice, reasonOf, report, say } from './feedback';
import { listenToFields } from './fields';
import { listenToPicker } from './files';
import { type Arguments, type Host, refusalOf, textOf, type ToolResult } from './host';
import { httpHost } from './http-host';
import { listenToKeys } from './keys';
import { standDownForNewer } from './live';
import { listenToPointer, listenToWheel } from './pointer';
import { type Frame, PROTOCOL } from './protocol';
import { View } from './view';

/** What /embed puts in the page. */
interface Boot {
  endpoint: string;
  view: Frame;
}

function start(host: Host): View {
  const view = new View(host);
  dress(host);
  reportSize(host);
  for (const listen of [listenToButtons, listenToFields, listenToKeys, listenToPicker, listenToPointer, listenToWheel]) listen(view);
  // For scripts that drive the page, such as the benchmark: the call that releasing a bar makes.
  const palmaplan = { drag: (ids: string, steps: number) => view.edits.drag('move', steps, ids.split(' ')), memory: () => view.wasm?.memory ?? 0 };
  Object.assign(window, { palmaplan });
  return view;
}

/** Opens the frame that came with a result or, if the host dropped it, the one that the server finds from what is left. */
async function openResult(view: View, input: Arguments, result: ToolResult): Promise<void> {
  if (result.isError) throw refusalOf(result);
  const { host, server } = view;
  const data = result.structuredContent ?? {};
  let frame = result._meta?.['palmaplan/view'] as Frame | undefined;
  const shownAt = data.shown_at ?? frame?.panel?.shownAt;
  if (frame?.build !== BUILD || !frame.parts) {
    const schedule = data.schedule_id ?? frame?.panel?.schedule ?? input.schedule;
    if (typeof schedule !== 'string') throw new Error(say('noPanel'));
    const origin = frame?.panel ? undefined : JSON.stringify({ input, result: data, text: textOf(result) });
    const inline = root.dataset.mode === 'inline' ? '1' : '';
    frame = await server.frame({ ...frame?.panel?.state, lang: root.lang, inline, want: 'page' }, { schedule, origin });
  }
  if (frame.protocol !== PROTOCOL) {
    const action = { label: say('openInBrowser'), run: () => void host.openLink?.(String(data.url)).catch(report) };
    return notice('notice', say('outdated'), host.openLink && data.url ? action : undefined);
  }
  if (view.closed) return;
  view.open(frame);
  if (view.panel.live && typeof shownAt === 'string') standDownForNewer(view, { schedule: view.panel.schedule, shownAt, rank: frame.rank });
}

function converse(host: Host): HostEvents {
  const view = start(host);
  let input: Arguments = {};
  // A host may also notify the view's own calls; only the first result opens a panel.
  let answered = false;
  notice('loading', say('loading'));
  return {
    input(args) {
      if (!answered) input = args;
    },
    result(result) {
      if (answered) return;
      answered = true;
      openResult(view, input, result).catch((error: unknown) => notice('notice', reasonOf(error) || say('noPanel')));
    },
    cancelled() {
      if (!answered) view.close('cancelled', say('cancelled'));
      answered = true;
    },
    contextChanged() {
      dress(host);
      view.followHost();
    },
    async teardown() {
      await view.edits.flushed();
      view.close('closed', '');
    },
  };
}

const boot = JSON.parse(byId('boot')?.textContent || 'null') as Boot | null;
if (boot) {
  const view: View = start(httpHost(boot.endpoint, root.lang, (reason) => view.close('expired', reason)));
  view.open(boot.view);
} else {
  connect(BUILD, converse).catch((error: unknown) => notice('notice', reasonOf(error)));
}
