import type { LandSource, Patch, Surface } from 'midplay/land';
import { matrixIn } from 'midplay/scene';
import { Box3, Matrix4, type Object3D, Vector3 } from 'three';
import { layerKeys } from './kind';
import type { Heightfield } from './shape/heightfield';
import type { TerrainView } from './terrain-view';

type Views = ReadonlyMap<string, TerrainView>;

/** All the terrains as one, in their own space. Where they overlap, the highest counts. */
export function surfaceOf(views: Views): Surface {
  function highest(heightOf: (field: Heightfield, x: number, z: number) => number | undefined, x: number, z: number) {
    let top: number | undefined;
    for (const { field } of views.values()) {
      const height = heightOf(field, x, z);
      if (height !== undefined && !(top !== undefined && top >= height)) top = height;
    }
    return top;
  }
  const drawn = (field: Heightfield, x: number, z: number) => field.heightAt(x, z);
  const natural = (field: Heightfield, x: number, z: number) => field.naturalHeightAt(x, z);

  return {
    get waterLevel() {
      const levels = [...views.values()].flatMap(({ terrain }) => terrain.water?.level ?? []);
      return levels.length > 0 ? Math.max(...levels) : undefined;
    },
    get cell() {
      return Math.min(...Array.from(views.values(), ({ terrain }) => terrain.cell));
    },
    heightAt: (x, z) => highest(drawn, x, z),
    naturalHeightAt: (x, z) => highest(natural, x, z),
    layerAt(layer, x, z) {
      const top = highest(drawn, x, z);
      if (top === undefined) return 0;
      let share = 0;
      for (const { field } of views.values()) {
        if (field.heightAt(x, z) === top) share = Math.max(share, field.layerAt(layer, x, z));
      }
      return share;
    },
  };
}

/** A surface as another space sees it, whose up is the same. */
function movedBy(surface: Surface, toSpace: Matrix4): Surface {
  const toTerrain = toSpace.clone().invert();
  const point = new Vector3();
  const placeOf = (x: number, z: number) => point.set(x, 0, z).applyMatrix4(toTerrain);
  const raised = (height: number | undefined) =>
    height === undefined ? undefined : point.setY(height).applyMatrix4(toSpace).y;
  return {
    get waterLevel() {
      return raised(surface.waterLevel);
    },
    get cell() {
      return surface.cell * toSpace.getMaxScaleOnAxis();
    },
    heightAt: (x, z) => raised(surface.heightAt(placeOf(x, z).x, point.z)),
    naturalHeightAt: (x, z) => raised(surface.naturalHeightAt(placeOf(x, z).x, point.z)),
    layerAt: (layer, x, z) => surface.layerAt(layer, placeOf(x, z).x, point.z),
  };
}

function movedPatch(patch: Patch, toSpace: Matrix4): Patch {
  if (!Object.values(patch).every(Number.isFinite)) return patch;
  const { min, max } = new Box3()
    .setFromArray([patch.minX, 0, patch.minZ, patch.maxX, 0, patch.maxZ])
    .applyMatrix4(toSpace);
  return { minX: min.x, minZ: min.z, maxX: max.x, maxZ: max.z };
}

const identity = /* @__PURE__ */ new Matrix4();

/** The terrains as other features meet them. `root` is in the terrains' space. */
export function createLandSource(root: Object3D, views: Views, surface: Surface): LandSource {
  return {
    surfaceIn(space) {
      if (views.size === 0) return undefined;
      const toSpace = matrixIn(root, space);
      return toSpace.equals(identity) ? surface : movedBy(surface, toSpace);
    },
    patchesIn(space, { patches }) {
      const toSpace = matrixIn(root, space);
      return patches.map((patch) => movedPatch(patch, toSpace));
    },
    nameOfLayer(layer) {
      const [first = ''] = [...views.keys()].sort();
      const key = layerKeys[layer - 1];
      return key && views.get(first)?.terrain.layers[key].name;
    },
  };
}
