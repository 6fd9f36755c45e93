import { entityKind } from '../../kind';
import { outlineOf } from '../start';
import { itemOf } from '../state';
import type { StageToolState } from './state';
import { unitBox } from './volumes';

/** Lets entities be listed, picked, moved, copied, hidden and deleted. */
export function addBody(state: StageToolState): void {
  const { tool, viewport, ensemble, poses, sight } = state;
  const unit = ensemble.sprites.pixelsPerUnit;

  tool.selectable(entityKind, {
    ...poses.selectable,
    noun: 'entity',
    hide: (id, isHidden) => ensemble.hide(id, isHidden),
  });
  tool.outline(entityKind, { ...poses.outline, ...outlineOf(state) });
  viewport.add(entityKind, {
    ...poses.body,
    items: () => tool.ids(entityKind).map(itemOf),
    pick(pointer) {
      const hit = sight.hitUnder(
        pointer,
        ({ id, owner }) => tool.mayChange(entityKind, id) && !tool.selection.isLocked(owner),
      );
      // In its own tool a volume comes before the game's ground, or only its icon could select it.
      return hit && { id: hit.entry.id, object: hit.object, isBehind: hit.isBehind && !tool.isActive };
    },
    bounds({ id }) {
      const type = ensemble.types.get(tool.document.get(entityKind, id)?.type ?? '');
      const transform = ensemble.poses.standOf(id)?.matrix;
      if (!transform) return undefined;
      transform.tx *= unit;
      transform.ty *= unit;
      return { box: sight.boxOf({ type }) ?? unitBox(type?.given.volume ? unit : unit / 2), transform };
    },
  });
}
