import { IcosahedronGeometry, type Vector3 } from 'three';
import { group, paint, palette, part } from '../art/parts';
import type { Terrain } from '../world/terrain';

const count = 4;
const reach = 2;

/** Bubbles of air along the way to the next outpost. The middle ones take a jump. */
export function createBubbles(heightAt: Terrain) {
  const material = paint(palette.air);
  material.emissive.set('#1f9fc4');
  const geometry = new IcosahedronGeometry(0.55, 1);
  const bubbles = Array.from({ length: count }, (_, index) => part(`Bubble ${index + 1}`, geometry, material));
  let time = 0;

  return {
    object: group('Air bubbles', bubbles),
    lay(from: Vector3, to: Vector3) {
      const side = to.clone().sub(from).cross({ x: 0, y: 1, z: 0 }).setLength(6);
      bubbles.forEach((bubble, index) => {
        const along = (index + 1) / (count + 1);
        const arch = Math.sin(along * Math.PI);
        const { x, z } = bubble.position.lerpVectors(from, to, 0.2 + along * 0.6).addScaledVector(side, arch);
        bubble.position.y = heightAt(x, z) + 1 + arch ** 4 * 4;
        bubble.visible = true;
      });
    },
    update(seconds: number, feet: Vector3, onCatch: () => void) {
      time += seconds;
      const chest = feet.clone().setY(feet.y + 1);
      for (const [index, bubble] of bubbles.entries()) {
        bubble.scale.setScalar(1 + Math.sin(time * 4 + index) * 0.12);
        if (!bubble.visible || bubble.position.distanceTo(chest) > reach) continue;
        bubble.visible = false;
        onCatch();
      }
    },
  };
}
