import type { LayeredDocument } from '../../document/document';
import { uniqueName } from '../../document/unique-name';
import { nameOfLevel } from '../../mods/levels';
import type { Discarding } from '../changes/discarding';
import type { Action } from '../command';
import { el, setAttributes } from '../dom';
import type { Feedback } from '../feedback';
import type { Dialogs } from '../frame/dialogs';
import type { Menus } from '../frame/menus';
import { icons } from '../icons';
import type { Widget } from '../widget';
import type { Levels, ListedLevel } from './level-list';
import type { Saving } from './saving';

export interface LevelMenuNeeds {
  readonly document: LayeredDocument;
  readonly isDesigner: boolean;
  readonly levels: Levels;
  readonly saving: Saving;
  readonly discarding: Discarding;
  readonly feedback: Feedback;
  readonly dialogs: Dialogs;
  readonly menus: Menus;
  /** What tools have put in the menu. */
  readonly levelActions: readonly Action[];
}

/** Names the loaded level, and offers the others. */
export function createLevelMenu(needs: LevelMenuNeeds): Widget {
  const { document, levels, saving, discarding, feedback, dialogs, menus } = needs;
  const isDesigner = () => needs.isDesigner;
  const loadedId = () => document.files[0].id;

  async function askAndCreate(title: string, from: 'empty' | 'copy') {
    const taken = [...(await levels.list()), ...document.files].map(({ id }) => id.toLowerCase());
    const form = { name: from === 'copy' ? `${nameOfLevel(loadedId())}-copy` : `level-${taken.length}` };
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
    if (answer) await levels.create(form.name, from);
  }

  async function askAndCreateAsMod(title: string, from: 'empty' | 'copy') {
    const taken = new Set((await levels.list()).map(({ id }) => nameOfLevel(id)));
    const form = { name: uniqueName(from === 'copy' ? nameOfLevel(loadedId()) : 'My level', taken) };
    const answer = await dialogs.ask({
      title,
      text: 'It is kept in this browser with your other changes, and goes into the mod that you export.',
      answers: ['Create'],
      form: (panel) => panel.state(form).text('name'),
      check: () => !/^.{1,64}$/u.test(form.name.trim()) && 'Give it a name of up to 64 letters.',
    });
    if (answer) await levels.createAsMod(form.name.trim(), from);
  }
  const create = needs.isDesigner ? askAndCreate : askAndCreateAsMod;
  const mayCreate = () => needs.isDesigner || levels.allowsMods;

  function createChoice({ id, where, fetch }: ListedLevel): HTMLElement {
    const detail = isDesigner() && saving.draftedElsewhere.includes(id) ? 'has changes' : where;
    const name = nameOfLevel(id);
    const button = el('button', 'choice', el('span', '', name), el('span', 'detail', detail));
    button.addEventListener('click', () => {
      menus.close();
      if (id !== loadedId()) feedback.attempt(async () => levels.switchTo(await fetch()));
    });
    return setAttributes(button, {
      'aria-current': id === loadedId(),
      'aria-label': name,
      title: `Switch to “${name}”`,
    });
  }

  function closingMenu(action: Action): Action {
    const run = () => {
      menus.close();
      return action.run();
    };
    return { ...action, run };
  }

  const action = {
    icon: icons.level,
    hint: 'Switch level, make a new one, or discard changes',
    get label() {
      return nameOfLevel(loadedId());
    },
  };
  const button = menus.createButton(
    action,
    (panel) => {
      const element = el('div', 'choices');
      feedback.attempt(async () => element.append(...(await levels.list()).map(createChoice)));
      panel.custom({ element });
      panel.actions(
        { label: 'New level', icon: icons.add, when: mayCreate, run: () => create('New level', 'empty') },
        { label: 'Save as', icon: icons.copy, when: mayCreate, run: () => create('Save as', 'copy') },
      );
      panel.actions(
        { label: 'Download', icon: icons.download, when: isDesigner, run: () => saving.download() },
        discarding.action,
      );
      panel.actions(saving.chooseFolder);
      for (const added of needs.levelActions) panel.actions(closingMenu(added));
      discarding.addDiscarded(panel);
    },
    'text',
  );
  button.element.classList.add('level');
  return button;
}
