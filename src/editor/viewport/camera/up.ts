import { Object3D, Vector3 } from 'three';
import { drawnBounds } from '../../../scene/measure';

const axes = [1, -1].flatMap((sign) => [0, 1, 2].map((axis) => new Vector3().setComponent(axis, sign)));

/** Which way is up in the game's world, as a unit vector. */
export function findUp(scene: Object3D, camera: Object3D): Vector3 {
  const y = new Vector3(0, 1, 0);
  // A scene keeps the default that it was made under, which may be that of another copy of three.js.
  const declared = [Object3D.DEFAULT_UP, scene.up].find((up) => up.lengthSq() > 0 && !up.equals(y));
  if (declared) return declared.clone().normalize();

  // `up` is in the world's axes, however the camera and its parents are turned.
  const up = camera.up.clone().normalize();
  const axis = axes.find((each) => each.dot(up) > 0.75);
  const isCarried = !!camera.parent && camera.parent !== scene;
  const isOnAxis = axis !== undefined && axis.dot(up) > 0.9999;
  // Off every axis, it leans with a car, a plane or one of the level's planets, or else the whole world does.
  if (up.lengthSq() === 0 || (!isOnAxis && (isCarried || pointsFromPlanet(scene, camera, up)))) return y;
  return isTopDown(scene, camera, up) ? y : (axis?.clone() ?? up);
}

function pointsFromPlanet(scene: Object3D, camera: Object3D, up: Vector3): boolean {
  const eye = camera.getWorldPosition(new Vector3());
  let isAway = false;
  scene.traverse((node) => {
    if (node.userData.midplayGlobe) isAway ||= eye.clone().sub(node.getWorldPosition(new Vector3())).angleTo(up) < 0.2;
  });
  return isAway;
}

/** A camera that looks down on a y-up world needs another `up`, which then only says what is at the top of the screen. */
function isTopDown(scene: Object3D, camera: Object3D, up: Vector3): boolean {
  const downwards = -camera.getWorldDirection(new Vector3()).y;
  if (up.z < -0.99) return downwards > 0.5;
  if (downwards < 0.998) return false;
  // Either that, or it looks dead level along −y in a world whose up it has. A level is flattest along its up.
  const size = drawnBounds(scene).getSize(new Vector3());
  return size.y * 0.8 <= size.dot(new Vector3(Math.abs(up.x), Math.abs(up.y), Math.abs(up.z)));
}

/** Moves a point to the nearest line of a grid, and keeps its height. */
export function snapLevel(point: Vector3, grid: number, up: Vector3): Vector3 {
  const step = point.clone().divideScalar(grid).round().multiplyScalar(grid).sub(point);
  return point.add(step.projectOnPlane(up));
}
