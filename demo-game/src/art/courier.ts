import { BoxGeometry, CapsuleGeometry, ConeGeometry, CylinderGeometry, MathUtils, SphereGeometry } from 'three';
import { glow, group, paint, palette, part } from './parts';

/** The courier's model, facing +z with its feet at the origin. */
export function createCourier() {
  const suit = paint(palette.post);
  const hull = paint(palette.hull);
  const steel = paint(palette.steel);

  const limbs = (side: string, x: number) => ({
    leg: group(
      `${side} leg`,
      [
        part('Trouser', new CapsuleGeometry(0.15, 0.3, 2, 7), suit, 0, -0.25),
        part('Boot', new BoxGeometry(0.3, 0.2, 0.42), hull, 0, -0.55, 0.05),
      ],
      x * 0.2,
      0.65,
    ),
    arm: group(
      `${side} arm`,
      [
        part('Sleeve', new CapsuleGeometry(0.12, 0.3, 2, 7), suit, x * 0.06, -0.2),
        part('Glove', new SphereGeometry(0.15, 7, 5), hull, x * 0.08, -0.48),
      ],
      x * 0.44,
      1.2,
    ),
    tank: part(`${side} tank`, new CylinderGeometry(0.12, 0.15, 0.5, 7), steel, x * 0.2, 0.72, -0.45),
    flame: part(
      `${side} flame`,
      new ConeGeometry(0.13, 0.8, 6).rotateX(Math.PI).translate(0, -0.4, 0),
      glow(palette.air),
      x * 0.2,
      0.47,
      -0.45,
    ),
  });
  const left = limbs('Left', 1);
  const right = limbs('Right', -1);
  const parcel = group(
    'Parcel',
    [
      part('Box', new BoxGeometry(0.72, 0.56, 0.46), paint(palette.parcel)),
      part('Strap', new BoxGeometry(0.12, 0.58, 0.48), hull),
      part('Band', new BoxGeometry(0.74, 0.1, 0.48), hull),
    ],
    0,
    1.14,
    -0.54,
  );
  const body = group('Body', [
    part('Torso', new CapsuleGeometry(0.36, 0.3, 3, 8), suit, 0, 0.98),
    part('Helmet', new SphereGeometry(0.44, 12, 8), hull, 0, 1.68),
    part('Visor', new SphereGeometry(0.34, 10, 6).scale(1.05, 0.8, 1), paint(palette.glass), 0, 1.69, 0.17),
    part('Aerial', new CylinderGeometry(0.015, 0.015, 0.5, 4), steel, 0.28, 2.15),
    part('Aerial light', new SphereGeometry(0.06, 6, 4), glow(palette.air), 0.28, 2.42),
    parcel,
    ...Object.values(left),
    ...Object.values(right),
  ]);

  let stride = 0;
  return {
    object: group('Courier', [body]),
    suit,
    pose(seconds: number, speed: number, isGrounded: boolean, isJetting: boolean) {
      stride += speed * seconds * 1.25;
      const effort = Math.min(speed / 8, 1);
      const swing = isGrounded ? Math.sin(stride) * effort * 0.9 : 0.5;
      const ease = (from: number, to: number) => MathUtils.damp(from, to, 22, seconds);
      left.leg.rotation.x = right.arm.rotation.x = ease(left.leg.rotation.x, swing);
      right.leg.rotation.x = left.arm.rotation.x = -left.leg.rotation.x;
      left.arm.rotation.z = ease(left.arm.rotation.z, isGrounded ? 0.1 : 1);
      right.arm.rotation.z = -left.arm.rotation.z;
      body.rotation.x = ease(body.rotation.x, effort * (isJetting ? 0.45 : 0.16));
      body.position.y = isGrounded ? Math.abs(Math.cos(stride)) * effort * 0.14 : 0;
      for (const { flame } of [left, right]) {
        flame.visible = isJetting;
        flame.scale.y = MathUtils.randFloat(0.8, 1.3);
      }
    },
  };
}
