import { defineTool } from 'midplay/editor/shell';
import { useViewport2d } from 'midplay/editor/viewport-2d';
import { valueAt } from 'midplay/json';
import type { Container } from 'pixi.js';
import { stageObjectKind } from '../../pixi/kind';
import { stageLink } from '../../pixi/link';
import { isMidplays } from '../../pixi/sorts';
import { addLostEdits, lostObjectEdits } from '../lost-edits';
import { createBody } from './body';
import { createClips } from './clips';
import { addCommands } from './commands';
import { uneditedOf } from './fields';
import { addInspector } from './inspector';
import { Items, lineOf, outermost } from './items';
import { createOutline, stageIcon } from './outliner';
import { acceptArt } from './pictures';

/** The ids of the objects to hide so that only these show. What holds one of them, or something of Midplay's, is gone into. */
function othersThan(items: Items, kept: readonly string[]): string[] {
  const shown = new Set(kept.flatMap((id) => items.objectOf({ id }) ?? []));
  const hosts = [...items.view.index.entries.keys()].filter(({ children }) => children.some(isMidplays));
  const holders = new Set([...shown, ...hosts].flatMap(lineOf));
  function within(object: Container): string[] {
    // Without its mask, a thing wouldn't show either.
    if (shown.has(object) || !object.measurable) return [];
    return holders.has(object) ? object.children.flatMap(within) : [items.idOf(object) ?? []].flat();
  }
  return items.stage.children.flatMap(within);
}

/** Edits the objects that a PixiJS game itself put on its stage. */
export const stageObjectsTool = /* @__PURE__ */ defineTool({
  name: 'stage',
  label: 'Stage',
  icon: stageIcon,
  feature: stageLink,
  kinds: [stageObjectKind],
  start(tool, view) {
    const items = new Items(tool, view);
    const viewport = useViewport2d(tool, items.stage);
    const commands = addCommands(tool, items);

    tool.selectable(stageObjectKind, {
      noun: 'object',
      ...createClips(items),
      exists: (item) => items.objectOf(item) !== undefined,
      // The game's code still holds it, so it is only hidden.
      remove(tx, selected) {
        const ids = outermost(items.objectsOf(selected)).flatMap((object) => items.idOf(object) ?? []);
        for (const id of ids) tx.set(stageObjectKind, id, ['visible'], false);
      },
      others: (kept) => othersThan(items, kept),
      hide: (id, isHidden) => view.hide(id, isHidden),
    });
    viewport.add(stageObjectKind, createBody(viewport, items));
    acceptArt(tool, viewport, items);
    tool.outline(stageObjectKind, createOutline(tool, items));
    tool.lostEdits(lostObjectEdits(tool, items));
    tool.originals(stageObjectKind, {
      nameOf(id) {
        const object = items.objectOf({ id });
        return object && items.nameOf(object);
      },
      valueAt(id, path) {
        const object = items.objectOf({ id });
        return object && valueAt(uneditedOf(object), path);
      },
    });
    // The game may have relabelled things since they arrived.
    tool.onActivate(() => void view.index.reread());
    tool.hint(
      () => tool.selection.items.length === 0 && 'Click or drag anything. The wheel zooms, and a right-drag pans.',
    );

    tool.panel((panel) => {
      panel.note(
        'What the game’s own code put on the stage. Click one to move, tint, reword or hide it, and again for a part of it.',
      );
      addLostEdits(tool, panel, items);
    });
    tool.inspector(stageObjectKind, (panel) => {
      panel.dynamic(
        () => {
          const { selected } = items;
          return selected.length > 0 ? selected.map((object) => [object.uid, items.idOf(object)]) : undefined;
        },
        (inner) => addInspector(inner, items, items.selected, commands),
      );
    });
  },
});
