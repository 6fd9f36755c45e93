import type { Action, ToolContext } from 'midplay/editor/shell';
import { cancelOfEyedropper } from './eyedropper';
import { KeyBar } from './key-bar';

const served = new WeakSet<ToolContext>();

/** While a key is highlighted, it takes the keys that would act on the selection, in whichever tool it is shown. */
export function useKeyCommands(tool: ToolContext): void {
  if (served.has(tool)) return;
  served.add(tool);
  function highlighted() {
    const bar = KeyBar.onShow(tool.document);
    return bar?.chosen.isHighlighted ? bar : undefined;
  }
  const on = (act: (bar: KeyBar) => void): Pick<Action, 'when' | 'run'> => ({
    when: () => !!highlighted(),
    run() {
      const bar = highlighted();
      if (!bar) return;
      act(bar);
      if (bar.chosen.isHighlighted) bar.focus();
    },
  });
  tool.command({
    name: 'gradients.removeKey',
    label: 'Remove key',
    keys: ['Delete', 'Backspace'],
    ...on((bar) => bar.chosen.remove()),
  });
  tool.command({
    name: 'gradients.duplicateKey',
    label: 'Duplicate key',
    keys: 'Mod+KeyD',
    ...on((bar) => bar.chosen.duplicate()),
  });
  tool.command({
    name: 'gradients.selectAllKeys',
    label: 'Select all keys',
    keys: 'Mod+KeyA',
    ...on(({ chosen }) => chosen.highlight([...chosen.all.keys()])),
  });
  const letGo = on((bar) => bar.letGo());
  tool.command({
    name: 'gradients.deselectKey',
    label: 'Deselect key',
    keys: 'Escape',
    when: () => Boolean(cancelOfEyedropper(tool) ?? highlighted()),
    run: () => (cancelOfEyedropper(tool) ?? letGo.run)(),
  });
}
