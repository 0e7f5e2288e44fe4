// The page on its own, under a link's token.
import { say } from '../state/words';
import { type Host, Refusal, type ToolResult } from './host';
import { readRanks } from './ranks';

const TOO_LARGE = 413;

/** Where the page's server answers. */
export interface Addresses {
  endpoint: string;
  module: string;
}

export function httpHost({ endpoint, module }: Addresses, locale: string, expired: (reason: string) => void): Host {
  const token = new URLSearchParams(location.search).get('t') ?? '';
  const headers = { Authorization: `Bearer ${token}` };
  return {
    context: { displayMode: 'fullscreen', locale },
    async callTool(name, args) {
      const response = await fetch(endpoint, {
        method: 'POST',
        headers: { ...headers, 'Content-Type': 'application/json' },
        body: JSON.stringify({ name, arguments: args }),
      }).catch(() => undefined);
      if (response?.status === 401) {
        const { message } = (await response.json()) as { message: string };
        expired(message);
        throw new Refusal(message);
      }
      if (response?.status === TOO_LARGE) throw new Refusal(say('tooLarge'));
      // The connection may also break in the middle of the answer.
      const result: unknown = response?.ok && (await response.json().catch(() => undefined));
      if (!result) throw new Error(say('unreachable'));
      return result as ToolResult;
    },
    followRanks: (heard, stop) => readRanks(endpoint.replace('/call', '/events'), headers, heard, stop),
    fetchModule: () => fetch(module),
    download(link) {
      // A new window that opens so long after the click would be blocked as a pop-up.
      Object.assign(document.createElement('a'), { href: link, download: '' }).click();
      return Promise.resolve();
    },
    openLink(url) {
      window.open(url, '_blank', 'noopener,noreferrer');
      return Promise.resolve();
    },
  };
}
