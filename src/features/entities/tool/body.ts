import { Box3, type Ray } from 'three';
import { entityKind } from '../kind';
import { unitBox } from './drawing/volume-shapes';
import { glyphs } from './looks';
import { itemOf } from './sight';
import type { EntitiesToolState } from './state';

/** Lets entities be listed, picked, moved, copied, hidden and deleted. */
export function addBody({ tool, viewport, ensemble, poses, sight, lookOf }: EntitiesToolState): void {
  const { actors, roster, placements, types } = ensemble;
  const get = (id: string) => tool.document.get(entityKind, id);

  tool.selectable(entityKind, {
    ...poses.selectable,
    noun: 'entity',
    hide: (id, isHidden) => placements.hide(entityKind, id, isHidden),
  });

  tool.outline(entityKind, {
    ...poses.outline,
    label: 'Entities',
    icon: glyphs.entity,
    describe(id) {
      const record = get(id);
      if (!record) return undefined;
      const { label, mark } = lookOf(record.type);
      return { icon: mark.icon, detail: record.name.startsWith(label) ? undefined : label };
    },
  });

  function pick(ray: Ray) {
    const hit = sight.pick(ray, ({ id }) => tool.mayChange(entityKind, id) && !tool.selection.isLocked(itemOf(id)));
    return hit && { id: hit.entry.id, distance: hit.distance };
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
      const box = new Box3().union(sight.modelOf(type)?.bounds ?? new Box3());
      if (type?.given.volume) box.union(unitBox());
      return box.isEmpty() ? undefined : { box, matrix: roster.poses.matrixOf(id)?.premultiply(sight.toWorld) };
    },
  });
}
