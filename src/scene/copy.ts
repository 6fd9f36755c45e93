import {
  AmbientLight,
  BatchedMesh,
  Bone,
  DirectionalLight,
  Group,
  HemisphereLight,
  InstancedMesh,
  LightProbe,
  Line,
  LineLoop,
  LineSegments,
  LOD,
  Matrix4,
  Mesh,
  Object3D,
  PointLight,
  Points,
  RectAreaLight,
  Skeleton,
  SkinnedMesh,
  SpotLight,
  Sprite,
} from 'three';
import { isBatched, isInstanced, isLight, isLod, isSkinned, localMatrix, matrixIn } from './nodes';

export interface CopiedObject {
  readonly object: Object3D;
  /** From each original node to its copy. */
  readonly copies: Map<Object3D, Object3D>;
  /** Frees what the copy doesn't share with its source, such as shadow maps. It stays where it is in the scene. */
  dispose(): void;
}

export interface CopyOptions {
  /** Branches that it refuses are left out. */
  keep?(node: Object3D): boolean;
  /** Makes each node of the game's own class, as three's `clone` would, wherever that works with no arguments. */
  readonly keepsClasses?: boolean;
}

/**
 * A copy that draws as its source does, and shares its geometry and materials. Each node is of the three.js class
 * that its original extends, so no constructor of the game's runs, and one that draws nothing, such as a sound or a
 * camera, is a plain Object3D. `userData` is copied shallowly.
 */
export function copyObject(source: Object3D, { keep = () => true, keepsClasses }: CopyOptions = {}): CopiedObject {
  const copies = new Map<Object3D, Object3D>();
  const object = (function copyBranch(node: Object3D): Object3D {
    const copy = (keepsClasses && copyInOwnClass(node)) || copyNode(node, blankOf(node));
    copies.set(node, copy);
    for (const child of node.children) if (keep(child)) copy.add(copyBranch(child));
    return copy;
  })(source);

  const owned: { dispose(): void }[] = [];
  for (const [node, copy] of copies) {
    if (isLight(node) && isLight(copy) && node.target) copy.target = copies.get(node.target) ?? node.target;
    if (isLod(node) && isLod(copy)) copyLevels(node, copy, copies);
    if (isSkinned(node) && isSkinned(copy) && node.skeleton) owned.push(copySkeleton(node, copy, copies));
    if (isLight(copy) || isInstanced(copy) || isBatched(copy)) owned.push(copy);
  }
  const dispose = () => {
    for (const each of owned.splice(0)) each.dispose();
  };
  return { object, copies, dispose };
}

/** By the flag that marks each, subclasses first. */
const blanks: Record<string, () => Object3D> = {
  isSkinnedMesh: () => new SkinnedMesh(),
  isInstancedMesh: () => new InstancedMesh(undefined, undefined, 0),
  isBatchedMesh: () => new BatchedMesh(1, 1),
  isMesh: () => new Mesh(),
  isLineSegments: () => new LineSegments(),
  isLineLoop: () => new LineLoop(),
  isLine: () => new Line(),
  isPoints: () => new Points(),
  isSprite: () => new Sprite(),
  isSpotLight: () => new SpotLight(),
  isDirectionalLight: () => new DirectionalLight(),
  isPointLight: () => new PointLight(),
  isHemisphereLight: () => new HemisphereLight(),
  isRectAreaLight: () => new RectAreaLight(),
  isAmbientLight: () => new AmbientLight(),
  isLightProbe: () => new LightProbe(),
  isLOD: () => new LOD(),
  isBone: () => new Bone(),
  isGroup: () => new Group(),
};

const blankOf = (node: Object3D) => Object.entries(blanks).find(([flag]) => flag in node)?.[1]() ?? new Object3D();

function copyInOwnClass(node: Object3D): Object3D | undefined {
  try {
    const blank: Object3D = Reflect.construct(node.constructor, []);
    // What its constructor put in it is among the original's children too.
    return copyNode(node, blank.clear());
  } catch {
    return undefined;
  }
}

function copyNode(node: Object3D, copy: Object3D): Object3D {
  // three's own `copy` would send `userData` through JSON, and clone a light's target and an LOD's levels.
  const bare = new Proxy(node, {
    get: (_, key) => (key === 'userData' ? {} : key === 'target' ? new Object3D() : Reflect.get(node, key)),
  });
  (isLod(copy) ? Object3D.prototype : copy).copy.call(copy, bare, false);
  copy.userData = { ...node.userData };
  copy.customDepthMaterial = node.customDepthMaterial;
  copy.customDistanceMaterial = node.customDistanceMaterial;
  // A class such as Line2 readies the shared material before each draw, from fields that only the original has.
  const { onBeforeRender }: Object3D = Object.getPrototypeOf(node);
  if (copy.onBeforeRender === Object3D.prototype.onBeforeRender && onBeforeRender !== copy.onBeforeRender) {
    copy.onBeforeRender = onBeforeRender.bind(node);
  }
  // One that the game pins to the world wouldn't go where its copy is put.
  if (!node.matrixWorldAutoUpdate) {
    copy.matrix.copy(localMatrix(node)).decompose(copy.position, copy.quaternion, copy.scale);
    Object.assign(copy, { matrixAutoUpdate: false, matrixWorldAutoUpdate: true });
  }
  copy.matrixWorldNeedsUpdate = true;
  return copy;
}

function copyLevels(lod: LOD, copy: LOD, copies: CopiedObject['copies']): void {
  copy.autoUpdate = lod.autoUpdate;
  copy.transition = lod.transition;
  for (const level of lod.levels) {
    const object = copies.get(level.object);
    if (object) copy.levels.push({ ...level, object });
  }
}

/** A bone that wasn't copied would hold the copy where the original is, so its pose is frozen into the mesh. */
function copySkeleton(mesh: SkinnedMesh, copy: SkinnedMesh, copies: CopiedObject['copies']): Skeleton {
  const anchor = new Bone();
  const joints = mesh.skeleton.bones.map((original, index) => {
    const bone = copies.get(original);
    const inverse = mesh.skeleton.boneInverses[index] ?? new Matrix4();
    if (bone instanceof Bone) return { bone, inverse };
    if (mesh.bindMode !== 'attached') return { bone: original, inverse };
    copy.add(anchor);
    return { bone: anchor, inverse: matrixIn(original, mesh).multiply(inverse) };
  });
  copy.skeleton = new Skeleton(
    joints.map(({ bone }) => bone),
    joints.map(({ inverse }) => inverse),
  );
  return copy.skeleton;
}
