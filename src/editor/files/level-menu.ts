import { addDiscarded, createDiscardAction } from '../changes/discarding';
import { el, setAttributes } from '../dom';
import { icons } from '../icons';
import type { Session } from '../session';
import type { Widget } from '../widget';
import { createLevel, type ListedLevel, listLevels, switchLevel } from './level-list';

/** Names the loaded level, and offers the others. */
export function createLevelMenu(session: Session): Widget {
  const { document, host, menus, dialogs, saving } = session;
  const isDesigner = () => host.options.access === 'designer';
  const loadedId = () => document.files[0].id;

  async function askAndCreate(title: string, from: 'empty' | 'copy') {
    const taken = [...(await listLevels(session)), ...document.files].map(({ id }) => id.toLowerCase());
    const form = { name: from === 'copy' ? `${loadedId()}-copy` : `level-${taken.length}` };
    const answer = await dialogs.ask({
      title,
      text: 'The name is the level’s id and the name of its file.',
      answers: ['Create'],
      form: (panel) => panel.state(form).text('name'),
      check() {
        if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u.test(form.name)) return 'Use up to 64 letters, digits and dashes.';
        return taken.includes(form.name.toLowerCase()) && `There is already a level “${form.name}”.`;
      },
    });
    if (answer) await createLevel(session, form.name, from);
  }

  function createChoice({ id, where, fetch }: ListedLevel): HTMLElement {
    const detail = isDesigner() && saving.draftedElsewhere.includes(id) ? 'has changes' : where;
    const button = el('button', 'choice', el('span', '', id), el('span', 'detail', detail));
    button.addEventListener('click', () => {
      menus.close();
      if (id !== loadedId()) session.attempt(async () => switchLevel(session, await fetch()));
    });
    return setAttributes(button, { 'aria-current': id === loadedId(), 'aria-label': id, title: `Switch to “${id}”` });
  }

  const action = {
    icon: icons.level,
    hint: 'Switch level, make a new one, or discard changes',
    get label() {
      return loadedId();
    },
  };
  const button = menus.createButton(
    action,
    (panel) => {
      const element = el('div', 'choices');
      session.attempt(async () => element.append(...(await listLevels(session)).map(createChoice)));
      panel.custom({ element });
      panel.actions(
        { label: 'New level', icon: icons.add, when: isDesigner, run: () => askAndCreate('New level', 'empty') },
        { label: 'Save as', icon: icons.copy, when: isDesigner, run: () => askAndCreate('Save as', 'copy') },
      );
      panel.actions(
        { label: 'Download', icon: icons.download, when: isDesigner, run: () => saving.download() },
        createDiscardAction(session),
      );
      panel.actions(saving.chooseFolder);
      addDiscarded(session, panel);
    },
    'text',
  );
  button.element.classList.add('level');
  return button;
}
