import type { CreateButton } from '../button';
import { setAttributes } from '../dom';
import type { Saving } from '../files/saving';
import { createRow, type Widget } from '../widget';
import type { EditorCommands } from './commands';

export interface BarNeeds {
  readonly commands: EditorCommands;
  readonly saving: Saving;
  readonly createButton: CreateButton;
  readonly tabs: Widget;
  readonly historyMenu: Widget;
  readonly problemMenu: Widget;
  readonly budgetMenu: Widget;
  readonly frameMenu: Widget;
  readonly levelMenu: Widget;
  readonly changeMenu: Widget;
}

/** The strip along the top: tools, history, play, files and help. */
export function createBar(needs: BarNeeds): Widget {
  const { commands, saving, createButton } = needs;
  const button = (name: keyof EditorCommands) => createButton(commands[name], 'icon');
  const save = createButton(commands.save, 'text');
  const bar = createRow('bar', [
    needs.tabs,
    createRow('group', [button('undo'), button('redo'), needs.historyMenu]),
    createRow('group', [button('play'), button('pause'), button('step')]),
    createRow('group', [needs.problemMenu, needs.budgetMenu, needs.frameMenu]),
    createRow('group', [needs.levelMenu, button('open'), needs.changeMenu, save]),
    createRow('group', [button('help'), button('close')]),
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
