import type { LayeredDocument } from '../../document/document';
import type { PlayState } from '../../runtime/editor-host';
import type { Command } from '../command';
import type { Feedback } from '../feedback';
import type { Opening } from '../files/opening';
import { icons } from '../icons';
import type { Keymap } from '../input/keymap';
import type { PlayMode } from '../input/play-mode';
import type { Overlay } from '../overlay';
import { showCommands } from './command-list';
import type { Dialogs } from './dialogs';
import { showHelp } from './help';
import { focusNextRegion } from './regions';

export interface EditorCommandsNeeds {
  readonly document: LayeredDocument;
  readonly state: PlayState;
  readonly keymap: Keymap;
  readonly playMode: PlayMode;
  readonly dialogs: Dialogs;
  readonly opening: Opening;
  readonly overlay: Overlay;
  readonly feedback: Feedback;
  readonly save: Command;
  closeEditor(): void;
}

export type EditorCommands = Record<
  'save' | 'undo' | 'redo' | 'play' | 'pause' | 'step' | 'open' | 'commands' | 'help' | 'close',
  Command
>;

/** Puts in the keymap the commands that belong to no tool. Returns those that have a button in the bar. */
export function addEditorCommands(needs: EditorCommandsNeeds): EditorCommands {
  const { document, state, keymap, playMode, dialogs, opening, overlay, feedback, save, closeEditor } = needs;
  const { history } = document;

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
    hint: 'Hand the pointer and the keys to the game, with the inspector still up',
    keys: 'Mod+KeyP',
    icon: icons.play,
    pressed: () => state.isPlaying,
    run: () => playMode.setPlaying(!state.isPlaying),
  };
  const pause: Command = {
    name: 'pause',
    label: 'Pause',
    keys: 'KeyP',
    icon: icons.pause,
    pressed: () => state.isPaused,
    run() {
      state.isPaused = !state.isPaused;
    },
  };
  const step: Command = {
    name: 'step',
    label: 'Step one frame',
    keys: 'Period',
    icon: icons.step,
    run() {
      state.isPaused = true;
      state.stepCountdown = 2;
    },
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
    run: () => showHelp(keymap, dialogs),
  };
  const close: Command = {
    name: 'toggle',
    label: 'Close the editor',
    keys: 'Backquote',
    icon: icons.close,
    run: closeEditor,
  };
  const list: Command = {
    name: 'commands',
    label: 'Commands',
    hint: 'Search every command',
    keys: ['Mod+KeyK', 'F3'],
    icon: icons.commands,
    run: () => showCommands({ keymap, dialogs, feedback }),
  };
  const regions: Command[] = [
    { name: 'nextPanel', label: 'Go to the next panel', keys: 'F6', run: () => focusNextRegion(overlay, 1) },
    { name: 'lastPanel', label: 'Go to the panel before', keys: 'Shift+F6', run: () => focusNextRegion(overlay, -1) },
  ];

  const commands = { save, undo, redo, play, pause, step, open, commands: list, help, close };
  for (const command of [...Object.values(commands), ...regions]) keymap.add(command, { label: 'Editor' });
  for (const command of [save, play, list, ...regions]) keymap.worksInFields.add(command);
  keymap.worksInPlay.add(save).add(play);
  return commands;
}
