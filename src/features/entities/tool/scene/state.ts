import type { ToolContext } from 'midplay/editor/shell';
import { type Pointer, useViewport, type Viewport } from 'midplay/editor/viewport';
import type { Placements } from 'midplay/world';
import { editPoses, prefabTiles } from 'midplay/world/tool';
import type { SceneEnsemble } from '../../scene/ensemble';
import { createState } from '../state';
import type { Prefabs } from '../view';
import { createLayout } from './layout';
import { Sight } from './sight';

function prefabsOf(viewport: Viewport, placements: Placements, sight: Sight): Prefabs {
  const { prefabs } = placements;
  return {
    version: () => prefabs.version,
    nameOf: (id) => prefabs.find(id) && prefabs.nameOf(id),
    tiles: () => prefabTiles(viewport, prefabs),
    pictureOf(type) {
      const model = sight.modelOf(type);
      return model && viewport.thumbnail(model.object);
    },
    placedUnder: ({ ray }: Pointer, kindName) =>
      placements.pick(
        ray,
        kindName === undefined ? { camera: viewport.camera } : { accepts: ({ kind }) => kind.name === kindName },
      ),
  };
}

export function createSceneState(tool: ToolContext, ensemble: SceneEnsemble) {
  const viewport = useViewport(tool);
  const poses = editPoses(tool, ensemble.poses);
  const sight = new Sight(tool, viewport, ensemble);
  const layout = createLayout(viewport, ensemble, sight);
  return createState({
    tool,
    viewport,
    ensemble,
    poses,
    sight,
    layout,
    prefabs: prefabsOf(viewport, ensemble.placements, sight),
  });
}

export type SceneToolState = ReturnType<typeof createSceneState>;
