// Reads a tool's result. Some hosts pass on only its texts.
import type { Arguments } from '../protocol';
import { Refusal, type ToolResult } from './host';

export const textOf = (result: ToolResult): string => result.content?.find((part) => part.type === 'text')?.text ?? '';

/** The first text is prose, which may quote users. What the server adds for the view comes after it. */
const attachmentOf = (result: ToolResult): string => result.content?.slice(1).at(-1)?.text ?? '';

/** The data of a write, which the server repeats as its last text. */
export function dataOf(result: ToolResult): Arguments {
  const repeated = attachmentOf(result);
  return result.structuredContent ?? (repeated.startsWith('{') ? (JSON.parse(repeated) as Arguments) : {});
}

/** The address of the panel that a result opens, which is its last text. See server/frames/locator.go. */
export function locatorOf(result: ToolResult): { locator: string; schedule: string } | undefined {
  const locator = attachmentOf(result);
  const schedule = /^palmaplan:\/\/view\/(\w+)/.exec(locator)?.[1];
  return schedule ? { locator, schedule } : undefined;
}

/** The resource that holds the same file as a download link. See server/tools/resources_files.go. */
export function resourceOf(link: string): string {
  const { pathname, searchParams } = new URL(link);
  const schedule = pathname.split('/').at(-2);
  return `palmaplan://file/${schedule}/${searchParams.get('lang')}/${encodeURIComponent(searchParams.get('export') ?? '')}`;
}

export function refusalOf(result: ToolResult): Refusal {
  const [, code, message] = /^(?:\[(\w+)\] )?(.*)$/s.exec(textOf(result)) ?? [];
  return new Refusal(message ?? '', code);
}
