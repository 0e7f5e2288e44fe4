// The grid as a spreadsheet. A row's key is its item's ID or, for a row that is not written yet, one such as "b+1".
import type { Command } from '../protocol';

export interface CellAddress {
  row: string;
  column: string;
  /** Where the row was in the chart, from 0. */
  slot: number;
}

export interface Cursor extends CellAddress {
  /** The other corner of the selected cells. */
  anchor: CellAddress;
  /** The first column that was typed in during a run of Tabs, to which Enter goes back. */
  home?: string;
}

/** The cell that is open. */
export interface Editing {
  row: string;
  column: string;
  /** What the text is for. It differs from the row for a line's own name. */
  item: string;
  /** What the cell held. */
  before: string;
  /** It was opened by typing, which replaces its text. Left and Right then leave it. */
  replacing?: boolean;
}

export type RowKind = 'block' | 'milestone' | 'group';

/** Where rows go in the outline, as server/cells reads it. */
export type Place = { before?: string; after?: string; into?: string };

/** A row that is not in the chart yet. */
export interface NewRow {
  key: string;
  what: RowKind;
  place: Place;
  /** The row that it shows under; absent at the end of the chart. */
  under?: string;
  level: number;
  /** The row whose start it takes. */
  beside?: string;
  /** Enter opens another row once this one is named. */
  goesOn: boolean;
  label?: string;
}

export interface TypedCell {
  item: string;
  column: string;
  text?: string;
  like?: string;
}

/** The most rows that a range of cells covers, since they all stay in the page. */
export const MAX_RANGE = 300;

export const isNewKey = (key: string): boolean => /^[bg]\+\d+$/.test(key);

const FREE_TEXTS = ['key', 'label', 'text', 'name', 'filter'];

/** Puts the IDs of new rows in place of their keys. It gives nothing if one of those rows was refused. */
export function withIds(command: Command, made: Readonly<Record<string, string>>): Command | undefined {
  let complete = true;
  const replaced = JSON.parse(JSON.stringify(command), (name, value: unknown) => {
    if (typeof value !== 'string' || FREE_TEXTS.includes(name) || !isNewKey(value)) return value;
    complete &&= value in made;
    return made[value];
  }) as Command;
  return complete ? replaced : undefined;
}

/** Puts a new row where the one above it was to go, if that was asked for and never made. */
export function inPlaceOfUnwritten(command: Command, asked: ReadonlyMap<string, Command>, made: Readonly<Record<string, string>>): Command {
  const above = String(command.after ?? command.into);
  const unwritten = above in made ? undefined : asked.get(above);
  if (command.op !== 'add_row' || !unwritten) return command;
  const { after, into, beside } = unwritten;
  return { ...command, after, into, beside };
}

/** Writes cells as spreadsheets put them on the clipboard. */
export function asClipboardText(rows: string[][]): string {
  const quoted = (text: string) => (/[\t\n"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((row) => row.map(quoted).join('\t')).join('\n');
}

export const holdsSeveralCells = (text: string): boolean => /[\t\n]/.test(text.trim());
