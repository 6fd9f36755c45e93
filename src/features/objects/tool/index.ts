import { type Light, type Object3D, Vector3 } from 'three';
import { icons } from '../../../editor/icons';
import { defineTool } from '../../../editor/tool';
import { useViewport } from '../../../editor/viewport';
import { objectKind } from '../kind';
import { objectsLink } from '../link';
import { type Property, propertyAt } from '../properties';
import { describeTwins } from '../scene-index';
import { createBody } from './body';
import { addInspector } from './inspector';
import { Items } from './items';
import { createOutliner } from './outliner';

/** Sorts after every record's id, so that hiding wins over any edit. */
const editorClaim = '~';

/** Edits the objects that the game itself put in its scene. */
export const objectsTool = /* @__PURE__ */ defineTool({
  name: 'objects',
  label: 'Objects',
  icon: icons.local,
  feature: objectsLink,
  kinds: [objectKind],
  start(tool, { index, overrides }) {
    const { document, selection } = tool;
    const viewport = useViewport(tool);
    const items = new Items(tool, index);
    const hidden = new Map<string, Property | undefined>();

    tool.selectable(objectKind, {
      noun: 'object',
      fixed: () =>
        'The game makes this object, so it can’t be copied or deleted. Untick Visible to take it out of sight.',
      exists: (item) => Boolean(items.objectOf(item)),
      hide(id, isHidden) {
        const object = index.only(id);
        const visible = isHidden ? object && propertyAt(object, ['visible']) : hidden.get(id);
        hidden.set(id, isHidden ? visible : undefined);
        if (visible && isHidden) overrides.claim(visible, editorClaim, false);
        else if (visible) overrides.drop(visible, editorClaim);
      },
    });
    viewport.add(objectKind, createBody(tool, viewport, items));
    // The game may have renamed things since they arrived.
    tool.onActivate(() => void index.reset(index.scene));
    tool.hint(() => selection.items.length === 0 && 'Click an object, or drag a box. Right-drag with WASD flies.');

    let lights: { version: number; all: Light[] } | undefined;
    viewport.draw((pen) => {
      if (lights?.version !== index.version)
        lights = { version: index.version, all: [...index.objects()].filter(isPlacedLight) };
      for (const light of lights.all) {
        const item = items.of(light);
        if (item)
          pen.dot(light.getWorldPosition(new Vector3()), {
            item,
            shape: 'diamond',
            size: 5,
            color: `#${light.color.getHexString()}`,
          });
      }
    });

    const outliner = createOutliner(items);
    const gone = () => tool.ids(objectKind).filter((id) => index.all(id).size === 0);
    const edited = () => selection.ids(objectKind).filter((id) => document.stored(objectKind, id));
    const forget = (label: string, ids: string[]) =>
      tool.edit(label, (tx) => {
        for (const id of ids) tx.remove(objectKind, id);
      });

    tool.panel((panel) => {
      panel.list(outliner);
      panel.selectionActions();
      panel.note(() => {
        const twin = selection.items.find(({ kind, part }) => kind === objectKind && part);
        return twin && describeTwins(twin.id, index.all(twin.id).size);
      }, 'warning');
      const editable = () => items.selected.filter((object) => items.recordOf(object));
      panel.dynamic(
        () => editable().map(({ id }) => id),
        (inner) => addInspector(tool, inner, items, editable()),
      );
      panel.actions({
        label: 'Reset to the game’s',
        icon: icons.reset,
        hint: 'Drop every edit of the selected objects, saved ones too',
        when: () => editable().length > 0,
        disabled: () => edited().length === 0 && 'It has no edits.',
        run: () => forget('Reset object', edited()),
      });
      panel.dynamic(
        () => (gone().length > 0 ? gone() : undefined),
        (inner, ids) =>
          inner.section('Not in the scene', (section) => {
            section.note(`These have edits, which apply if they arrive:\n${ids.slice(0, 20).join('\n')}`);
            section.actions({
              label: 'Forget their edits',
              icon: icons.delete,
              run: () => forget('Forget edits', ids),
            });
          }),
      );
    });
  },
});

const isPlacedLight = (object: Object3D): object is Light =>
  'isLight' in object && !('isAmbientLight' in object || 'isHemisphereLight' in object);
