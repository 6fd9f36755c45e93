import { Box2, Box3, type Camera, type Matrix4, Ray, Vector2, Vector3 } from 'three';
import type { Sight } from './sights';

/** The view is cut into this many tiles each way, so that a point is tested only against the boxes in its own. */
const tiles = 16;
const mostInTile = 32;
/** A box hides only what is this far behind its faces, and so not its own edges. */
const margin = 0.01;

interface Wall {
  readonly toOwn: Matrix4;
  readonly box: Box3;
}

const tileOf = (along: number) => Math.min(Math.max(Math.floor(((along + 1) / 2) * tiles), 0), tiles - 1);

/** The part of the view that a box may cover, from -1 to 1. */
function coverOf({ min, max }: Box3, camera: Camera): Box2 {
  const cover = new Box2();
  for (let bits = 0; bits < 8; bits++) {
    const corner = new Vector3((bits & 1 ? max : min).x, (bits & 2 ? max : min).y, (bits & 4 ? max : min).z);
    if (corner.applyMatrix4(camera.matrixWorldInverse).z >= 0) return new Box2(new Vector2(-1, -1), new Vector2(1, 1));
    corner.applyMatrix4(camera.projectionMatrix);
    cover.expandByPoint(new Vector2(corner.x, corner.y));
  }
  return cover;
}

/** Tells whether a solid box hides a point from the camera. The pen has no depth, and a building is a thicket without. */
export function createWalls(nearestFirst: readonly Sight[], camera: Camera, eye: Vector3): (point: Vector3) => boolean {
  const byTile = Array.from({ length: tiles * tiles }, (): Wall[] => []);
  for (const { collider, matrix, bounds } of nearestFirst) {
    if (collider.isSensor || collider.shape.type !== 'box') continue;
    const half = new Vector3(...collider.shape.halfExtents).subScalar(margin);
    const wall = { toOwn: matrix.clone().invert(), box: new Box3(half.clone().negate(), half) };
    if (wall.box.isEmpty() || wall.box.containsPoint(eye.clone().applyMatrix4(wall.toOwn))) continue;
    const { min, max } = coverOf(bounds, camera);
    for (let y = tileOf(min.y); y <= tileOf(max.y); y++) {
      for (const walls of byTile.slice(y * tiles + tileOf(min.x), y * tiles + tileOf(max.x) + 1)) {
        if (walls.length < mostInTile) walls.push(wall);
      }
    }
  }
  const onScreen = new Vector3();
  const ray = new Ray();
  return (point) => {
    const { x, y } = onScreen.copy(point).project(camera);
    return (byTile[tileOf(y) * tiles + tileOf(x)] ?? []).some(({ toOwn, box }) => {
      ray.origin.copy(point).applyMatrix4(toOwn);
      ray.direction.copy(eye).applyMatrix4(toOwn).sub(ray.origin);
      return ray.intersectsBox(box);
    });
  };
}
