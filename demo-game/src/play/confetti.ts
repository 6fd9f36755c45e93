import { BufferAttribute, BufferGeometry, Color, Points, PointsMaterial, Vector3 } from 'three';

const count = 90;
const lifetime = 1.6;

/** A burst of sparks. They all fly out from one point, so growing the whole cloud moves them. */
export function createConfetti() {
  const directions = Array.from({ length: count }, () => new Vector3().randomDirection().multiplyScalar(Math.random()));
  const colors = directions.flatMap(() => new Color().setHSL(Math.random(), 1, 0.65).toArray());
  const geometry = new BufferGeometry().setFromPoints(directions);
  geometry.setAttribute('color', new BufferAttribute(new Float32Array(colors), 3));
  const material = new PointsMaterial({ size: 0.2, vertexColors: true, transparent: true, toneMapped: false });
  const object = new Points(geometry, material);
  object.name = 'Confetti';
  let age = lifetime;

  return {
    object,
    burst(feet: Vector3) {
      object.position.copy(feet).setY(feet.y + 2);
      age = 0;
    },
    update(seconds: number) {
      age += seconds;
      object.visible = age < lifetime;
      object.scale.setScalar(7 * (1 - Math.exp(-4 * age)) + 0.1);
      material.opacity = 1 - (age / lifetime) ** 3;
    },
  };
}
