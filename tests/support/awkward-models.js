// Objects as games and exporters really make them, built in code.
import * as THREE from 'three';

export const block = (width, height, depth, x = 0, y = 0, z = 0) =>
  new THREE.Mesh(new THREE.BoxGeometry(width, height, depth).translate(x, y, z), new THREE.MeshBasicMaterial());

/** A figure 0.4 wide and 1.8 high, under an armature of scale 0.01. Its upper half follows the bone "head". */
export function createFigure() {
  const geometry = new THREE.BoxGeometry(0.4, 1.8, 0.4).translate(0, 0.9, 0);
  const { position } = geometry.attributes;
  const perVertex = (make) => Array.from({ length: position.count }, (_, index) => make(position.getY(index))).flat();
  const joints = perVertex((y) => [y > 1 ? 1 : 0, 0, 0, 0]);
  const weights = perVertex(() => [1, 0, 0, 0]);
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(joints, 4));
  geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
  const mesh = Object.assign(new THREE.SkinnedMesh(geometry, new THREE.MeshBasicMaterial()), { name: 'skin' });
  const head = Object.assign(new THREE.Bone(), { name: 'head' }).translateY(150);
  const hips = new THREE.Bone().add(head);
  const armature = new THREE.Group().add(hips, mesh);
  armature.scale.setScalar(0.01);
  const figure = new THREE.Group().add(armature);
  figure.updateMatrixWorld(true);
  // As GLTFLoader binds it.
  mesh.bind(new THREE.Skeleton([hips, head]), new THREE.Matrix4());
  return figure;
}

/** A fence 4 long and 1 high along x: ten slats of one InstancedMesh. */
export function createInstancedFence() {
  const { geometry, material } = block(0.4, 1, 0.1, 0, 0.5);
  const slats = new THREE.InstancedMesh(geometry, material, 10);
  for (let slat = 0; slat < 10; slat++)
    slats.setMatrixAt(slat, new THREE.Matrix4().setPosition(slat * 0.4 - 1.8, 0, 0));
  return slats;
}

/** An LOD of three levels, named near, middle and far, as a camera at this distance has left it. */
export function createDrawnLod(distance) {
  const lod = new THREE.LOD();
  for (const [index, name] of ['near', 'middle', 'far'].entries()) {
    lod.addLevel(Object.assign(block(1, 3 - index, 1, 0, (3 - index) / 2), { name }), index * 20);
  }
  const camera = new THREE.PerspectiveCamera().translateZ(distance);
  camera.updateMatrixWorld();
  lod.update(camera);
  return lod;
}

/** A subclass that can't be made without its argument, and that refers to itself. */
export class Lamp extends THREE.Group {
  constructor({ color }) {
    super();
    this.userData.owner = this;
    this.add(block(0.2, 2, 0.2, 0, 1), new THREE.PointLight(color));
  }
}

/** A box as six numbers, to three decimals. */
export const cornersOf = ({ min, max }) => [...min, ...max].map((at) => Math.round(at * 1000) / 1000 + 0);

/** An object's bounds in the world, by three's own slow and exact reckoning. */
export function cornersByThree(object) {
  object.updateMatrixWorld(true);
  return cornersOf(new THREE.Box3().setFromObject(object, true));
}
