import type { LayeredDocument } from '../../document/document';
import { isEqual } from '../../document/json';
import type { CreateButton } from '../button';
import { setAttributes } from '../dom';
import type { Saving } from '../files/saving';
import type { Keymap } from '../input/keymap';
import type { Overlay } from '../overlay';
import type { ToolHost } from '../tools/tool-host';
import { createRow, type Widget } from '../widget';
import type { EditorCommands } from './commands';

export interface BarNeeds {
  readonly document: LayeredDocument;
  readonly overlay: Overlay;
  readonly toolHost: ToolHost;
  readonly commands: EditorCommands;
  readonly saving: Saving;
  readonly keymap: Keymap;
  readonly createButton: CreateButton;
  readonly tabs: Widget;
  readonly historyMenu: Widget;
  readonly problemMenu: Widget;
  readonly budgetMenu: Widget;
  readonly frameMenu: Widget;
  readonly levelMenu: Widget;
  readonly changeMenu: Widget;
  readonly viewMenu: Widget;
}

/** So that each can be opened from the list of commands, or given a key. */
const menus = [
  ['historyMenu', 'History…'],
  ['problemMenu', 'Problems…'],
  ['budgetMenu', 'Budget…'],
  ['frameMenu', 'Frame time…'],
  ['levelMenu', 'Levels: switch, new, save as, download…'],
  ['changeMenu', 'Unsaved changes…'],
  ['viewMenu', 'Workspace…'],
] as const;

/** Ways to save room, from the mildest: less spacing, tools without icons, tools without labels, a second row. */
const savings = ['', 'spacing', 'spacing icons', 'spacing labels', 'spacing labels rows'];

/** Gives up as little as it must. Some room is kept spare, for the counts that come and go. */
function fit(bar: HTMLElement): void {
  const spare = () => Number.parseFloat(getComputedStyle(bar.firstElementChild ?? bar).marginRight);
  savings.some((saving) => {
    setAttributes(bar, { 'data-saves': saving });
    return spare() >= 24;
  });
}

/** The strip along the top: tools, history, play, files and help. */
export function createBar(needs: BarNeeds): Widget {
  const { document, overlay, toolHost, commands, saving, keymap, createButton } = needs;
  for (const [name, label] of menus) {
    keymap.add({ name, label, run: () => needs[name].element.click() }, { label: 'Editor' });
  }
  const button = (name: keyof EditorCommands) => createButton(commands[name], 'icon');
  const save = createButton(commands.save, 'text');
  const bar = createRow('bar scaled', [
    needs.tabs,
    createRow('group', [button('undo'), button('redo'), needs.historyMenu]),
    createRow('group', [button('play'), button('pause'), button('step')]),
    createRow('group', [needs.problemMenu, needs.budgetMenu, needs.frameMenu]),
    createRow('group', [needs.levelMenu, button('open'), needs.changeMenu, save]),
    createRow('group', [button('commands'), needs.viewMenu, button('help'), button('close')]),
  ]);
  setAttributes(bar.element, { role: 'toolbar', 'aria-label': 'Editor', 'data-region': true });
  let fittedFor: unknown;
  return {
    element: bar.element,
    refresh() {
      bar.refresh();
      const inputs = [
        innerWidth,
        overlay.scale,
        toolHost.listed.length,
        document.files[0].id,
        toolHost.chosen?.tool.name,
      ];
      if (!isEqual(inputs, fittedFor) && bar.element.offsetParent) {
        fittedFor = inputs;
        fit(bar.element);
      }
      setAttributes(save.element, { 'data-save': saving.isUnsaved ? 'unsaved' : 'saved' });
    },
  };
}
