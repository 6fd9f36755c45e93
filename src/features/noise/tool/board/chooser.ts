import { el, isForComposing, setAttributes, setText } from 'midplay/editor/widgets';
import type { Spot } from './geometry';

export interface Choice {
  readonly label: string;
  readonly family: string;
  /** Other names for it, such as its type's. They match less well than its label. */
  readonly aliases: string;
  /** Shown at the foot while it is highlighted, and searched last. */
  readonly help: string;
  choose(): void;
}

export interface Offering {
  readonly label: string;
  readonly choices: readonly Choice[];
  /** Where it opens, in the board's element. */
  readonly at: Spot;
}

/** More are found by typing. */
const mostShown = 90;

function matching(choices: readonly Choice[], typed: string): Choice[] {
  const text = typed.trim().toLowerCase();
  const holds = (within: string) => text.split(/\s+/).every((word) => within.toLowerCase().includes(word));
  const rankOf = ({ label, aliases, family, help }: Choice) => {
    if (label.toLowerCase().startsWith(text)) return label.length === text.length ? 0 : 1;
    return holds(`${label} ${aliases}`) ? 2 : holds(`${label} ${family} ${help}`) ? 3 : 4;
  };
  return choices
    .map((choice) => ({ choice, rank: rankOf(choice) }))
    .filter(({ rank }) => rank < 4)
    .sort((a, b) => a.rank - b.rank)
    .map(({ choice }) => choice);
}

/** A list to search and choose from, over the board. */
export function createChooser() {
  const search = el('input', 'search');
  const list = setAttributes(el('section', 'columns'), { role: 'menu' });
  const help = el('p', 'note');
  const element = el('div', 'noise-menu card', search, el('div', 'types', list), help);
  element.hidden = true;
  let choices: readonly Choice[] = [];
  let matches: Choice[] = [];
  let highlighted = 0;

  function take(choice: Choice) {
    search.blur();
    choice.choose();
  }

  function highlight(index: number) {
    highlighted = Math.min(Math.max(index, 0), list.children.length - 1);
    for (const [at, item] of [...list.children].entries()) setAttributes(item, { 'aria-current': at === highlighted });
    const more = matches.length > mostShown ? ` Type to reach ${matches.length - mostShown} more.` : '';
    setText(help, (matches[highlighted]?.help ?? 'No node matches.') + more);
  }

  function filter() {
    matches = matching(choices, search.value);
    list.replaceChildren(
      ...matches.slice(0, mostShown).map((choice, index) => {
        const item = el('div', 'choice', el('span', 'label', choice.label));
        item.addEventListener('pointermove', () => highlight(index));
        item.addEventListener('click', () => take(choice));
        return setAttributes(item, { role: 'menuitem', 'data-family': choice.family, title: choice.label });
      }),
    );
    highlight(0);
  }

  search.addEventListener('input', filter);
  search.addEventListener('blur', () => {
    element.hidden = true;
  });
  search.addEventListener('keydown', (event) => {
    if (isForComposing(event)) return;
    const choice = matches[highlighted];
    if (event.key === 'Enter' && choice) take(choice);
    else if (event.key === 'ArrowDown') highlight(highlighted + 1);
    else if (event.key === 'ArrowUp') highlight(highlighted - 1);
    else return;
    event.preventDefault();
    list.children[highlighted]?.scrollIntoView({ block: 'nearest' });
  });
  // The search keeps the focus, since losing it closes the menu.
  element.addEventListener('mousedown', (event) => event.target === search || event.preventDefault());

  return {
    element,
    open({ label, at: [x, y], choices: offered }: Offering) {
      choices = offered;
      setAttributes(search, { placeholder: label, 'aria-label': label }).value = '';
      element.style.setProperty('--x', `${x}px`);
      element.style.setProperty('--y', `${y}px`);
      element.hidden = false;
      filter();
      search.focus({ preventScroll: true });
    },
  };
}

export type Chooser = ReturnType<typeof createChooser>;
