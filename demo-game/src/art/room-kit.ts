import { CylinderGeometry, type Group, IcosahedronGeometry, type Object3D, SphereGeometry } from 'three';
import { group, palette } from './parts';
import { Sculpt } from './sculpt';

const { hull, steel, deck, lamp, air, post: orange, glass } = palette;
const teal = '#2fd6c3';
const tiles = '#c5c0e6';

// Every room stands on an 8-unit cell, and a storey is 4 units with its floor. The rooms are open to the sky.
const storey = 4;
const slab = 0.3;
const height = storey - slab;
const door = { width: 2.6, height: 3 };

/** The quarter turns that face each side from +z. */
const sides = { south: 0, east: 1, north: 2, west: 3 };
type Side = keyof typeof sides;
const allSides = ['south', 'east', 'north', 'west'] as const;

const facing = (side: Side, ...children: Object3D[]) => group(side, children).rotateY((sides[side] * Math.PI) / 2);

/** A wall along x whose outer face is at `z`. */
function wall(sculpt: Sculpt, width: number, x: number, z: number, trim: string, y = 0) {
  const at = (up: number) => [x, y + up, z - 0.2] as const;
  sculpt.solid([width, height - 0.3, 0.28], at(0), hull).block([width, 0.3, 0.4], at(height - 0.3), trim);
  sculpt.block([width, 0.45, 0.38], at(0), steel);
  if (width > 1.5)
    sculpt.block([width - 0.8, 0.9, 0.32], at(1.5), glass).block([width - 1.1, 0.6, 0.36], at(1.65), lamp, 'Lights');
  return sculpt;
}

const floor = (sculpt: Sculpt, width: number, depth: number, z = 0, y = 0) =>
  sculpt.solid([width, slab, depth], [0, y - slab, z], tiles);

function doorway(): Sculpt {
  const sculpt = new Sculpt().block([door.width + 0.4, 0.4, 1], [0, door.height - 0.1, 0], orange);
  for (const side of [-1, 1]) sculpt.block([0.3, door.height, 0.96], [(side * (door.width + 0.05)) / 2, 0, 0], orange);
  return sculpt.block([1.2, 0.12, 1.06], [0, door.height + 0.04, 0], air, 'Lights');
}

/** The wall round a door, `width` wide in all, whose outer face is at `z`. */
function surround(width: number, z: number, trim: string, y = 0): Sculpt {
  const [sculpt, flank] = [new Sculpt(), (width - door.width) / 2];
  for (const side of [-1, 1]) wall(sculpt, flank, (side * (width - flank)) / 2, z, trim, y);
  return sculpt
    .solid([door.width, height - door.height - 0.3, 0.28], [0, y + door.height, z - 0.2], hull)
    .block([door.width, 0.3, 0.4], [0, y + height - 0.3, z - 0.2], trim);
}

/** The names are Midplay's convention: a socket, with the part to show while it is joined and while it is free. */
function socket(name: string, z: number, y = 0): Group {
  const plug = new Sculpt()
    .solid([door.width, door.height, 0.28], [0, 0, -0.2], hull)
    .block([door.width, 0.45, 0.38], [0, 0, -0.2], steel)
    .shape(new CylinderGeometry(0.65, 0.65, 0.36, 12).rotateX(Math.PI / 2).translate(0, 1.9, -0.2), steel)
    .shape(new CylinderGeometry(0.48, 0.48, 0.4, 12).rotateX(Math.PI / 2).translate(0, 1.9, -0.2), air, 'Lights');
  return group(`socket:${name}`, [doorway().finish('open:'), plug.finish('closed:')], 0, y, z);
}

/** One mesh for all the walls of a room, however its sides are turned. */
function room(name: string, body: Sculpt, parts: Partial<Record<Side, Sculpt[]>>, sockets: Group[]): Group {
  for (const side of allSides)
    for (const sculpt of parts[side] ?? []) body.include(sculpt, (sides[side] * Math.PI) / 2);
  return body.finish(name).add(...sockets);
}

const bySide = (build: (side: Side) => Sculpt[]) => Object.fromEntries(allSides.map((side) => [side, build(side)]));

/** A 4-unit-wide passage from the middle of its cell to each of its doors. Its boxes leave the corners free. */
function passage(name: string, doors: Side[]): Group {
  const centre = floor(new Sculpt(), 4, 4).marker('box', [4, storey, 4], [0, 0, 0]);
  centre.block([0.7, 0.02, 0.7], [0, 0, 0], teal, 'Lights');
  const arm = () => {
    const sculpt = floor(surround(4, 4, teal), 4, 2, 3).marker('box', [4, storey, 2], [0, 0, 3]);
    sculpt.block([0.2, 0.02, 2.4], [0, 0, 2.2], teal, 'Lights');
    for (const turn of [-1, 1]) sculpt.include(wall(new Sculpt(), 2, -3 * turn, 2, teal), (turn * Math.PI) / 2);
    return sculpt;
  };
  for (const x of [-1.8, 1.8]) for (const z of [-1.8, 1.8]) centre.block([0.5, height - 0.05, 0.5], [x, 0, z], steel);
  const parts = bySide((side) => [doors.includes(side) ? arm() : wall(new Sculpt(), 4, 0, 2, teal)]);
  return room(
    name,
    centre,
    parts,
    doors.map((side) => facing(side, socket(side, 4))),
  );
}

/** A whole cell, with a door in each side. */
function hall(name: string, trim: string, furnish: (sculpt: Sculpt) => Sculpt): Group {
  const side = () => [surround(8, 4, trim).block([0.7, height + 0.15, 0.7], [3.66, 0, 3.66], steel)];
  const body = furnish(floor(new Sculpt(), 8, 8)).marker('box', [8, storey, 8], [0, 0, 0]);
  return room(
    name,
    body,
    bySide(side),
    allSides.map((name) => facing(name, socket(name, 4))),
  );
}

function stairs(): Group {
  const body = floor(new Sculpt(), 4, 8).marker('box', [4, storey * 2, 8], [0, 0, 0]);
  for (let step = 1; step <= 10; step++) {
    const [rise, front] = [(step * storey) / 10, 3.5 - step * 0.6];
    const depth = step === 10 ? front + 4 : 0.6;
    body.solid([3.4, rise, depth], [0, 0, front - depth / 2], step % 2 ? steel : deck);
    body.block([3.3, 0.03, 0.08], [0, rise, front - 0.06], lamp, 'Lights');
  }
  // The side walls climb with the steps.
  const flank = (way: number) =>
    wall(wall(new Sculpt(), 8, 0, 2, '#ffc53d'), 4, way * 2, 2, '#ffc53d', storey).block(
      [4, slab, 0.4],
      [way * 2, height, 1.8],
      deck,
    );
  const top = surround(4, 4, '#ffc53d', storey).block([4, height, 0.05], [0, 0, 4 - 0.02], hull);
  const parts = { south: [surround(4, 4, '#ffc53d')], north: [top], east: [flank(1)], west: [flank(-1)] };
  return room('stairs', body, parts, [facing('south', socket('bottom', 4)), facing('north', socket('top', 4, storey))]);
}

/** The way in. Its outer end is always open, so it has only one socket. */
function airlock(): Group {
  const body = floor(new Sculpt(), 4, 4).marker('box', [4, storey, 4], [0, 0, 0]);
  body.block([4, 0.3, 4], [0, height, 0], orange).solid([3.4, 0.5, 1.2], [0, -0.7, 2.6], steel);
  const flank = () => [wall(new Sculpt(), 4, 0, 2, orange)];
  const parts = {
    south: [surround(4, 2, orange).include(doorway(), 0, 1.8)],
    north: [surround(4, 2, orange)],
    east: flank(),
    west: flank(),
  };
  return room('airlock', body, parts, [facing('north', socket('inner', 2))]);
}

/** A terrace with a rail and a telescope. */
function lookout(): Group {
  const body = floor(new Sculpt(), 8, 8)
    .marker('box', [8, storey, 8], [0, 0, 0])
    .solid([0.7, 1.5, 0.7], [0, 0, -1.5], steel)
    .shape(new SphereGeometry(0.55, 8, 6).translate(0, 1.8, -1.5), orange)
    .shape(new CylinderGeometry(0.5, 0.28, 3, 8).rotateX(-1).translate(0, 2.3, -2.1), hull);
  const rail = () => {
    const sculpt = new Sculpt()
      .marker('solid', [8, 1.4, 0.2], [0, 0, 3.85])
      .block([8, 0.14, 0.2], [0, 1.26, 3.85], orange);
    for (let x = -3.85; x < 3.5; x += 1.1) sculpt.block([0.14, 1.26, 0.14], [x, 0, 3.85], hull);
    return [sculpt.block([7.7, 0.06, 0.06], [0, 0.7, 3.85], air, 'Lights')];
  };
  return room('lookout', body, { ...bySide(rail), south: [surround(8, 4, orange)] }, [
    facing('south', socket('door', 4)),
  ]);
}

function plant(sculpt: Sculpt): Sculpt {
  for (const x of [-2.6, 2.6]) {
    for (const z of [-2.6, 2.6]) {
      sculpt.solid([1.4, 0.8, 1.4], [x, 0, z], steel);
      sculpt.shape(
        new IcosahedronGeometry(0.85).scale(1, 1.3, 1).translate(x, 1.6, z),
        x * z > 0 ? '#7fdc6a' : '#ff8fb8',
      );
    }
  }
  return sculpt;
}

export function createRoomKit() {
  const emblem = (sculpt: Sculpt) =>
    sculpt.shape(new CylinderGeometry(1.8, 1.8, 0.04, 8), hull).shape(new CylinderGeometry(1.3, 1.3, 0.07, 8), orange);
  return {
    hub: hall('hub', orange, emblem),
    corridor: passage('corridor', ['south', 'north']),
    corner: passage('corner', ['south', 'east']),
    junction: passage('junction', ['south', 'east', 'west']),
    stairs: stairs(),
    garden: hall('garden', '#a3e635', plant),
    lookout: lookout(),
    airlock: airlock(),
  };
}
