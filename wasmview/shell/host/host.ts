import type { McpUiHostContext } from '@modelcontextprotocol/ext-apps';
import type { Arguments, Position } from '../protocol';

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
  /** Tells the end of the schedule's journal, at once and whenever it changes, for as long as it can. */
  followRanks?(heard: (position: Position) => void, stop: AbortController): Promise<void>;
  openLink?(url: string): Promise<void>;
  sendMessage?(text: string): Promise<void>;
  tellModel?(text: string, data: Arguments): Promise<void>;
  requestMode?(mode: 'inline' | 'fullscreen'): Promise<void>;
  /** Where it is absent, the page holds the module. */
  fetchModule?(): Promise<Response>;
  /** Hands the user the file at one of the server's download links. */
  download?(link: string): Promise<void>;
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

/** The host failed a call, so the server may or may not have had it. It may be that the user declined it. */
export class HostFailure extends Error {}

/** Whether a call may still succeed if it is made again. */
export const isUnanswered = (error: unknown): boolean => !(error instanceof Refusal) || error.code === 'unavailable';

/** Set once, before anything else starts. */
export let host: Host;

export function setHost(connected: Host): void {
  host = connected;
}
