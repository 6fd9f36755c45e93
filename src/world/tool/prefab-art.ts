import { type ToolContext, useArt } from 'midplay/editor/shell';
import { useViewport } from 'midplay/editor/viewport';
import { mediaLink } from 'midplay/media';
import { Vector3 } from 'three';
import { measurementsOf } from '../prefabs/model';
import type { StoredPrefabs } from '../stored/stored-prefabs';
import { portraitOf } from './portrait';

/** Shows every feature's prefabs, and the models among the assets, in the drawer of assets. */
export function supplyPrefabs(tool: ToolContext, stored: StoredPrefabs): void {
  const viewport = useViewport(tool);
  const isAsset = (id: string) => mediaLink.find(tool.document)?.source?.nameOf(id) !== undefined;
  useArt(tool).supply({
    type: 'model',
    list: () =>
      [...new Set([...stored.idsOfGame, ...stored.ids])]
        .filter((id) => !isAsset(id))
        .map((id) => ({ id, name: stored.nameOf(id) })),
    versionOf: (id) => stored.modelOf(id),
    picture: (id) => viewport.thumbnail(portraitOf(stored.modelOf(id)).object),
    measure(id) {
      const model = stored.modelOf(id);
      return { size: model.bounds.getSize(new Vector3()).toArray(), triangles: measurementsOf(model).triangles };
    },
  });
}
