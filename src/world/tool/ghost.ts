import type { ToolContext } from 'midplay/editor/shell';
import { useViewport } from 'midplay/editor/viewport';
import { Group, InstancedMesh, Matrix4, Mesh, MeshLambertMaterial, PlaneGeometry } from 'three';
import { measurementsOf, type Part } from '../prefabs/model';
import type { Placed, Placements } from '../types';
import { portraitOf } from './portrait';

/** Prefabs in one see-through colour, to show what a click would place. */
export interface Ghost {
  /** Replaces what it shows. Matrices are in the space of the placements. */
  show(placed: readonly Placed[], color?: string): void;
}

/** More copies of a part than this are one draw call. Fewer share the shader that is compiled ahead. */
const mostPlain = 32;

const mirror = /* @__PURE__ */ new Matrix4().makeScale(-1, 1, 1);

/** A ghost that is drawn while the tool is active, and ends with it. */
export function useGhost(tool: ToolContext, placementsOf: () => Placements): Ghost {
  const material = new MeshLambertMaterial({ transparent: true, opacity: 0.72, flatShading: true });
  // With a hidden part from the start, its shader is compiled before it is first shown.
  const plain = new Group().add(Object.assign(new Mesh(new PlaneGeometry(), material), { visible: false }));
  const crowds: InstancedMesh[] = [];
  const { helpers } = useViewport(tool);
  helpers.add(plain);

  function clearCrowds(): void {
    for (const crowd of crowds.splice(0)) crowd.removeFromParent().dispose();
  }
  tool.onDispose(() => {
    clearCrowds();
    material.dispose();
  });

  function showPart(index: number, { geometry }: Part, matrix: Matrix4): void {
    const kept = plain.children[index];
    const mesh = kept instanceof Mesh ? kept : new Mesh(geometry, material);
    if (mesh !== kept) plain.add(mesh);
    Object.assign(mesh, { geometry, matrix, visible: true, matrixAutoUpdate: false, matrixWorldNeedsUpdate: true });
  }

  /** three.js turns faces round for a mirrored mesh, but not for a mirrored instance. */
  function showCrowd({ geometry }: Part, matrices: readonly Matrix4[], isMirrored: boolean): void {
    const own = matrices.filter((matrix) => matrix.determinant() < 0 === isMirrored);
    if (own.length === 0) return;
    const crowd = new InstancedMesh(geometry, material, own.length);
    for (const [index, matrix] of own.entries())
      crowd.setMatrixAt(index, isMirrored ? mirror.clone().multiply(matrix) : matrix);
    crowd.scale.x = isMirrored ? -1 : 1;
    crowd.frustumCulled = false;
    crowds.push(crowd);
    helpers.add(crowd);
  }

  return {
    show(placed, color = '#8fc7ff') {
      const { prefabs, root } = placementsOf();
      material.color.set(color);
      material.emissive.set(color).multiplyScalar(0.2);
      const byPart = new Map<Part, Matrix4[]>();
      for (const { prefab, matrix } of placed) {
        const model = typeof prefab === 'string' ? (prefabs.get(prefab) ?? prefabs.placeholder) : prefab;
        for (const part of measurementsOf(portraitOf(model)).finest) {
          const matrices = byPart.get(part) ?? [];
          for (const own of part.matrices) matrices.push(root.matrixWorld.clone().multiply(matrix).multiply(own));
          byPart.set(part, matrices);
        }
      }
      clearCrowds();
      let shown = 0;
      for (const [part, matrices] of byPart) {
        if (part.isCloned || matrices.length <= mostPlain)
          for (const matrix of matrices) showPart(shown++, part, matrix);
        else for (const isMirrored of [false, true]) showCrowd(part, matrices, isMirrored);
      }
      for (const spare of plain.children.slice(shown)) spare.visible = false;
    },
  };
}
