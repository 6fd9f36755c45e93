import type { ToolContext } from 'midplay/editor/shell';
import { useViewport } from 'midplay/editor/viewport';
import { Group, type Matrix4, Mesh, MeshLambertMaterial, PlaneGeometry } from 'three';
import { measurementsOf, type Part } from '../prefabs/model';
import type { Placed, Placements } from '../types';
import { portraitOf } from './portrait';

/** Prefabs in one see-through colour, to show what a click would place. */
export interface Ghost {
  /** Replaces what it shows. Matrices are in the space of the placements. */
  show(placed: readonly Placed[], color?: string): void;
}

/** A ghost that is drawn while the tool is active, and ends with it. */
export function useGhost(tool: ToolContext, placementsOf: () => Placements): Ghost {
  const material = new MeshLambertMaterial({ transparent: true, opacity: 0.72, flatShading: true });
  // With a hidden part from the start, its shader is compiled before it is first shown.
  const group = new Group().add(Object.assign(new Mesh(new PlaneGeometry(), material), { visible: false }));
  useViewport(tool).helpers.add(group);
  tool.onDispose(() => material.dispose());

  function showPart(index: number, { geometry }: Part, matrix: Matrix4): void {
    const kept = group.children[index];
    const mesh = kept instanceof Mesh ? kept : new Mesh(geometry, material);
    if (mesh !== kept) group.add(mesh);
    Object.assign(mesh, { geometry, matrix, visible: true, matrixAutoUpdate: false, matrixWorldNeedsUpdate: true });
  }

  return {
    show(placed, color = '#8fc7ff') {
      const { prefabs, root } = placementsOf();
      material.color.set(color);
      material.emissive.set(color).multiplyScalar(0.2);
      let shown = 0;
      for (const { prefab, matrix } of placed) {
        const model = typeof prefab === 'string' ? (prefabs.get(prefab) ?? prefabs.placeholder) : prefab;
        for (const part of measurementsOf(portraitOf(model)).finest) {
          for (const own of part.matrices)
            showPart(shown++, part, root.matrixWorld.clone().multiply(matrix).multiply(own));
        }
      }
      for (const spare of group.children.slice(shown)) spare.visible = false;
    },
  };
}
