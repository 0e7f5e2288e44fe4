// Calls the server's tools through the host.
import type { Arguments } from '../protocol';
import { language } from '../state/derived';
import { host, type ToolResult } from './host';
import { refusalOf, textOf } from './results';

export async function call(name: string, args: Arguments): Promise<ToolResult> {
  const result = await host.callTool(name, { ...args, lang: language() });
  if (result.isError) throw refusalOf(result);
  return result;
}

/** Calls one of the view's own tools, which answer with JSON as text. */
export const callForJSON = async <Answer>(name: string, args: Arguments) => JSON.parse(textOf(await call(name, args))) as Answer;

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');
