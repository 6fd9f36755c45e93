import { createButton } from '../button';
import { createChangeMenu } from '../changes/change-menu';
import type { Command } from '../command';
import { el, setAttributes } from '../dom';
import { createLevelMenu } from '../files/level-menu';
import { icons } from '../icons';
import type { Session } from '../session';
import { createRow, type Widget } from '../widget';
import { createFrameMenu } from './frame-menu';
import { showHelp } from './help';
import { createHistoryMenu } from './history-menu';
import { createProblemMenu } from './problem-menu';

/** The strip along the top: tools, history, play, files and help. */
export function createBar(session: Session): Widget {
  const { document, host, opening, saving, selection } = session;
  const { history } = document;
  const { state } = host;
  const add = (command: Command) => session.command(command, 'Editor');
  const button = (command: Command, look: 'icon' | 'text' = 'icon') => createButton(session, add(command), look);
  const inPlayToo = (command: Command) => {
    session.worksInPlay.add(command);
    return command;
  };

  const undo: Command = {
    name: 'undo',
    label: 'Undo',
    keys: 'Mod+KeyZ',
    icon: icons.undo,
    get hint() {
      return history.steps[history.position - 1]?.label;
    },
    disabled: () => history.position === 0 && 'There is nothing to undo.',
    run: () => document.undo(),
  };
  const redo: Command = {
    name: 'redo',
    label: 'Redo',
    keys: ['Mod+Shift+KeyZ', 'Mod+KeyY'],
    icon: icons.redo,
    get hint() {
      return history.steps[history.position]?.label;
    },
    disabled: () => history.position === history.steps.length && 'There is nothing to redo.',
    run: () => document.redo(),
  };
  const play: Command = {
    name: 'play',
    label: 'Play',
    hint: 'Hand the pointer and the keys to the game, with the panel still up',
    keys: 'Mod+KeyP',
    icon: icons.play,
    pressed: () => state.isPlaying,
    run: () => session.setPlaying(!state.isPlaying),
  };
  const pause: Command = {
    name: 'pause',
    label: 'Pause',
    keys: 'KeyP',
    icon: icons.pause,
    pressed: () => state.isPaused,
    run: () => Object.assign(state, { isPaused: !state.isPaused }),
  };
  const step: Command = {
    name: 'step',
    label: 'Step one frame',
    keys: 'Period',
    icon: icons.step,
    run: () => Object.assign(state, { isPaused: true, stepCountdown: 2 }),
  };
  const open: Command = {
    name: 'open',
    label: 'Open a file',
    hint: 'Or drop one on the page',
    keys: 'Mod+KeyO',
    icon: icons.open,
    run: () => opening.choose(),
  };
  const help: Command = {
    name: 'help',
    label: 'Help',
    keys: ['F1', 'Shift+?'],
    icon: icons.help,
    run: () => showHelp(session),
  };
  const close: Command = {
    name: 'toggle',
    label: 'Close the editor',
    keys: 'Backquote',
    icon: icons.close,
    run: host.close,
  };
  session.command({ name: 'deselect', label: 'Deselect', keys: 'Escape', run: () => selection.set([]) }, 'Selection');

  const save = button(inPlayToo(saving.command), 'text');
  const bar = createRow('bar', [
    createTabs(session),
    createRow('group', [button(undo), button(redo), createHistoryMenu(session)]),
    createRow('group', [button(inPlayToo(play)), button(pause), button(step)]),
    createRow('group', [createProblemMenu(session), createFrameMenu(session)]),
    createRow('group', [createLevelMenu(session), button(open), createChangeMenu(session), save]),
    createRow('group', [button(help), button(close)]),
  ]);
  setAttributes(bar.element, { role: 'toolbar', 'aria-label': 'Editor' });
  return {
    element: bar.element,
    refresh() {
      bar.refresh();
      setAttributes(save.element, { 'data-save': saving.isUnsaved ? 'unsaved' : 'saved' });
    },
  };
}

function createTabs(session: Session): Widget {
  const { tools } = session;
  const commands = Array.from({ length: 9 }, (_, index): Command => {
    const started = () => tools.listed[index];
    return {
      name: `tool${index + 1}`,
      keys: `Shift+Digit${index + 1}`,
      get label() {
        return started()?.tool.label ?? '';
      },
      when: () => Boolean(started()),
      run() {
        const next = started();
        if (next) tools.choose(next);
      },
    };
  });
  for (const command of commands) session.command(command, 'Tools');

  const element = el('div', 'tabs');
  let tabs: Widget[] = [];
  let shown: typeof tools.listed = [];
  return {
    element,
    refresh() {
      const { listed } = tools;
      if (listed.length !== shown.length || listed.some((started, index) => started !== shown[index])) {
        shown = listed;
        tabs = listed.map((started, index) =>
          createButton(session, {
            ...commands[index],
            label: started.tool.label,
            icon: started.tool.icon ?? icons.settings,
            pressed: () => tools.chosen === started,
            run: () => tools.choose(started),
          }),
        );
        element.replaceChildren(...tabs.map((tab) => tab.element));
      }
      for (const tab of tabs) tab.refresh?.();
    },
  };
}
