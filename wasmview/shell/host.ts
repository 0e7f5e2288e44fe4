import type { McpUiHostContext } from '@modelcontextprotocol/ext-apps';

export type Arguments = Record<string, unknown>;

export interface ToolResult {
  content?: { type: string; text?: string }[];
  structuredContent?: Arguments;
  _meta?: Arguments;
  isError?: boolean;
}

/** Whatever surrounds the view. What a host cannot do is absent. */
export interface Host {
  readonly context: McpUiHostContext;
  callTool(name: string, args: Arguments): Promise<ToolResult>;
  /** Tells the schedule's rank, at once and whenever it changes, for as long as it can. */
  followRanks?(heard: (rank: number) => void, stop: AbortController): Promise<void>;
  openLink?(url: string): Promise<void>;
  sendMessage?(text: string): Promise<void>;
  tellModel?(text: string, data: Arguments): Promise<void>;
  requestMode?(mode: 'inline' | 'fullscreen'): Promise<void>;
  download?(resource: Arguments): Promise<void>;
  resized?(width: number, height: number): void;
}

/** A call that was answered with a no. Trying it again is of no use. */
export class Refusal extends Error {
  readonly code: string;

  constructor(message: string, code = '') {
    super(message);
    this.code = code;
  }
}

export const textOf = (result: ToolResult): string => result.content?.find((part) => part.type === 'text')?.text ?? '';

/** The data of a write. The server repeats it as the last text, for hosts that drop structured content. */
export function dataOf(result: ToolResult): Arguments {
  const repeated = result.content?.slice(1).at(-1)?.text;
  return result.structuredContent ?? (repeated?.startsWith('{') ? (JSON.parse(repeated) as Arguments) : {});
}

/** Reads the code from the text, which every host passes on. */
export function refusalOf(result: ToolResult): Refusal {
  const [, code, message] = /^(?:\[(\w+)\] )?(.*)$/s.exec(textOf(result)) ?? [];
  return new Refusal(message ?? '', code);
}

export async function call(host: Host, name: string, args: Arguments): Promise<ToolResult> {
  const result = await host.callTool(name, { ...args, lang: document.documentElement.lang });
  if (result.isError) throw refusalOf(result);
  return result;
}

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** Writes once, even if the first answer is lost on the way. */
export async function write(host: Host, name: string, args: Arguments, id = randomId()): Promise<ToolResult> {
  const once = { ...args, request_id: `view-${id}` };
  try {
    return await call(host, name, once);
  } catch (error) {
    if (error instanceof Refusal && error.code !== 'unavailable') throw error;
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return call(host, name, once);
  }
}
