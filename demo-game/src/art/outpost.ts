import { BoxGeometry, CylinderGeometry, DoubleSide, type Group, RingGeometry, SphereGeometry } from 'three';
import { glow, group, paint, palette, part, solid } from './parts';

/** The radius of the landing pad at an outpost's origin, where parcels change hands. */
export const padRadius = 4;

/** A landing pad with its buildings behind it, towards -z. */
export function createOutpost(name: string, color: string): Group {
  const hull = paint(palette.hull);
  const steel = paint(palette.steel);
  const trim = paint(color);
  const lamp = glow(palette.lamp);
  const flatRing = (inner: number, outer: number) => new RingGeometry(inner, outer, 12).rotateX(-Math.PI / 2);

  const pad = group('Pad', [
    part('Deck', new CylinderGeometry(padRadius, padRadius + 0.4, 0.5, 12), paint(palette.deck), 0, -0.19),
    part('Outer ring', flatRing(3.4, 3.65), glow(color), 0, 0.08),
    part('Inner ring', flatRing(1.3, 1.6), hull, 0, 0.08),
  ]);

  const windows = [-2, -1, 1, 2].map((place, index) => {
    const angle = (place * Math.PI) / 6 + (Math.sign(place) * Math.PI) / 12;
    const pane = new BoxGeometry(1, 0.7, 0.1).translate(0, 0, 3.47).rotateY(angle);
    return part(`Window ${index + 1}`, pane, lamp, 0, 1.4);
  });
  const dome = group(
    'Dome',
    [
      solid(part('Wall', new CylinderGeometry(3.5, 3.6, 2.4, 12), hull, 0, 1)),
      part('Band', new CylinderGeometry(3.7, 3.7, 0.45, 12), trim, 0, 2.3),
      part('Roof', new SphereGeometry(3.4, 12, 4, 0, Math.PI * 2, 0, Math.PI / 2).scale(1, 0.75, 1), hull, 0, 2.5),
      solid(part('Skylight', new CylinderGeometry(1.5, 1.9, 2.6, 12), trim, 0, 3.9)),
      solid(part('Airlock', new BoxGeometry(1.9, 2.5, 1.6), trim, 0, 1.1, 3.7)),
      part('Door', new BoxGeometry(1.1, 1.8, 0.1), lamp, 0, 1, 4.5),
      ...windows,
    ],
    -3,
    0,
    -10,
  );

  const steps = [0, 1, 2, 3, 4].map((step) => {
    const height = 0.45 * (step + 1);
    return solid(part(`Step ${step + 1}`, new BoxGeometry(1.8, height, 0.7), steel, 0.9, height / 2, 5.1 - step * 0.7));
  });
  const depot = group(
    'Depot',
    [
      solid(part('Store', new BoxGeometry(4.4, 2.6, 4), hull, 0, 1.1)),
      solid(part('Roof', new BoxGeometry(4.7, 0.3, 4.3), trim, 0, 2.55)),
      part('Hatch', new BoxGeometry(1.3, 0.6, 0.1), lamp, -1.1, 1.5, 2),
      ...steps,
    ],
    5,
    0,
    -10,
  );

  const bowl = paint(palette.hull);
  bowl.side = DoubleSide;
  const dish = part('Dish', new SphereGeometry(1.7, 10, 3, 0, Math.PI * 2, 0, 0.9).translate(0, -1.8, 0), bowl, 0, 6.4);
  dish.rotation.set(-2.2, 0, 0.5);
  const mast = group(
    'Mast',
    [
      solid(part('Pole', new CylinderGeometry(0.08, 0.3, 9.5, 5), steel, 0, 4.6)),
      part('Light', new SphereGeometry(0.28, 8, 5), glow(color), 0, 9.5),
      dish,
    ],
    8.6,
    0,
    -11.5,
  );

  const solarPanel = (number: number, z: number) =>
    group(
      `Solar panel ${number}`,
      [
        solid(part('Stand', new CylinderGeometry(0.1, 0.16, 1.7, 5), hull, 0, 0.7)),
        part('Cells', new BoxGeometry(2, 0.1, 2.6).rotateZ(-0.6), paint('#3b5bdb'), 0, 1.6),
      ],
      -9,
      0,
      z,
    );
  const lampPost = (side: string, x: number) =>
    group(
      `${side} lamp`,
      [
        solid(part('Post', new CylinderGeometry(0.07, 0.12, 2.6, 5), steel, 0, 1.2)),
        part('Bulb', new SphereGeometry(0.26, 8, 5), lamp, 0, 2.7),
      ],
      x,
      0,
      -3,
    );
  const crate = (number: number, x: number, y: number, z: number) =>
    solid(part(`Crate ${number}`, new BoxGeometry(1, 1, 1), paint(palette.parcel), x, y, z)).rotateY(number);

  return group(name, [
    pad,
    dome,
    depot,
    mast,
    solarPanel(1, -5),
    solarPanel(2, -8),
    lampPost('Left', -4.2),
    lampPost('Right', 4.2),
    group('Crates', [crate(1, 0, 0.5, 0), crate(2, 1.3, 0.5, 0.2), crate(3, 0.6, 1.5, 0.1)], 1.4, 0, -6.5),
  ]);
}
