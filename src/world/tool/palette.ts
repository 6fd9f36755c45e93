import type { Tile } from 'midplay/editor/shell';
import type { Viewport } from 'midplay/editor/viewport';
import type { Prefabs } from '../prefabs/library';
import { portraitOf } from './portrait';

/** A palette's tile for each prefab, with its thumbnail. */
export function prefabTiles(viewport: Viewport, prefabs: Prefabs): Tile[] {
  return prefabs.ids.map((id) => ({
    id,
    label: prefabs.nameOf(id),
    version: prefabs.find(id) ?? prefabs.placeholder,
    picture: () => viewport.thumbnail(portraitOf(prefabs.get(id) ?? prefabs.placeholder).object),
  }));
}

/** A dropdown's choice for each prefab, or for some. */
export const prefabChoices = (prefabs: Prefabs, ids = prefabs.ids): (readonly [label: string, id: string])[] =>
  ids.map((id) => [prefabs.nameOf(id), id]);
