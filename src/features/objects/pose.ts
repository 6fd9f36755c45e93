import { Matrix4, Object3D } from 'three';

/** The position, rotation and scale of an object that the game places by its `matrix`, where those three mean nothing. */
class StandIn extends Object3D {
  /** The object's matrix as this last saw it. */
  readonly seen = new Matrix4();
  /** What of that matrix the three can't say. */
  readonly shear = new Matrix4();

  constructor(object: Object3D) {
    super();
    this.rotation.order = object.rotation.order;
    this.seen.copy(object.matrix);
    object.matrix.decompose(this.position, this.quaternion, this.scale);
    this.updateMatrix();
    if (this.matrix.determinant()) this.shear.copy(this.matrix).invert().multiply(object.matrix);
  }
}

// Kept while the matrix is as it was left, since a mirrored one can be taken apart in more than one way.
const standIns = new WeakMap<Object3D, StandIn>();
const composed = /* @__PURE__ */ new Matrix4();

/** What has the position, rotation and scale that an object is drawn with. Nearly always that is the object itself. */
export function poseOf(object: Object3D): Object3D {
  const { matrix, position, quaternion, scale, matrixAutoUpdate } = object;
  if (matrixAutoUpdate) return object;
  const known = standIns.get(object);
  if (known?.seen.equals(matrix)) return known;
  if (composed.compose(position, quaternion, scale).equals(matrix)) return object;
  const standIn = new StandIn(object);
  standIns.set(object, standIn);
  return standIn;
}

export function changePose(object: Object3D, change: (pose: Object3D) => void): void {
  const pose = poseOf(object);
  change(pose);
  pose.updateMatrix();
  if (pose instanceof StandIn) pose.seen.copy(object.matrix.multiplyMatrices(pose.matrix, pose.shear));
  object.matrixWorldNeedsUpdate = true;
}
