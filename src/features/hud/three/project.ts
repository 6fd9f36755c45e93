import { type Camera, Vector3 } from 'three';
import type { Project } from '../state/points';

interface Size {
  readonly width: number;
  readonly height: number;
}

function worldPositionOf(target: object, position: Vector3): Vector3 | undefined {
  if ('getWorldPosition' in target && typeof target.getWorldPosition === 'function') {
    target.getWorldPosition(position);
    return position;
  }
  const isPoint = 'x' in target && 'y' in target && 'z' in target;
  return isPoint ? position.set(Number(target.x), Number(target.y), Number(target.z)) : undefined;
}

/** Finds an `Object3D`, or anything with `x`, `y` and `z`, through a camera. */
export function projectThrough(getCamera: () => Camera | undefined, screen: Size): Project {
  const position = new Vector3();
  return (target) => {
    const camera = getCamera();
    if (!camera || !worldPositionOf(target, position)) return undefined;
    // The game has moved it, and not yet drawn with it.
    camera.updateWorldMatrix(true, false);
    position.applyMatrix4(camera.matrixWorldInverse);
    const isBehind = position.z > 0 && 'isPerspectiveCamera' in camera;
    // Projecting a point behind the camera would mirror it.
    if (isBehind) position.z = -position.z;
    position.applyMatrix4(camera.projectionMatrix);
    return { x: ((1 + position.x) * screen.width) / 2, y: ((1 - position.y) * screen.height) / 2, isBehind };
  };
}
