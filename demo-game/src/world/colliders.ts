import { Box3, type Matrix4, Mesh, type Object3D, Quaternion, Ray, Vector3 } from 'three';

/** An upright box, turned about y by `yaw` radians. Its sides are walls and its top is a floor. */
export interface TurnedBox {
  center: Vector3;
  halfSize: Vector3;
  yaw: number;
}

/** The courier walks up a box this high as a stair. */
export const stepHeight = 0.6;
const bodyRadius = 0.45;
const bodyHeight = 2;
const up = new Vector3(0, 1, 0);

/** A model's bounds, placed in the world. */
export function turnedBox(bounds: Box3, matrix: Matrix4): TurnedBox {
  const turn = new Quaternion();
  const scale = new Vector3();
  matrix.decompose(new Vector3(), turn, scale);
  const forward = new Vector3(0, 0, 1).applyQuaternion(turn);
  return {
    center: bounds.getCenter(new Vector3()).applyMatrix4(matrix),
    halfSize: bounds.getSize(new Vector3()).multiply(scale).multiplyScalar(0.5),
    yaw: Math.atan2(forward.x, forward.z),
  };
}

/** A box for each visible part that is marked as solid. */
export function solidBoxes(root: Object3D): TurnedBox[] {
  const boxes: TurnedBox[] = [];
  root.updateWorldMatrix(true, true);
  root.traverseVisible((object) => {
    if (!(object instanceof Mesh && object.userData.solid)) return;
    boxes.push(turnedBox(new Box3().setFromBufferAttribute(object.geometry.attributes.position), object.matrixWorld));
  });
  return boxes;
}

export function createColliders() {
  const lists = new Map<string, readonly TurnedBox[]>();
  const [local, ray, bounds] = [new Vector3(), new Ray(), new Box3()];

  /** Visits the boxes that a body at `feet` is over, under or in, with `local` set to its place in each one's frame. */
  function eachInColumn(feet: Vector3, reach: number, visit: (box: TurnedBox) => void) {
    for (const boxes of lists.values()) {
      for (const box of boxes) {
        const { center, halfSize, yaw } = box;
        if (Math.abs(feet.x - center.x) > halfSize.x + halfSize.z + reach * 2) continue;
        local.subVectors(feet, center).applyAxisAngle(up, -yaw);
        if (Math.abs(local.x) < halfSize.x + reach && Math.abs(local.z) < halfSize.z + reach) visit(box);
      }
    }
  }

  return {
    /** Replaces one named list of boxes, and leaves the others. */
    replace: (name: string, boxes: readonly TurnedBox[]) => void lists.set(name, boxes),

    /** How far a line of sight gets before it meets a box of one list. */
    sightThrough(name: string, sight: Ray): number {
      let reach = Infinity;
      for (const { center, halfSize, yaw } of lists.get(name) ?? []) {
        ray.origin.subVectors(sight.origin, center).applyAxisAngle(up, -yaw);
        ray.direction.copy(sight.direction).applyAxisAngle(up, -yaw);
        bounds.max.copy(halfSize);
        bounds.min.copy(halfSize).negate();
        if (ray.intersectBox(bounds, local)) reach = Math.min(reach, local.distanceTo(ray.origin));
      }
      return reach;
    },

    /** The highest top that the feet are on, above, or a step below. */
    floorUnder(feet: Vector3): number {
      let floor = -Infinity;
      eachInColumn(feet, bodyRadius * 0.8, ({ center, halfSize }) => {
        if (halfSize.y - local.y <= stepHeight) floor = Math.max(floor, center.y + halfSize.y);
      });
      return floor;
    },

    /** Moves a body out of walls and ceilings by the shortest way. */
    pushOut(feet: Vector3, velocity: Vector3) {
      eachInColumn(feet, bodyRadius, ({ halfSize, yaw }) => {
        const intoCeiling = local.y + bodyHeight + halfSize.y;
        if (halfSize.y - local.y <= stepHeight || intoCeiling <= 0) return;
        const intoX = halfSize.x + bodyRadius - Math.abs(local.x);
        const intoZ = halfSize.z + bodyRadius - Math.abs(local.z);
        if (velocity.y > 0 && intoCeiling < Math.min(intoX, intoZ)) {
          feet.y -= intoCeiling;
          velocity.y = 0;
          return;
        }
        if (intoX < intoZ) local.set(local.x < 0 ? -intoX : intoX, 0, 0);
        else local.set(0, 0, local.z < 0 ? -intoZ : intoZ);
        feet.add(local.applyAxisAngle(up, yaw));
      });
    },
  };
}
