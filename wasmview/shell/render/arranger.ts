// The lists of the dialog of columns and named views.
import { byId, find } from '../dom/find';
import { headings } from '../dom/grid';
import { type Choice, chosenColumns, columnNamed, MAX_WIDTH, MIN_WIDTH } from '../state/columns';
import { isEditable } from '../state/derived';
import { state, whenChanged } from '../state/store';
import { say } from '../state/words';
import { morph } from './morph';
import { create } from './write';

function button(action: string, value: string, text: string, name?: string): HTMLElement {
  const element = create('button', '', text);
  element.dataset.do = action;
  element.dataset.value = value;
  if (name) Object.assign(element, { ariaLabel: name, title: name });
  return element;
}

function item(...children: HTMLElement[]): HTMLElement {
  const element = create('li', '');
  element.append(...children);
  return element;
}

function fill(id: string, children: HTMLElement[]): void {
  const element = byId(id);
  if (element) morph(element, children.map(({ outerHTML }) => outerHTML).join(''));
}

function namedView(name: string): HTMLElement {
  const { named = '', columns, sort, group_by } = state.view;
  const open = button('named-view', name, name || say('usualView'));
  open.ariaPressed = String(name ? name === named : !(named || columns || sort || group_by));
  return name && isEditable() ? item(open, button('delete-view', name, '', say('deleteView', name))) : item(open);
}

function chosenColumn({ name, width }: Choice): HTMLElement[] {
  const column = columnNamed(state.grid.columns, name);
  if (!column) return [];
  const { title } = column;
  const size = create('input', '');
  const shownWidth = width ?? (headings().find(({ dataset }) => dataset.column === name)?.offsetWidth || column.width);
  const attributes = { type: 'number', name, min: MIN_WIDTH, max: MAX_WIDTH, value: shownWidth, 'aria-label': say('columnWidth', title) };
  for (const [attribute, value] of Object.entries(attributes)) size.setAttribute(attribute, String(value));
  const actions = name === 'label' ? [] : ['column-earlier', 'column-later', 'remove-column'];
  return [item(create('span', '', title), ...actions.map((action) => button(action, name, '', say(action, title))), size)];
}

/** Its options are replaced only if they differ, since that would close an open list. */
function fillChooser(id: string, nothing: string, chosen = ''): void {
  const chooser = byId(id) as HTMLSelectElement | null;
  const options = [new Option(nothing, ''), ...state.grid.columns.map(({ name, title }) => new Option(title, name))];
  if (!chooser) return;
  if (chooser.innerHTML !== options.map(({ outerHTML }) => outerHTML).join('')) chooser.replaceChildren(...options);
  chooser.value = chosen;
}

const inputs = () => [state.arranging, state.grid, state.view.columns, state.view.layout, state.view.sort, state.view.group_by, state.view.named];

export const paintArranger = whenChanged(() => [state.page, ...inputs()], () => {
  const { grid, view, arranging } = state;
  find('#toolbar [data-do=arrange]')?.classList.toggle('in-use', Boolean(view.sort || view.group_by || view.named));
  if (!arranging) return;
  const chosen = chosenColumns(view);
  const others = grid.columns.filter((column) => !chosen.some(({ name }) => name === column.name));
  fill('named-views', ['', ...(grid.views ?? []).map(({ name }) => name)].map(namedView));
  fillChooser('group-by', say('byOutline'), view.group_by);
  fillChooser('sort-by', say('byOutline'), view.sort?.replace(/^-/, ''));
  find('[data-do=reverse]')?.setAttribute('aria-pressed', String(Boolean(view.sort?.startsWith('-'))));
  fill('chosen-columns', chosen.flatMap(chosenColumn));
  fill('more-columns', others.map(({ name, title }) => item(button('add-column', name, title))));
});
