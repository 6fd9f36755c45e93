import type { Command, ToolContext } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { memoize } from '../../memo';
import { depthOf } from '../../pixi/order';
import { type Items, lineOf } from './items';

/** Puts the tool's commands in the keymap. */
export function addCommands(tool: ToolContext, items: Items) {
  const { kind, view } = items;
  const when = () => tool.selection.items.some((item) => item.kind === kind);

  /** Past every sibling that isn't going along. `way` is 1 for the front. */
  function reorder(label: string, way: 1 | -1): void {
    const { selected } = items;
    tool.edit(label, (tx) => {
      for (const object of selected) {
        const id = items.idOf(object);
        const others = object.parent?.children.filter(
          (each) => view.index.entries.has(each) && !selected.includes(each),
        );
        const gap = (others ?? []).reduce(
          (most, other) => Math.max(most, way * (depthOf(other) - depthOf(object))),
          -1,
        );
        const order = (items.recordOf(id).order ?? 0) + way * (Math.floor(gap) + 1);
        if (id !== undefined) tx.set(kind, id, ['order'], order || undefined);
      }
    });
  }
  const ordering = (name: string, label: string, keys: string, icon: string, way: 1 | -1): Command =>
    tool.command({ name, label, keys, icon, when, run: () => reorder(label, way) });

  const holders = () =>
    items.selected.flatMap(({ parent }) =>
      lineOf(parent)
        .flatMap((each) => items.of(each) ?? [])
        .slice(0, 1),
    );
  const edits = memoize(
    () => [tool.selection.items, view.revision],
    () => items.editsWithin(items.selected),
  );

  return {
    ordering: [
      ordering('stage.toFront', 'To the front', 'BracketRight', 'M8 13.5v-8M4.5 9L8 5.5 11.5 9M3 2.5h10', 1),
      ordering('stage.toBack', 'To the back', 'BracketLeft', 'M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10', -1),
    ],
    others: [
      tool.command({
        name: 'stage.selectHolder',
        label: 'Select its container',
        keys: 'Shift+Enter',
        icon: icons.folder,
        when,
        disabled: () => holders().length === 0 && 'It lies on the stage itself.',
        run: () => tool.selection.set(holders()),
      }),
      tool.command({
        name: 'stage.reset',
        label: 'Reset to the game’s',
        icon: icons.reset,
        hint: 'Drop every edit of the selected objects and of all inside them, saved ones too',
        when,
        disabled: () => edits().length === 0 && 'It has no edits.',
        run: () =>
          tool.edit('Reset object', (tx) => {
            for (const id of edits()) tx.set(kind, id, [], undefined);
          }),
      }),
    ],
  };
}
