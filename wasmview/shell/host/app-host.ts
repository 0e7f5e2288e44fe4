// The MCP Apps protocol, over postMessage.
import type { McpUiHostContext, McpUiInitializeResult } from '@modelcontextprotocol/ext-apps';
import type { Arguments } from '../protocol';
import { say } from '../state/words';
import { type Host, HostFailure, Refusal, type ToolResult } from './host';
import { resourceOf } from './results';

export interface HostEvents {
  result(result: ToolResult): void;
  cancelled(): void;
  contextChanged(): void;
  teardown(): Promise<void>;
}

interface Message {
  jsonrpc?: string;
  id?: number | string;
  method?: string;
  params?: Arguments;
  result?: unknown;
  error?: { code: number; message: string };
}

/** A call that hangs would hold back every gesture after it. Hosts may first ask the user, so this is long. */
const PATIENCE_MS = 240_000;
const METHOD_NOT_FOUND = -32601;

const waiting = new Map<Message['id'], (message: Message) => void>();
let lastId = 0;

const post = (message: Message) => window.parent.postMessage({ jsonrpc: '2.0', ...message }, '*');

function request<T>(method: string, params: Arguments): Promise<T> {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(say('unreachable'))), PATIENCE_MS);
    waiting.set(id, ({ result, error }) => {
      clearTimeout(timer);
      waiting.delete(id);
      if (error) reject(new HostFailure(error.message));
      else resolve(result as T);
    });
    post({ id, method, params });
  });
}

async function ask(method: string, params: Arguments): Promise<void> {
  const answer = await request<{ isError?: boolean } | undefined>(method, params);
  if (answer?.isError) throw new Refusal(say('declined'));
}

/** Gives the host the file itself, since hosts differ on how to fetch a link, and say nothing when they fail to. */
async function download(link: string, host: Host): Promise<void> {
  let read: { contents: Arguments[] };
  try {
    read = await request('resources/read', { uri: resourceOf(link) });
  } catch (error) {
    // The file may be too large for a message.
    if (host.openLink) return host.openLink(link);
    throw error;
  }
  await ask('ui/download-file', { contents: read.contents.map((resource) => ({ type: 'resource', resource })) });
}

async function receive(message: Message, context: McpUiHostContext, events: HostEvents): Promise<void> {
  const { id, method, params = {} } = message;
  switch (method) {
    case undefined:
      return waiting.get(id)?.(message);
    case 'ui/notifications/tool-result':
      return events.result(params);
    case 'ui/notifications/tool-cancelled':
      return events.cancelled();
    case 'ui/notifications/host-context-changed':
      Object.assign(context, params);
      return events.contextChanged();
    case 'ui/resource-teardown':
      await events.teardown();
      return post({ id, result: {} });
    case 'ping':
      return post({ id, result: {} });
    default:
      if (id !== undefined) post({ id, error: { code: METHOD_NOT_FOUND, message: method } });
  }
}

/** Shakes hands. Events start only once `start` has been given the host. */
export async function connect(build: string, start: (host: Host) => HostEvents): Promise<void> {
  const context: McpUiHostContext = {};
  const session: { events?: HostEvents } = {};
  addEventListener('message', ({ source, data }: MessageEvent<Message | null>) => {
    if (source !== window.parent || data?.jsonrpc !== '2.0') return;
    if (session.events) void receive(data, context, session.events);
    else if (!data.method) waiting.get(data.id)?.(data);
  });
  const { hostCapabilities: can = {}, hostContext } = await request<Partial<McpUiInitializeResult>>('ui/initialize', {
    protocolVersion: '2026-01-26',
    appInfo: { name: 'PalmaPlan', version: build },
    appCapabilities: { availableDisplayModes: ['inline', 'fullscreen'] },
  });
  const content = (text: string) => [{ type: 'text', text }];
  const host: Host = {
    context: Object.assign(context, hostContext),
    // Some hosts relay calls without announcing that they do.
    callTool: (name, args) => request('tools/call', { name, arguments: args }),
    resized: (width, height) => post({ method: 'ui/notifications/size-changed', params: { width, height } }),
    async requestMode(mode) {
      context.displayMode = (await request<{ mode: typeof mode }>('ui/request-display-mode', { mode })).mode;
      session.events?.contextChanged();
    },
  };
  if (can.openLinks) host.openLink = (url) => ask('ui/open-link', { url });
  if (can.message) host.sendMessage = (text) => ask('ui/message', { role: 'user', content: content(text) });
  if (can.downloadFile && can.serverResources) host.download = (link) => download(link, host);
  else host.download = host.openLink;
  if (can.updateModelContext) {
    host.tellModel = (text, structuredContent) => ask('ui/update-model-context', { content: content(text), structuredContent });
  }
  session.events = start(host);
  post({ method: 'ui/notifications/initialized' });
}
