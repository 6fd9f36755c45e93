import { valueAt } from 'midplay/json';
import { depictEntities } from 'midplay/world/tool';
import type { Ray } from 'three';
import { entityKind } from '../../kind';
import type { PlacedEntry } from '../../scene/placed-entry';
import { outlineOf } from '../start';
import { itemOf } from '../state';
import type { SceneToolState } from './state';
import { unitBox } from './volume-shapes';

/** Lets entities be listed, picked, moved, copied, hidden and deleted. */
export function addBody(state: SceneToolState): void {
  const { tool, viewport, ensemble, poses, sight } = state;
  const { actors, placements, types } = ensemble;
  const get = (id: string) => tool.document.get(entityKind, id);

  depictEntities(tool, (record) => sight.modelOf(types.get(String(valueAt(record, ['type'])))));

  tool.selectable(entityKind, {
    ...poses.selectable,
    noun: 'entity',
    hide: (id, isHidden) => placements.hide(entityKind, id, isHidden),
  });

  tool.outline(entityKind, { ...poses.outline, ...outlineOf(state) });

  function pick(ray: Ray) {
    const isFree = ({ owner }: PlacedEntry) => tool.mayChange(owner.kind, owner.id) && !tool.selection.isLocked(owner);
    const hit = sight.pickAny(ray, isFree);
    return hit && { kind: hit.entry.owner.kind, id: hit.entry.owner.id, distance: hit.distance };
  }

  viewport.add(entityKind, {
    ...poses.body,
    pick,
    hover: pick,
    outline: false,
    items: () => tool.ids(entityKind).map(itemOf),
    object({ id }) {
      const figure = actors.get(id)?.figure;
      return figure?.model && figure.made;
    },
    bounds({ id }) {
      const type = types.get(get(id)?.type ?? '');
      // A pickup stands on its model, and not on the volume round it.
      const box = sight.modelOf(type)?.bounds ?? (type?.given.volume && unitBox());
      return box && { box, matrix: ensemble.poses.matrixOf(id)?.premultiply(sight.toWorld) };
    },
  });
}
