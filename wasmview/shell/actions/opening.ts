// From the result of the model's call to an open panel.
import { fetchFrame } from '../engine/server';
import { host, type ToolResult } from '../host/host';
import { locatorOf, refusalOf, textOf } from '../host/results';
import { type Frame, PROTOCOL, type Request } from '../protocol';
import { isInline, isPortfolio, language } from '../state/derived';
import { state } from '../state/store';
import { say } from '../state/words';
import { notify } from './feedback';
import { keepPlace, keepUndo, recallUndo, returnToPlace } from './memory';
import { openPage } from './pages';
import { standDownForNewer } from './siblings';

/** Asks for the page that a result names: by what is left of its frame or, if the host dropped that, by its locator. */
function fetchPage(result: ToolResult, attached: Frame | undefined): Promise<Frame> {
  const request: Request = { ...attached?.panel?.state, lang: language(), inline: isInline() ? '1' : '', want: 'page' };
  if (attached?.panel) return fetchFrame(request, { schedule: attached.panel.schedule });
  const located = locatorOf(result);
  if (!located) throw new Error(say('noPanel'));
  return fetchFrame(request, { schedule: located.schedule, origin: located.locator });
}

/** Opens the panel as the model asked for it. */
async function openAsShown(result: ToolResult, attached: Frame | undefined): Promise<void> {
  const frame = attached?.build === state.build && attached.parts ? attached : await fetchPage(result, attached);
  if (frame.protocol === PROTOCOL) return openPage(frame);
  const url = result.structuredContent?.url;
  notify(say('outdated'), host.openLink && url ? String(url) : undefined);
}

export async function openResult(result: ToolResult): Promise<void> {
  if (result.isError) throw refusalOf(result);
  const attached = result._meta?.['palmaplan/view'] as Frame | undefined;
  const shownAt = result.structuredContent?.shown_at ?? attached?.panel?.shownAt;
  // The text ends with a link that is signed anew for each call.
  const viewKey = `${locatorOf(result)?.locator} ${shownAt ?? textOf(result)}`;
  if (!(await returnToPlace(viewKey))) await openAsShown(result, attached);
  if (!state.panel.live && !isPortfolio()) return;
  keepPlace(viewKey);
  if (typeof shownAt === 'string' && !isPortfolio() && !state.view.back) standDownForNewer(shownAt, attached?.rank ?? Number(result.structuredContent?.rank));
  await recallUndo();
  keepUndo();
}
