import type { Tile } from 'midplay/editor/shell';
import type { Viewport } from 'midplay/editor/viewport';
import type { Prefabs } from '../prefabs/library';
import { portraitOf } from './portrait';

/** A palette's tile for each prefab, with its thumbnail. */
export function prefabTiles(viewport: Viewport, prefabs: Prefabs): Tile[] {
  const stored = new Set(prefabs.storedIds);
  function objectOf(id: string) {
    // Only a stored prefab holds entities, and the game's own needn't be measured for a tile that is out of view.
    const model = stored.has(id) ? prefabs.get(id) : undefined;
    return (model ? portraitOf(model) : (prefabs.find(id) ?? prefabs.placeholder)).object;
  }
  return prefabs.ids.map((id) => ({
    id,
    label: prefabs.nameOf(id),
    version: prefabs.find(id) ?? prefabs.placeholder,
    picture: () => viewport.thumbnail(objectOf(id)),
  }));
}

/** A dropdown's choice for each prefab, or for some. */
export const prefabChoices = (prefabs: Prefabs, ids = prefabs.ids): (readonly [label: string, id: string])[] =>
  ids.map((id) => [prefabs.nameOf(id), id]);
