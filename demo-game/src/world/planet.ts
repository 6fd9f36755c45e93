import type { Gradients } from 'midplay/gradients';
import { gradientTexture } from 'midplay/gradients/three';
import { DoubleSide, MeshBasicMaterial, MeshLambertMaterial, RingGeometry, SphereGeometry, Vector3 } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { group, part } from '../art/parts';

const radius = 270;

/** The gradient "planet" runs from its south pole to its north, and "rings" from the inside out. */
export function createPlanet(gradients: Gradients) {
  const clouds = new MeshLambertMaterial({ map: gradientTexture(gradients, 'planet'), fog: false });
  const globe = part('Globe', bandedSphere(), clouds);
  globe.castShadow = globe.receiveShadow = false;

  const map = gradientTexture(gradients, 'rings');
  const dust = new MeshBasicMaterial({ map, transparent: true, side: DoubleSide, forceSinglePass: true, fog: false });

  const object = group('Planet', [globe, part('Rings', flatRings(), dust)], -400, 355, -1450);
  object.rotation.set(0.62, 0, 0.22);
  return { object, turn: (seconds: number) => globe.rotateY(seconds * 0.02) };
}

/** A gradient's time is a texture's `u`, so here `u` is the latitude, stirred by noise. */
function bandedSphere() {
  const geometry = new SphereGeometry(radius, 96, 64);
  const uv = geometry.getAttribute('uv');
  const noise = new ImprovedNoise();
  const normal = new Vector3();
  for (let vertex = 0; vertex < uv.count; vertex++) {
    const { x, y, z } = normal.fromBufferAttribute(geometry.getAttribute('normal'), vertex);
    const swirl = noise.noise(x * 2.5, y * 7, z * 2.5) * 0.05 + noise.noise(x * 7, y * 16, z * 7) * 0.02;
    uv.setX(vertex, (y + 1) / 2 + swirl);
  }
  return geometry;
}

function flatRings(segments = 96) {
  const geometry = new RingGeometry(radius * 1.3, radius * 2.05, segments, 1).rotateX(-Math.PI / 2);
  const uv = geometry.getAttribute('uv');
  for (let vertex = 0; vertex < uv.count; vertex++) uv.setX(vertex, vertex > segments ? 1 : 0);
  return geometry;
}
