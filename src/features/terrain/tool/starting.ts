import { newId, type Transaction } from 'midplay';
import type { Command } from 'midplay/editor/shell';
import { gradientKind } from 'midplay/gradients';
import { noiseKind } from 'midplay/noise';
import { Box3, Vector3 } from 'three';
import { terrainKind } from '../kind';
import { itemOf, type TerrainToolState } from './state';
import { type Template, terrainFrom } from './templates';

/** Takes away what a template may leave unset. */
const blank = { graph: null, heightMap: null, heightRange: null, water: null };

/** Gives the level a terrain from a template. One that it has keeps its size and its brushwork. */
export function startingCommand(state: TerrainToolState, name: string, template: Template): Command {
  const { tool, viewport, space } = state;

  function start(tx: Transaction, id: string): void {
    const { terrain, isShared } = state;
    const fields = terrainFrom(tx, terrain?.name ?? 'Terrain', template);
    if (isShared) tx.copyToLevel(terrainKind, id);
    if (terrain) tx.change(terrainKind, id, { ...blank, ...fields });
    else tx.add(terrainKind, id, fields);
  }

  return tool.command({
    name: `terrain.start.${name}`,
    label: template.label,
    hint: template.hint,
    disabled: () =>
      tool.cannotAdd(terrainKind) ?? tool.cannotAdd(gradientKind) ?? (template.graph && tool.cannotAdd(noiseKind)),
    run() {
      const id = state.id ?? newId();
      if (!tool.edit(state.terrain ? 'Change landscape' : 'Add terrain', (tx) => start(tx, id))) return;
      tool.selection.set([itemOf(id)]);
      // The camera may now be under the ground.
      const middle = new Box3(new Vector3(-80, 0, -80), new Vector3(80, template.height, 80));
      viewport.frame(middle.applyMatrix4(space.matrix));
    },
  });
}
