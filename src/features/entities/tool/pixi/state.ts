import type { ToolContext } from 'midplay/editor/shell';
import { type Pointer, useViewport2d } from 'midplay/editor/viewport-2d';
import { editFlatPoses, spritePicture, spriteTiles } from 'midplay/world/tool/pixi';
import type { StageEnsemble } from '../../pixi/ensemble';
import { createState, itemOf } from '../state';
import type { Prefabs } from '../view';
import { createLayout } from './layout';
import { Sight } from './sight';

export function createStageState(tool: ToolContext, ensemble: StageEnsemble) {
  const { sprites } = ensemble;
  const viewport = useViewport2d(tool, sprites.root);
  const sight = new Sight(tool, viewport, ensemble);
  const prefabs: Prefabs = {
    version: () => sprites.prefabs.version,
    nameOf: (id) => (ensemble.hasPrefab(id) ? sprites.prefabs.nameOf(id) : undefined),
    tiles: () => spriteTiles(sprites),
    pictureOf: ({ given: { prefab } }) => (prefab === undefined ? undefined : spritePicture(sprites, prefab)),
    placedUnder(pointer: Pointer, kindName) {
      if (kindName !== undefined) {
        const source = viewport.pick(pointer);
        return source?.kind.name === kindName ? { source } : undefined;
      }
      const entry = sight.entryUnder(pointer, ({ type }) => type?.given.prefab !== undefined);
      return entry && { source: itemOf(entry.id), prefab: entry.type?.given.prefab };
    },
  };
  const poses = editFlatPoses(tool, ensemble.poses, sprites.pixelsPerUnit);
  return createState({
    tool,
    viewport,
    ensemble,
    sight,
    prefabs,
    poses,
    layout: createLayout(viewport, ensemble, sight),
  });
}

export type StageToolState = ReturnType<typeof createStageState>;
