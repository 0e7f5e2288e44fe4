// The grid's headings, and the styles that size its columns.
import { byId } from '../dom/find';
import type { GridColumn } from '../protocol';
import { type Choice, chosenColumns, columnNamed } from '../state/columns';
import { state, whenChanged } from '../state/store';
import { create } from './write';

/** The most of the window's width that chosen columns take beside a timeline. */
const SHARE_BESIDE = 0.62;
/** What a grid that stands alone adds to each usual width, in pixels. */
const EASE = 16;
const NAME_BESIDE = 172;

const sizes = document.head.appendChild(document.createElement('style'));

type Shown = Choice & { column?: GridColumn };

function shownColumns(): Shown[] {
  const { grid, view, panel } = state;
  const chosen = panel.name === 'agenda' ? grid.columns.map(({ name }) => ({ name })) : chosenColumns(view);
  return chosen.map((choice) => ({ ...choice, column: columnNamed(grid.columns, choice.name) }));
}

function heading({ name, column }: Shown): HTMLElement {
  const cell = create('span', '', column?.title);
  const { sort } = state.view;
  cell.role = 'columnheader';
  cell.dataset.column = name;
  if (state.panel.name !== 'gantt') return cell;
  if (sort === name) cell.ariaSort = 'ascending';
  if (sort === `-${name}`) cell.ariaSort = 'descending';
  cell.title = column?.title ?? '';
  cell.append(create('i', 'edge'));
  return cell;
}

function rulesFor([label, ...others]: Shown[]): string {
  const alone = state.view.layout === 'grid' && state.panel.name !== 'agenda';
  const chosen = Boolean(state.view.columns) && state.panel.name === 'gantt';
  const fitsBeside = chosen && !alone && state.view.layout !== 'timeline';
  const nameWidth = label?.width ?? NAME_BESIDE;
  let rules = fitsBeside ? `html:root{--grid:min(${nameWidth}px,${SHARE_BESIDE * 100}vw)}` : '';
  let total = 0;
  for (const [index, { width: asked, column }] of others.entries()) {
    const cells = `.row>:nth-child(${index + 2})`;
    if (!column) { // deleted, or hidden from this reader
      rules += `${cells}{display:none}`;
      continue;
    }
    const width = asked ?? column.width + (alone ? EASE : 0);
    total += width;
    rules += `${cells}{width:${width}px;min-width:${width}px${column.numeric ? '' : ';padding-left:12px;text-align:left'}}`;
    const needed = Math.round((nameWidth + total) / SHARE_BESIDE);
    if (fitsBeside) rules += `@media (width<${needed}px){${cells}{display:none}}@media (width>=${needed}px){html:root{--grid:${nameWidth + total}px}}`;
  }
  if (alone) rules += `html:root{--name:${label?.width ? `min(${label.width}px,70vw)` : `clamp(160px,100vw - ${total + EASE}px,300px)`};--others:${total}px}`;
  if (alone || chosen) rules += '#cells .row>*{overflow:hidden;text-overflow:ellipsis}';
  else rules += '@media (width<900px){.row>:not(:first-child){display:none}}';
  return rules;
}

export const paintColumns = whenChanged(() => [state.page, state.grid, state.view.columns, state.view.layout, state.view.sort], () => {
  const row = byId('headings');
  const columns = row ? shownColumns() : [];
  sizes.textContent = row ? rulesFor(columns) : '';
  row?.replaceChildren(...columns.map(heading));
});
