import { type Camera, Color, type Vector3 } from 'three';
import { TransformControls } from 'three/addons/controls/TransformControls.js';
import type { Scope } from '../../plumbing/scope';
import { isDrawable } from '../../scene/nodes';

const colors = { x: '#ff5c72', y: '#7ee06a', z: '#58a6ff', active: '#ffe08a' };
const insteadOf = new Map([
  [0xff0000, colors.x],
  [0x00ff00, colors.y],
  [0x0000ff, colors.z],
]);

/** The axis of the world that a direction is nearest to. */
export function axisOf({ x, y, z }: Vector3): 'x' | 'y' | 'z' {
  if (Math.abs(x) >= Math.max(Math.abs(y), Math.abs(z))) return 'x';
  return Math.abs(y) >= Math.abs(z) ? 'y' : 'z';
}

export const axisColorOf = (direction: Vector3): string => colors[axisOf(direction)];

/** TransformControls in the editor's colours, alike on every version of three.js. It has no free rotation. */
export function createControls(camera: Camera, scope: Scope): TransformControls {
  const controls = new TransformControls(camera);
  controls.size = 0.9;
  const handles = controls.getHelper().getObjectsByProperty('isObject3D', true).filter(isDrawable);
  const materials = handles.flatMap(({ material }) => material);
  for (const handle of handles) if (handle.name === 'E' || handle.name === 'XYZE') handle.removeFromParent();

  // Before r178 there is no `setColors`, and the handle under the pointer stays three's yellow.
  controls.setColors?.(colors.x, colors.y, colors.z, colors.active);
  for (const material of materials) {
    const color = 'color' in material && material.color instanceof Color ? material.color : undefined;
    color?.set(insteadOf.get(color.getHex()) ?? color);
  }

  scope.onDispose(() => {
    for (const part of [...handles.map(({ geometry }) => geometry), ...materials]) part.dispose();
  });
  return controls;
}
