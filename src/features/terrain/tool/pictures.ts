import { type Binding, type Panel, useArt } from 'midplay/editor/shell';
import { type Path, valueAt } from 'midplay/json';
import { terrainKind } from '../kind';
import type { Brushes } from './brushes';
import { itemOf, type TerrainToolState } from './state';

/** A text field of the terrain that is being worked on, for which "" means none. */
export function textAt(state: TerrainToolState, path: Path): Binding<string> {
  const places = () => (state.id === undefined ? [] : [{ kind: terrainKind, id: state.id, path }]);
  return {
    places,
    get: () => state.terrain && String(valueAt(state.terrain, path) ?? ''),
    set(text, tx) {
      for (const { id } of places()) tx.set(terrainKind, id, path, text || undefined);
    },
  };
}

/** Lists the choice of one of the level's pictures, if the game has assets. */
export function listPicture(
  panel: Panel,
  state: TerrainToolState,
  path: Path,
  { label, hint }: { label: string; hint: string },
): void {
  const { media } = state.landscape.needs;
  const field = textAt(state, path);
  const options = () => (media.source?.ids('image') ?? []).map((id) => [media.source?.nameOf(id) ?? id, id] as const);
  panel.choice(field, {
    label,
    hint: `${hint}. Drop a picture on the page to import it`,
    options: () => [['None', ''] as const, ...options()],
    when: () => !!media.source || !!field.get(),
  });
}

/** A picture from the drawer of assets becomes the height map, or while painting the layer's texture. */
export function acceptPictures(state: TerrainToolState, brushes: Brushes): void {
  const { tool, viewport } = state;
  useArt(tool).accept({
    depth: 0,
    at({ type, id: picture, name }, event) {
      const { id, terrain } = state;
      if (type !== 'image' || !tool.isActive || id === undefined || !terrain) return undefined;
      if (viewport.pick(viewport.pointerAt(event))?.kind !== terrainKind) return undefined;
      const { layer } = brushes.settings;
      const [label, path] =
        brushes.chosen === 'paint'
          ? [`Use on the layer “${terrain.layers[layer].name}”`, ['layers', layer, 'texture']]
          : ['Use as the height map', ['heightMap']];
      const drop = () => {
        if (tool.edit(`Use ${name}`, (tx) => tx.set(terrainKind, id, path, picture))) tool.selection.set([itemOf(id)]);
      };
      return { label, drop };
    },
  });
}
