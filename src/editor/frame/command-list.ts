import type { Command } from '../command';
import { el, icon, setAttributes } from '../dom';
import type { Feedback } from '../feedback';
import type { KeyGroup, Keymap } from '../input/keymap';
import { createSearch, foldText } from '../panel/search';
import type { Dialogs } from './dialogs';

export interface CommandListNeeds {
  readonly keymap: Keymap;
  readonly dialogs: Dialogs;
  readonly feedback: Feedback;
}

interface Listed {
  readonly command: Command;
  readonly group: KeyGroup;
  readonly element: HTMLElement;
  readonly isReady: boolean;
}

const isApt = ({ when = () => true }: Command) => when();
const whyNot = (command: Command) => command.disabled?.() || (!isApt(command) && 'It doesn’t apply just now.');

/** Lists every command with its key, those of the other tools too, and runs the one that is chosen. */
export function showCommands({ keymap, dialogs, feedback }: CommandListNeeds): Promise<unknown> {
  const search = createSearch('Search commands');
  const list = setAttributes(el('div', 'entries'), { role: 'listbox', id: 'commands', 'aria-label': 'Commands' });
  const empty = el('p', 'note', 'Nothing matches.');
  const field = setAttributes(search.element, { role: 'combobox', 'aria-controls': list.id, 'aria-expanded': true });
  const all = keymap.commands.filter(({ command }) => command.label).map(createEntry);
  let shown: Listed[] = [];
  let current: Listed | undefined;

  function createEntry({ command, group }: Pick<Listed, 'command' | 'group'>, index: number): Listed {
    const keys = keymap.spell(command);
    const reason = whyNot(command);
    const parts = [icon(command.icon ?? ''), el('span', 'label', command.label), el('span', 'detail', group.label)];
    const element = setAttributes(el('div', 'entry', ...parts, ...(keys ? [el('kbd', '', keys)] : [])), {
      role: 'option',
      id: `command-${index}`,
      title: reason || command.hint,
      'data-unready': Boolean(reason) || undefined,
    });
    const listed = { command, group, element, isReady: !reason };
    element.addEventListener('pointermove', () => point(listed));
    element.addEventListener('click', () => run(listed));
    return listed;
  }

  function point(next: Listed | undefined) {
    current = next;
    for (const listed of all) setAttributes(listed.element, { 'aria-selected': listed === current });
    setAttributes(field, { 'aria-activedescendant': current?.element.id });
  }

  function run({ command, group }: Listed) {
    dialogs.close();
    group.activate?.();
    feedback.run({ ...command, disabled: () => whyNot(command), run: () => command.run() });
  }

  /** First those found by their own name, of these what can be done now, and of that what begins as it was typed. */
  function filter() {
    const typed = foldText(field.value.trim());
    const rank = ({ command: { label }, isReady }: Listed) =>
      (search.matches(label) ? 0 : 4) + (isReady ? 0 : 2) + (foldText(label).startsWith(typed) ? 0 : 1);
    shown = all
      .filter(({ command, group }) => search.matches(`${command.label} ${group.label} ${command.hint ?? ''}`))
      .sort((a, b) => rank(a) - rank(b));
    list.replaceChildren(...shown.map(({ element }) => element));
    list.hidden = shown.length === 0;
    empty.hidden = shown.length > 0;
    list.scrollTop = 0;
    point(shown[0]);
  }

  field.addEventListener('input', filter);
  field.addEventListener('keydown', (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!current || event.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (!step) return run(current);
    point(shown.at((shown.indexOf(current) + step) % shown.length));
    current?.element.scrollIntoView({ block: 'nearest' });
  });
  filter();
  const element = el('div', 'stack commands', field, list, empty);
  return dialogs.ask({ title: 'Commands', answers: [], form: (panel) => panel.custom({ element }) });
}
