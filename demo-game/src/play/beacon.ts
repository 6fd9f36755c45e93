import type { Gradients } from 'midplay/gradients';
import { gradientTexture } from 'midplay/gradients/three';
import { ConeGeometry, CylinderGeometry, DoubleSide, MeshBasicMaterial, OctahedronGeometry, type Vector3 } from 'three';
import { padRadius } from '../art/outpost';
import { glow, group, palette, part } from '../art/parts';

/** A shaft of light on the next outpost, coloured upwards by the gradient "beacon", and an arrow that points to it. */
export function createBeacon(gradients: Gradients) {
  const map = gradientTexture(gradients, 'beacon');
  const light = new MeshBasicMaterial({ map, transparent: true, depthWrite: false, side: DoubleSide, fog: false });
  light.toneMapped = false;
  function shaft(name: string, radius: number, height: number) {
    const geometry = new CylinderGeometry(radius, radius, height, 12, 1, true);
    const uv = geometry.getAttribute('uv');
    for (let vertex = 0; vertex < uv.count; vertex++) uv.setX(vertex, uv.getY(vertex));
    return part(name, geometry, light, 0, height / 2);
  }
  const marker = part('Marker', new OctahedronGeometry(0.9).scale(1, 1.5, 1), glow(palette.lamp), 0, 5);
  const beam = group('Beam', [shaft('Shaft', 0.7, 90), shaft('Skirt', padRadius - 0.4, 2.2), marker]);
  const tip = new ConeGeometry(0.24, 0.7, 4).rotateX(Math.PI / 2);
  const arrow = part('Arrow', tip, glow(palette.lamp));

  return {
    object: group('Beacon', [beam, arrow]),
    update(seconds: number, courier: Vector3, destination: Vector3) {
      beam.position.copy(destination);
      marker.rotateY(seconds * 2);
      arrow.position.subVectors(destination, courier).setY(0).setLength(1.9).add(courier);
      arrow.position.y += 0.9;
      arrow.lookAt(destination.x, arrow.position.y, destination.z);
    },
  };
}
