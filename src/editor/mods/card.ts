import type { LayeredDocument } from '../../document/document';
import type { InstalledMod, ModList } from '../../mods/mods';
import type { CreateButton } from '../button';
import type { Action } from '../command';
import { el, setAttributes } from '../dom';
import type { Feedback } from '../feedback';
import type { Dialogs } from '../frame/dialogs';
import { icons } from '../icons';
import { createRow, type Widget } from '../widget';
import { downloadMod } from './download';
import type { Reopening } from './reopen';

export interface Card {
  readonly mod: InstalledMod;
  readonly index: number;
  /** Its neighbours in the list. */
  readonly earlier?: InstalledMod;
  readonly later?: InstalledMod;
  readonly warnings: readonly string[];
}

export interface CardNeeds {
  readonly document: LayeredDocument;
  readonly mods: ModList;
  readonly reopening: Reopening;
  readonly feedback: Feedback;
  readonly dialogs: Dialogs;
  readonly createButton: CreateButton;
}

/** One installed mod: its switch, its words, whatever is wrong with it, and what can be done with it. */
export function createCard(needs: CardNeeds, { mod, index, earlier, later, warnings }: Card): Widget {
  const { mods, feedback, dialogs, createButton } = needs;
  const { id, name, author, modVersion, description = '', enabled } = mod;
  const stored = mods.stored[index];

  const toggle = setAttributes(Object.assign(el('input'), { type: 'checkbox', checked: enabled }), {
    'aria-label': name,
    title: enabled ? 'Turn it off' : 'Turn it on',
  });
  toggle.addEventListener('change', () => feedback.attempt(() => mods.setEnabled(id, toggle.checked)));

  const actions: Action[] = [
    {
      label: 'Earlier',
      icon: 'M4 10l4-4 4 4',
      hint: 'Later mods win',
      disabled: () =>
        earlier ? mod.requires.includes(earlier.id) && `It needs “${earlier.name}” to come first.` : 'It is first.',
      run: () => mods.move(id, index - 1),
    },
    {
      label: 'Later',
      icon: 'M4 6l4 4 4-4',
      hint: 'Later mods win',
      disabled: () =>
        later ? later.requires.includes(id) && `“${later.name}” needs it to come first.` : 'It is last.',
      run: () => mods.move(id, index + 1),
    },
    {
      label: 'Reopen',
      icon: 'M3 13l.8-3L11 2.8 13.2 5 6 12.2z',
      hint: 'Make it your changes, to work on it and export a new version',
      disabled: () => typeof stored?.file === 'string' && 'It is damaged.',
      run: () => askAndReopen(needs, mod),
    },
    {
      label: 'Download',
      icon: icons.download,
      run: () => downloadMod(mods, name, stored?.text ?? '', typeof stored?.file === 'object'),
    },
    {
      label: 'Remove',
      icon: icons.delete,
      run: async () =>
        (await dialogs.ask({
          title: `Remove “${name}”?`,
          text: 'This can’t be undone.',
          answers: ['Remove'],
        })) && mods.remove(id),
    },
  ];
  const buttons = createRow(
    'actions',
    actions.map((action) => createButton(action, 'icon')),
  );
  const byline = [modVersion, author && `by ${author}`].filter(Boolean).join(' ');
  const element = el(
    'div',
    'mod',
    el('label', '', toggle, el('span', 'label', name), el('span', 'detail', byline)),
    ...(description ? [el('p', 'note', description.slice(0, 400))] : []),
    ...warnings.slice(0, 4).map((warning) => el('p', 'warning', warning)),
    ...(warnings.length > 4 ? [el('p', 'note', `And ${warnings.length - 4} more.`)] : []),
    buttons.element,
  );
  return { element: setAttributes(element, { role: 'group', 'aria-label': `Mod ${name}` }), refresh: buttons.refresh };
}

async function askAndReopen(
  { document, reopening, feedback, dialogs }: CardNeeds,
  { id, name }: InstalledMod,
): Promise<void> {
  const question = { title: `Reopen “${name}”?`, text: 'Your present changes become part of it.', answers: ['Reopen'] };
  if (document.draft.size > 0 && !(await dialogs.ask(question))) return;
  await reopening.reopen(id);
  feedback.notify(`“${name}” is now your changes. Export them when you are done.`);
}

export const cardStyles = /* css */ `
  .mod { display: grid; grid-template-columns: minmax(0, 1fr); gap: 5px; padding: 8px; border-radius: 7px; background: var(--sunken); }
  .mod label { display: flex; align-items: center; gap: 7px; cursor: pointer; }
  .mod .label { flex: 1 1 auto; font-weight: 650; }
  .mod input { flex: none; width: 15px; height: 15px; margin: 0; accent-color: var(--accent); cursor: pointer; }
  .mod:not(:has(:checked)) .label { color: var(--muted); }
`;
