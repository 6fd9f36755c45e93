import {
  asMade,
  type CopiedObject,
  copyObject,
  cornerCount,
  exactBounds,
  hasPaint,
  isDrawable,
  isLight,
  isMesh,
  isSkinned,
  isSolidMarker,
  markerBox,
  type Shape,
  shapesOf,
  shownNodes,
} from 'midplay/scene';
import { Box3, type BufferGeometry, type Matrix4, type Mesh, type Object3D, Vector3 } from 'three';
import { describeLostPivot } from './lost-pivot';
import { measureLight, type PrefabLight } from './prefab-light';
import { type DistanceRange, layersOf, matrixInPrefab, rangeOf } from './prefab-nodes';
import type { Weight } from './weight';

/** A prefab with its options. The object stays the game's, and is never changed or disposed. */
export interface Prefab {
  readonly object: Object3D;
  /** It isn't drawn further than this from a camera, in world units. */
  readonly drawDistance?: number;
  /** The shape that `midplay/physics` gives it. A choice made in the editor comes first. */
  readonly collider?: 'box' | 'hull' | 'mesh' | 'none';
  /** @internal The asset that it was made from. */
  readonly record?: Weight['restsOn'][number];
}

/** One of the props in a prefab that was made in the editor. */
export interface ModelMember {
  readonly id: string;
  readonly model: Model;
  /** About the prefab's pivot. */
  readonly matrix: Matrix4;
}

/** What a prefab that was made in the editor is made of. */
export interface Makeup {
  readonly members: readonly ModelMember[];
  readonly entities: readonly { readonly id: string; readonly record: unknown; readonly matrix: Matrix4 }[];
  readonly weight: Weight;
  /** What an entity's record shows, if the editor knows. */
  depict(record: unknown): Model | undefined;
}

export const makeups = new WeakMap<Prefab, Makeup>();

/** A prefab, or some of its nodes, measured around its pivot. */
export interface Model {
  readonly id: string;
  readonly object: Object3D;
  /** What it was measured from. */
  readonly prefab: Prefab;
  /** For a prefab that was made in the editor, the models that it is made of. */
  readonly members: readonly ModelMember[];
  /** Whether it leaves out some of its prefab's nodes, as a room's body does its doors. */
  readonly isPartial: boolean;
  /** Round all that it draws, and the meshes of its `solid:` markers. Don't change it. */
  readonly bounds: Box3;
  /** The triangles that it shows from close by, about its pivot. */
  readonly shapes: readonly Shape[];
  /** What it collides by unless its prefab chooses. For `solid:` markers, what takes a unit cube about the origin to each. */
  readonly solids: readonly Matrix4[] | 'box' | 'mesh';
  /** What is wrong with it as something to stand on its pivot, if anything is. */
  readonly fault: string | undefined;
  /** A copy of what it shows, at its pivot, as for a thumbnail. */
  copy(): CopiedObject;
}

/** One draw call of a model: a mesh of the game's, its vertices as posed, and each place where the model has them. */
export interface Part extends DistanceRange {
  readonly mesh: Mesh;
  readonly geometry: BufferGeometry;
  readonly matrices: Matrix4[];
  readonly isMirrored: boolean;
  /** A clone draws it, and the part serves only for picking. */
  readonly isCloned: boolean;
}

/** The parts that are instanced over one range of distances. */
export interface Level extends DistanceRange {
  readonly parts: Part[];
}

/** What the world needs to know of a model to draw and pick it. */
export interface Measurements {
  readonly parts: readonly Part[];
  /** The parts that show from close by. */
  readonly finest: readonly Part[];
  /** What rules stack things on: those, and the meshes of its markers, as released levels expect. */
  readonly footing: readonly Part[];
  readonly levels: readonly Level[];
  readonly lights: readonly PrefabLight[];
  /** Round its bounds, its lights and, if it has no mesh, the half unit in which it is picked. */
  readonly extent: Box3;
  readonly drawDistance: number;
  /** False if a shader may move its vertices anywhere. */
  readonly isCulled: boolean;
  readonly triangles: number;
  readonly makeup: Makeup | undefined;
  /** Makes a copy of the nodes that can't be instanced, if it has any. */
  readonly clone?: () => CopiedObject;
}

const measured = new WeakMap<Model, Measurements>();

export function measurementsOf(model: Model): Measurements {
  const measurements = measured.get(model);
  if (!measurements) throw new TypeError('Pass a prefab’s id, or a model that `prefabs.get` or `measureModel` gave.');
  return measurements;
}

const mirrored = new WeakMap<Measurements, Measurements>();

/** For placements that mirror a model: each part's faces are turned the other way. */
export function mirroredMeasurements(measurements: Measurements): Measurements {
  const known = mirrored.get(measurements);
  if (known) return known;
  const parts = measurements.parts.map((part) => ({ ...part, isMirrored: !part.isMirrored }));
  const made = { ...measurements, parts, finest: finestOf(parts), levels: levelsOf(parts) };
  mirrored.set(measurements, made);
  return made;
}

const finestOf = (parts: readonly Part[]) => parts.filter(({ near }) => near === 0);
const isAnimated = (node: Object3D) => isSkinned(node) || (isMesh(node) && !!node.morphTargetInfluences?.length);
const isPlainMesh = (node: Object3D) =>
  isMesh(node) &&
  !('isInstancedMesh' in node || 'isBatchedMesh' in node || 'isInstancedBufferGeometry' in node.geometry);

/** The `solid:` markers under a node, shown or not. */
const markersIn = ({ children }: Object3D): Object3D[] =>
  children.flatMap((child) => [...(isSolidMarker(child) ? [child] : []), ...markersIn(child)]);

/**
 * Measures a prefab as the game made it, without changing it. `nodesOf` may choose some of its nodes, and `solids` stands
 * in for its markers.
 */
export function measureModel(
  id: string,
  prefab: Prefab,
  nodesOf: (object: Object3D) => Object3D[] = shownNodes,
  solids?: Model['solids'],
): Model {
  const { object, drawDistance = Infinity } = prefab;
  return asMade(object, () => {
    const kept = new Set(nodesOf(object));
    const chosen = [...kept].filter(({ layers }) => layers.mask || !object.layers.mask);
    const markers = markersIn(object);
    const inMarkers = new Set(markers.flatMap((marker) => shownNodes(marker)));
    const nodes = chosen.filter((node) => !inMarkers.has(node));
    const markerMeshes = chosen
      .filter((node) => inMarkers.has(node))
      .filter(isDrawable)
      .filter(hasPaint);
    const boxes = markers.map((marker) => matrixInPrefab(marker, object).multiply(markerBox(marker)));
    const drawn = nodes.filter(isDrawable).filter(hasPaint);
    // What hangs on a bone must move with it, so an animated model is cloned whole.
    const cloned = new Set<Object3D>(drawn.some(isAnimated) ? drawn : drawn.filter((node) => !isPlainMesh(node)));
    const parts = partsOf(drawn.filter(isMesh), prefab, cloned);
    const finest = finestOf(parts);
    const lights = nodes.filter(isLight).map((light) => measureLight(light, object, drawDistance));

    // Rules fit and space props by these, so markers count as they did when they were drawn.
    const bounds = [...drawn, ...markerMeshes].reduce(
      (all, node) => all.union(exactBounds(node, matrixInPrefab(node, object))),
      new Box3(),
    );
    if (bounds.isEmpty()) bounds.expandByPoint(new Vector3());
    const extent = bounds.clone().expandByScalar(parts.length > 0 ? 0 : 0.5);
    for (const { matrix } of lights) extent.expandByPoint(new Vector3().setFromMatrixPosition(matrix));

    const fault = describeLostPivot(id, object, drawn.filter(isMesh), bounds);
    // Of the models of one prefab, such as a room's body and its doors, only the body holds what it is made of.
    const makeup = nodes.includes(object) ? makeups.get(prefab) : undefined;
    const copy = () => copyShowing(object, new Set(nodes));
    const model: Model = {
      id,
      object,
      prefab,
      members: makeup?.members ?? [],
      isPartial:
        nodesOf !== shownNodes &&
        !shownNodes(object)
          .filter(isDrawable)
          .every((node) => kept.has(node)),
      bounds,
      shapes: finest.map(({ geometry, matrices }) => ({ geometry, matrices })),
      solids: solids ?? (boxes.length > 0 ? boxes : 'box'),
      fault,
      copy,
    };
    measured.set(model, {
      parts,
      finest,
      footing: [...finest, ...finestOf(partsOf(markerMeshes.filter(isMesh), prefab, cloned))],
      levels: levelsOf(parts),
      lights,
      makeup,
      extent,
      drawDistance,
      isCulled: parts.every(({ mesh, isCloned }) => isCloned || mesh.frustumCulled),
      triangles: finest.reduce((sum, part) => sum + (cornerCount(part.geometry) / 3) * part.matrices.length, 0),
      clone: cloned.size > 0 ? () => copyShowing(object, cloned) : undefined,
    });
    return model;
  });
}

/** The same for meshes that a renderer treats alike. */
function lookKeyOf(mesh: Mesh): string {
  const materials = [mesh.customDepthMaterial, mesh.customDistanceMaterial, mesh.material].flat();
  const { castShadow, receiveShadow, renderOrder, frustumCulled, layers } = mesh;
  return [
    materials.map((each) => each?.uuid),
    castShadow,
    receiveShadow,
    renderOrder,
    frustumCulled,
    layers.mask,
  ].join();
}

/** Meshes that look alike become one part. */
function partsOf(meshes: readonly Mesh[], prefab: Prefab, cloned: ReadonlySet<Object3D>): Part[] {
  const parts = new Map<string, Part>();
  for (const mesh of meshes) {
    const meshMatrix = matrixInPrefab(mesh, prefab.object);
    const { near, far } = rangeOf(mesh, prefab.object, prefab.drawDistance);
    const isCloned = cloned.has(mesh);
    const look = [lookKeyOf(mesh), near, far, isCloned].join();
    for (const { geometry, matrices } of shapesOf(mesh)) {
      for (const matrix of matrices.map((own) => meshMatrix.clone().multiply(own))) {
        const isMirrored = matrix.determinant() < 0;
        const key = `${geometry.id} ${isMirrored} ${look}`;
        const part = parts.get(key) ?? { mesh, geometry, matrices: [], isMirrored, isCloned, near, far };
        part.matrices.push(matrix);
        parts.set(key, part);
      }
    }
  }
  return [...parts.values()];
}

function levelsOf(parts: readonly Part[]): Level[] {
  const levels: Level[] = [];
  for (const part of parts.filter(({ isCloned, near, far }) => !isCloned && near < far)) {
    const level = levels.find(({ near, far }) => near === part.near && far === part.far);
    if (level) level.parts.push(part);
    else levels.push({ near: part.near, far: part.far, parts: [part] });
  }
  return levels;
}

/** A copy of a prefab, at its pivot, that shows only some nodes. */
function copyShowing(prefab: Object3D, shown: ReadonlySet<Object3D>): CopiedObject {
  return asMade(prefab, () => {
    const copy = copyObject(prefab, { keepsClasses: true });
    copy.object.matrix.copy(matrixInPrefab(prefab, prefab));
    copy.object.matrixAutoUpdate = false;
    for (const [original, node] of copy.copies) {
      node.visible = true;
      // Layers leave out one node, where `visible` would take its children too. An LOD needs its own to switch levels.
      const isLeftOut = !shown.has(original) && (isDrawable(node) || isLight(node));
      node.layers.mask = isLeftOut ? 0 : layersOf(original);
    }
    return copy;
  });
}

const models = new WeakMap<Prefab, Model>();

/** A whole prefab's model. It is measured when it is first needed, so that an unused one costs nothing. */
export function modelOf(id: string, prefab: Prefab): Model {
  const model = models.get(prefab) ?? measureModel(id, prefab);
  models.set(prefab, model);
  return model;
}
