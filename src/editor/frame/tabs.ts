import type { CreateButton } from '../button';
import type { Command } from '../command';
import { el } from '../dom';
import { icons } from '../icons';
import type { Keymap } from '../input/keymap';
import type { StartedTool, ToolHost } from '../tools/tool-host';
import type { Widget } from '../widget';

export interface TabsNeeds {
  readonly toolHost: ToolHost;
  readonly keymap: Keymap;
  readonly createButton: CreateButton;
}

/** A button for each tool that has a panel, and a key for the first ten. */
export function createTabs({ toolHost, keymap, createButton }: TabsNeeds): Widget {
  const commands = Array.from({ length: 12 }, (_, index): Command => {
    const started = () => toolHost.listed[index];
    return {
      name: `tool${index + 1}`,
      keys: index < 10 ? `Shift+Digit${(index + 1) % 10}` : [],
      get label() {
        return started()?.tool.label ?? '';
      },
      when: () => Boolean(started()),
      run() {
        const next = started();
        if (next) toolHost.choose(next);
      },
    };
  });
  for (const command of commands) keymap.add(command, { label: 'Tools' });

  const element = el('div', 'tabs');
  let tabs: Widget[] = [];
  let shown: StartedTool[] = [];
  return {
    element,
    refresh() {
      const { listed } = toolHost;
      if (listed.length !== shown.length || listed.some((started, index) => started !== shown[index])) {
        shown = listed;
        tabs = listed.map((started, index) =>
          createButton({
            ...commands[index],
            label: started.tool.label,
            icon: started.tool.icon ?? icons.settings,
            pressed: () => toolHost.chosen === started,
            run: () => toolHost.choose(started),
          }),
        );
        element.replaceChildren(...tabs.map((tab) => tab.element));
      }
      for (const tab of tabs) tab.refresh?.();
    },
  };
}
