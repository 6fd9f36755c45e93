import { Box3, BoxGeometry, Group, Material, Mesh, MeshBasicMaterial, type Object3D, Texture, Vector3 } from 'three';
import { MidplayError } from '../../document/problem';
import type { Decoded } from '../../media/media';
import { copyObject } from '../../scene/copy';
import { isDrawable, isLod, isMesh } from '../../scene/nodes';
import { cornerCount } from '../../scene/shapes';
import { type Asset, assetKind } from '../kind';
import { type ModelLoader, parseGltf } from './gltf';
import { SimplerLevels } from './levels';
import { keepFewLights } from './lights';
import { describePiece, nodesOfPieces } from './pieces';
import { assertSound } from './soundness';
import type { Decoder, Made, StandIn } from './types';

/** A model's first simpler level shows from this many times its own size away. */
const sizesToFirstLevel = 8;

/** Frees all that a loader made for a scene. */
function disposeScene(scene: Object3D): void {
  scene.traverse((node) => {
    if (!isDrawable(node)) return;
    node.geometry.dispose();
    for (const material of [node.material].flat().filter((each) => each instanceof Material)) {
      material.dispose();
      for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
    }
  });
}

/** At one level of detail. */
function trianglesOf(node: Object3D, level: number): number {
  const copies = Number(Reflect.get(node, 'count') ?? 1);
  const own = isMesh(node) ? (cornerCount(node.geometry) / 3) * copies : 0;
  const children = isLod(node) ? node.children.slice(level, level + 1) : node.children;
  return children.reduce((sum, child) => sum + trianglesOf(child, level), own);
}

/** A copy of a file's scene or of one piece, stood as the asset's settings say. */
async function makeModel(source: Object3D, simpler: SimplerLevels, asset: Asset, id: string): Promise<Made> {
  const { scale, up, pivot, shadows, levels, levelDistance, drawDistance, collider } = asset;
  const { object: copy, dispose } = copyObject(source);
  // A piece keeps the turn and the scale that it has in its kit, and not its place there.
  source.matrixWorld.decompose(new Vector3(), copy.quaternion, copy.scale);
  copy.position.setScalar(0);
  copy.traverse((node) => isMesh(node) && Object.assign(node, { castShadow: shadows, receiveShadow: shadows }));

  const stood = new Group().add(copy);
  const leftOut = keepFewLights(stood);
  stood.scale.setScalar(scale);
  stood.rotation.set(up === 'z' ? -Math.PI / 2 : 0, 0, up === 'x' ? Math.PI / 2 : 0);
  stood.updateMatrixWorld();
  const box = new Box3().setFromObject(stood, true);
  const size = box.getSize(new Vector3());
  if (pivot !== 'file') box.getCenter(stood.position).negate();
  if (pivot === 'foot') stood.position.y += size.y / 2;
  if (levels > 0) await simpler.addTo(stood, levels, levelDistance || size.length() * sizesToFirstLevel);

  const object = Object.assign(new Group().add(stood), { name: asset.name, userData: { ...source.userData } });
  const record = { kind: assetKind, id };
  return {
    decoded: { model: { object, collider, drawDistance: drawDistance || undefined, record } },
    size: size.toArray(),
    triangles: Array.from({ length: levels + 1 }, (_, level) => trianglesOf(object, level)),
    leftOut,
    dispose,
  };
}

export const modelDecoder =
  (loader: ModelLoader | undefined): Decoder =>
  async (file, name) => {
    const scene = await parseGltf(file, name, loader);
    scene.updateMatrixWorld();
    await assertSound(scene, name);
    const nodes = nodesOfPieces(scene);
    const simpler = new SimplerLevels();
    return {
      pieces: [...nodes].map(describePiece),
      make(asset, id) {
        const source = asset.part === undefined ? scene : nodes.get(asset.part);
        if (source) return makeModel(source, simpler, asset, id);
        throw new MidplayError({ code: 'missing', message: `${asset.file} has no piece “${asset.part}” any more.` });
      },
      dispose() {
        disposeScene(scene);
        simpler.dispose();
      },
    };
  };

/** A faint cube, since a model that is on its way is no fault. */
export function createStandIn(): StandIn {
  let cube: Decoded['model'] | undefined;
  function get(): Decoded['model'] {
    if (cube) return cube;
    const material = new MeshBasicMaterial({ color: '#aab4c8', transparent: true, opacity: 0.25 });
    cube = { object: new Mesh(new BoxGeometry().translate(0, 0.5, 0), material), collider: 'none' };
    return cube;
  }
  function free(): void {
    if (cube) disposeScene(cube.object);
    cube = undefined;
  }
  return { get, free };
}
