import type { Prefab } from 'midplay/world';
import {
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  IcosahedronGeometry,
  OctahedronGeometry,
  TetrahedronGeometry,
  TorusGeometry,
} from 'three';
import { palette } from './parts';
import { Sculpt } from './sculpt';

const { hull, steel, deck, lamp, air, post: orange, glass } = palette;
const bark = '#54407f';

const pole = (top: number, bottom: number, height: number, y = 0) =>
  new CylinderGeometry(top, bottom, height, 6).translate(0, y + height / 2, 0);

/** Only its trunk stops the courier, where the box round it all would be too much. */
const withTrunk = (sculpt: Sculpt) => sculpt.marker('solid', [0.4, 3, 0.4], [0, 0, 0]);

/** Its pivot is at one end, as in many kits. Fitting doesn't mind. */
function fence() {
  const sculpt = new Sculpt()
    .block([3, 0.16, 0.16], [1.5, 1.45, 0], hull)
    .block([3, 0.3, 0.2], [1.5, 0, 0], steel)
    .block([3, 0.07, 0.07], [1.5, 0.9, 0], air, 'Lights');
  for (const x of [0.6, 1.2, 1.8, 2.4]) sculpt.block([0.09, 1.2, 0.1], [x, 0.3, 0], hull);
  return sculpt;
}

const post = () =>
  new Sculpt()
    .shape(pole(0.17, 0.26, 1.7), hull)
    .shape(pole(0.25, 0.25, 0.2, 1.7), orange)
    .shape(new OctahedronGeometry(0.17).translate(0, 2.08, 0), lamp, 'Lights');

const wall = () =>
  new Sculpt()
    .block([4, 0.5, 0.9], [0, 0, 0], deck)
    .block([4, 1.7, 0.55], [0, 0.5, 0], hull)
    .block([4, 0.25, 0.75], [0, 2.2, 0], orange)
    .block([0.35, 1.7, 0.8], [0, 0.5, 0], steel)
    .block([0.9, 0.14, 0.6], [-1.05, 1.6, 0], lamp, 'Lights')
    .block([0.9, 0.14, 0.6], [1.05, 1.6, 0], lamp, 'Lights');

function puffTree() {
  const sculpt = new Sculpt().shape(pole(0.16, 0.36, 3.8, -0.4), bark);
  const puffs = [
    [0, 4.3, 0, 1.6, '#ff8fb8'],
    [1.2, 3.3, 0.3, 1.05, '#f2679f'],
    [-1, 3.5, -0.6, 1.15, '#ffb3c9'],
  ] as const;
  for (const [x, y, z, radius, color] of puffs) {
    sculpt.shape(new IcosahedronGeometry(radius, 1).scale(1, 0.8, 1).translate(x, y, z), color);
    sculpt.shape(new OctahedronGeometry(0.16).translate(x * 1.4 + 0.2, y - radius * 0.95, z + 0.6), lamp, 'Lights');
  }
  return sculpt;
}

function spireTree() {
  const sculpt = new Sculpt().shape(pole(0.2, 0.34, 2, -0.4), bark);
  ['#1f9c9c', '#2fbfb0', '#74e3c9'].forEach((color, tier) => {
    sculpt.shape(new ConeGeometry(1.7 - tier * 0.45, 2.3, 7).rotateY(tier).translate(0, 2.4 + tier * 1.3, 0), color);
  });
  return sculpt.shape(new OctahedronGeometry(0.2).translate(0, 6.35, 0), air, 'Lights');
}

function crystal() {
  const sculpt = new Sculpt().shape(new DodecahedronGeometry(0.65).scale(1, 0.45, 1), bark);
  ['#ffd0f6', '#d98cff', '#ff9de6', '#b07aff'].forEach((color, shard) => {
    const size = shard ? 0.55 + shard * 0.08 : 1.15;
    const geometry = new OctahedronGeometry(size).scale(0.3, 1, 0.3).translate(0, size * 0.8, 0);
    sculpt.shape(geometry.rotateZ(shard ? 0.6 : 0.08).rotateY(shard * 2.1), color, shard ? 'Body' : 'Lights');
  });
  return sculpt;
}

/** A handful of triangles, to sow by the thousand. */
function tuft(blade: string, bud: string) {
  const sculpt = new Sculpt();
  for (const index of [0, 1, 2]) {
    const height = 0.9 - index * 0.15;
    const geometry = new ConeGeometry(0.11, height, 3, 1, true).translate(0, height / 2 - 0.05, 0);
    sculpt.shape(geometry.rotateZ(0.2 + index * 0.2).rotateY(index * 2.1), blade);
  }
  return sculpt.shape(new TetrahedronGeometry(0.11).translate(-0.17, 0.85, 0), bud, 'Lights');
}

/** Its arm reaches towards -z, which is over the curve when it stands on the right. */
const streetLamp = () =>
  new Sculpt()
    .shape(pole(0.22, 0.32, 0.9, -0.3), deck)
    .shape(pole(0.07, 0.11, 4.6), hull)
    .block([0.12, 0.12, 1.4], [0, 4.5, -0.6], hull)
    .block([0.45, 0.16, 0.9], [0, 4.42, -1.4], orange)
    .block([0.35, 0.14, 0.75], [0, 4.28, -1.4], lamp, 'Lights');

const road = () =>
  new Sculpt()
    .block([2, 0.5, 3.8], [0, 0, 0], '#56538a')
    .block([1, 0.02, 0.16], [0, 0.5, 0], lamp, 'Lights')
    .block([2, 0.58, 0.22], [0, 0, 2], hull)
    .block([2, 0.58, 0.22], [0, 0, -2], hull);

const crate = () =>
  new Sculpt()
    .block([1.2, 1.2, 1.2], [0, 0, 0], palette.parcel)
    .block([1.24, 1.22, 0.25], [0, 0, 0], hull)
    .block([0.25, 1.23, 1.24], [0, 0, 0], orange);

/** The way through is along z. */
function arch() {
  const bow = (radius: number, tube: number) => new TorusGeometry(radius, tube, 4, 8, Math.PI).translate(0, 2, 0);
  const sculpt = new Sculpt().shape(bow(2.3, 0.4), hull).shape(bow(1.9, 0.09), air, 'Lights');
  for (const x of [-2.3, 2.3])
    sculpt.block([0.7, 2.6, 0.7], [x, -0.8, 0], steel).block([0.9, 0.3, 0.9], [x, 1.8, 0], orange);
  return sculpt;
}

/** Any other collides by its `solid:` markers, or else by its box. */
const colliders: Record<string, Prefab['collider']> = {
  arch: 'mesh',
  crystal: 'hull',
  post: 'hull',
  reed: 'none',
  ember: 'none',
};

/** What curves and props may place. */
export function createProps() {
  const sculpts = {
    fence,
    post,
    wall,
    'puff tree': () => withTrunk(puffTree()),
    'spire tree': () => withTrunk(spireTree()),
    crystal,
    reed: () => tuft('#2fbfb0', air),
    ember: () => tuft('#f2679f', lamp),
    lamp: () => withTrunk(streetLamp()),
    road,
    crate,
    arch,
  };
  return Object.fromEntries(
    Object.entries(sculpts).map(([name, sculpt]) => [
      name,
      { object: sculpt().finish(name), collider: colliders[name] },
    ]),
  );
}

/** It drives towards +z. */
export function createRover() {
  const sculpt = new Sculpt()
    .block([1.7, 0.7, 3.2], [0, 0.6, 0], hull)
    .block([1.74, 0.18, 3.24], [0, 0.85, 0], orange)
    .block([1.4, 0.7, 1.2], [0, 1.3, 0.7], glass)
    .block([1.55, 0.12, 1.4], [0, 2, 0.7], hull)
    .block([1.1, 0.8, 1.1], [0, 1.3, -0.85], palette.parcel)
    .block([0.3, 0.2, 0.3], [0, 2.12, 0.7], air, 'Lights');
  for (const side of [-1, 1]) {
    sculpt.block([0.4, 0.18, 0.1], [side * 0.55, 1.06, 1.6], lamp, 'Lights');
    for (const z of [-1.1, 0, 1.1]) {
      sculpt.shape(
        new CylinderGeometry(0.48, 0.48, 0.4, 10).rotateZ(Math.PI / 2).translate(side * 1.05, 0.48, z),
        glass,
      );
    }
  }
  return sculpt.finish('Rover');
}
