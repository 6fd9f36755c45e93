import type { Gradients } from 'midplay/gradients';
import { gradientTexture } from 'midplay/gradients/three';
import {
  BackSide,
  BufferAttribute,
  BufferGeometry,
  Color,
  Fog,
  MathUtils,
  MeshBasicMaterial,
  Points,
  PointsMaterial,
  SphereGeometry,
  SRGBColorSpace,
  Vector3,
} from 'three';
import { group, part } from '../art/parts';

const radius = 3000;

/** The gradient "sky" runs from the horizon to straight overhead, and the haze takes its first colour. */
export function createSky(gradients: Gradients) {
  const geometry = new SphereGeometry(radius, 24, 16);
  const uv = geometry.getAttribute('uv');
  for (let vertex = 0; vertex < uv.count; vertex++) uv.setX(vertex, uv.getY(vertex) * 2 - 1);
  const map = gradientTexture(gradients, 'sky');
  const material = new MeshBasicMaterial({ map, side: BackSide, fog: false, toneMapped: false, depthWrite: false });

  const haze = new Fog('#000000', 40, 420);
  gradients.bind('sky', () => {
    const [r, g, b] = gradients.sample('sky', 0);
    haze.color.setRGB(r, g, b, SRGBColorSpace);
  });

  return { object: group('Sky', [part('Dome', geometry, material), createStars()]), haze };
}

function createStars(count = 1800) {
  const positions = new BufferAttribute(new Float32Array(count * 3), 3);
  const colors = new BufferAttribute(new Float32Array(count * 4), 4);
  const random = MathUtils.seededRandom;
  random(3);
  for (let star = 0; star < count; star++) {
    const height = random();
    const { x, y, z } = new Vector3().setFromSphericalCoords(radius * 0.95, Math.acos(height), random() * Math.PI * 2);
    const { r, g, b } = new Color().setHSL(random() < 0.7 ? 0.6 : 0.08, 0.9, 0.85);
    positions.setXYZ(star, x, y, z);
    // They fade into the glow at the horizon.
    colors.setXYZW(star, r, g, b, (0.2 + random() ** 3) * MathUtils.smoothstep(height, 0.05, 0.3));
  }
  const stars = new Points(
    new BufferGeometry().setAttribute('position', positions).setAttribute('color', colors),
    new PointsMaterial({ size: 2, sizeAttenuation: false, vertexColors: true, transparent: true, fog: false }),
  );
  stars.name = 'Stars';
  // Before the planets' rings, which write no depth.
  stars.renderOrder = -1;
  return stars;
}
