import { defineTool } from 'midplay/editor/shell';
import { useViewport } from 'midplay/editor/viewport';
import { icons } from 'midplay/editor/widgets';
import { Override, ownValue } from 'midplay/live';
import { Color, Vector3 } from 'three';
import { objectKind } from '../kind';
import { objectsLink } from '../link';
import { memoize } from '../memo';
import { propertyAt } from '../properties';
import { createBody, isEverywhere } from './body';
import { createClips } from './clips';
import { addInspector } from './inspector';
import { Items } from './items';
import { addLostEdits, lostObjectEdits } from './lost-edits';
import { othersThan } from './others';
import { createDeletedList, createOutline } from './outliner';
import { acceptPictures } from './pictures';
import { deleteObjects, editsWithin, restoreObjects } from './records';

/** Edits the objects that the game itself put in its scene. */
export const objectsTool = /* @__PURE__ */ defineTool({
  name: 'objects',
  label: 'Objects',
  icon: icons.local,
  feature: objectsLink,
  kinds: [objectKind],
  start(tool, view) {
    const { document, selection } = tool;
    const viewport = useViewport(tool);
    const items = new Items(tool, view);
    const hidden = new Map<string, Override>();

    tool.selectable(objectKind, {
      noun: 'object',
      ...createClips(tool, viewport, items),
      fixed(selected) {
        const objects = items.objectsOf(selected);
        if (objects.includes(view.index.scene)) return 'The scene itself can’t be copied or deleted.';
        return objects.some((object) => items.isDeleted(object)) && 'It is deleted. Restore it first.';
      },
      // A new copy has its record a frame before it has its object.
      exists: (item) =>
        Boolean(items.objectOf(item) ?? (document.get(objectKind, item.id)?.copy && !view.lost.has(item.id))),
      remove: (tx, selected) => deleteObjects(tx, document, items, items.objectsOf(selected)),
      others: (kept) => othersThan(items, kept),
      hide(id, isHidden) {
        hidden.get(id)?.drop();
        hidden.delete(id);
        const object = isHidden ? items.objectOf({ id }) : undefined;
        const visible = object && propertyAt(object, ['visible']);
        if (visible) hidden.set(id, new Override(visible, 'editor', id));
        hidden.get(id)?.set(false);
      },
    });
    viewport.add(objectKind, createBody(tool, viewport, items));
    acceptPictures(tool, viewport, items);
    tool.originals(objectKind, {
      nameOf(id) {
        const object = items.objectOf({ id });
        return object && items.nameOf(object);
      },
      valueAt(id, path) {
        const object = items.objectOf({ id });
        const property = object && propertyAt(object, path);
        return property && ownValue(property);
      },
    });
    tool.lostEdits(lostObjectEdits(tool, items));
    // The game may have renamed things since they arrived.
    tool.onActivate(() => void view.index.reread());
    tool.hint(() => selection.items.length === 0 && 'Click an object, or drag a box. Right-drag with WASD flies.');

    viewport.draw((pen) => {
      for (const light of view.index.lights) {
        const item = isEverywhere(light) || light.layers.mask === 0 ? undefined : items.of(light);
        const color = `#${new Color(Reflect.get(light, 'color')).getHexString()}`;
        if (item) pen.dot(light.getWorldPosition(new Vector3()), { item, shape: 'diamond', size: 5, color });
      }
    });

    tool.outline(objectKind, createOutline(tool, items));
    const deletedList = createDeletedList(items);
    const deleted = () => items.selected.filter((object) => items.isDeleted(object));
    const editable = () => items.selected.filter((object) => !items.isDeleted(object));
    const edits = memoize(
      () => [selection.items, view.revision],
      () => editsWithin(document, view, editable()).filter(({ id }) => tool.mayChange(objectKind, id)),
    );

    tool.panel((panel) => {
      panel.note('What the game’s own code put in the scene. Click one to move, recolour, copy or delete it.');
      panel.section('Deleted objects', (section) => section.list(deletedList), {
        when: () => view.deleted.size > 0,
        open: false,
      });
      addLostEdits(tool, panel, items);
    });
    tool.inspector(objectKind, (panel) => {
      panel.note(
        () =>
          deleted().length > 0 &&
          `Deleted: ${deleted()
            .slice(0, 5)
            .map((object) => items.nameOf(object))
            .join(', ')}`,
      );
      panel.actions({
        label: 'Restore',
        icon: icons.undo,
        when: () => deleted().length > 0,
        run: () => tool.edit('Restore', (tx) => restoreObjects(tx, view, deleted())),
      });
      panel.dynamic(
        () => (editable().length > 0 ? editable().map(({ id }) => id) : undefined),
        (inner) => {
          addInspector(tool, inner, items, editable());
          inner.actions({
            label: 'Reset to the game’s',
            icon: icons.reset,
            hint: 'Drop every edit of the selected objects and of all inside them, saved ones too',
            disabled: () => edits().length === 0 && 'It has no edits.',
            run: () =>
              tool.edit('Reset object', (tx) => {
                for (const { id, path } of edits()) tx.set(objectKind, id, path, undefined);
              }),
          });
        },
      );
    });
  },
});
