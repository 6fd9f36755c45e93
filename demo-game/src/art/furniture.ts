import { CylinderGeometry, IcosahedronGeometry, TorusGeometry } from 'three';
import { paint, palette, part } from './parts';
import { Sculpt } from './sculpt';

const { hull, steel, deck, lamp, air, post: orange, glass, parcel } = palette;
const gold = '#ffc53d';

/** Each faces +z. */
export function createFurniture() {
  const desk = new Sculpt()
    .block([2.2, 0.12, 1], [0, 0.95, 0], hull)
    .block([0.6, 0.95, 0.9], [-0.75, 0, 0], steel)
    .block([0.12, 0.95, 0.9], [1, 0, 0], steel)
    .block([0.8, 0.55, 0.08], [0.5, 1.12, -0.3], glass)
    .block([0.68, 0.43, 0.1], [0.5, 1.18, -0.29], air, 'Lights');
  const shelves = new Sculpt().block([1.8, 2.4, 0.1], [0, 0, -0.3], deck);
  for (const x of [-0.85, 0.85]) shelves.block([0.1, 2.4, 0.7], [x, 0, 0], steel);
  for (const shelf of [0, 1, 2]) {
    shelves.block([1.6, 0.08, 0.66], [0, 0.1 + shelf * 0.8, 0], hull);
    shelves.block([0.5, 0.42, 0.5], [(shelf - 1) * 0.45, 0.18 + shelf * 0.8, 0], parcel);
  }
  const bench = new Sculpt()
    .block([2, 0.35, 0.6], [0, 0, 0], steel)
    .block([2.1, 0.18, 0.8], [0, 0.35, 0], orange)
    .block([2.1, 0.6, 0.16], [0, 0.53, -0.32], orange);
  return { desk: desk.finish('desk'), shelves: shelves.finish('shelves'), bench: bench.finish('bench') };
}

/** What entities show. A pickup is scaled with the sphere in which it is caught, so it is small. */
export function createGamePieces() {
  const skin = paint(air);
  skin.emissive.set('#1f9fc4');
  const key = new Sculpt()
    .shape(new TorusGeometry(0.08, 0.03, 5, 10).translate(0, 0.12, 0), gold, 'Lights')
    .shape(new CylinderGeometry(0.025, 0.025, 0.28, 6).translate(0, -0.09, 0), gold, 'Lights')
    .block([0.09, 0.035, 0.035], [0.05, -0.22, 0], lamp, 'Lights')
    .block([0.07, 0.035, 0.035], [0.04, -0.15, 0], lamp, 'Lights');
  const gate = new Sculpt().block([2.5, 0.14, 0.24], [0, 0, 0], steel).block([2.5, 0.14, 0.24], [0, 2.8, 0], steel);
  for (const bar of [-2, -1, 0, 1, 2]) gate.block([0.1, 2.8, 0.1], [bar * 0.45, 0.1, 0], gold, 'Lights');
  gate.block([0.6, 0.7, 0.2], [0, 1.1, 0], deck).block([0.12, 0.3, 0.24], [0, 1.3, 0], lamp, 'Lights');
  return {
    bubble: part('Bubble', new IcosahedronGeometry(0.18, 1), skin),
    key: key.finish('Key'),
    gate: gate.finish('Gate'),
  };
}
