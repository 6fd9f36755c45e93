import { BoxGeometry, CylinderGeometry, Group, Mesh, MeshNormalMaterial } from 'three';

const material = new MeshNormalMaterial();

/** A box between two corners. */
export function slab(min, max, name = '') {
  const size = max.map((high, axis) => high - min[axis]);
  const geometry = new BoxGeometry(...size).translate(...min.map((low, axis) => low + size[axis] / 2));
  return Object.assign(new Mesh(geometry, material), { name });
}

export const groupOf = (...children) => new Group().add(...children);

export const floorTile = () => slab([-2, -0.1, -2], [2, 0.05, 2], 'floor');

/** With a corner to the north, and 2 from side to side. */
export const hexTile = () =>
  new Mesh(new CylinderGeometry(2 / Math.sqrt(3), 2 / Math.sqrt(3), 1, 6).translate(0, 0.5, 0), material);

const arms = {
  west: [
    [-2, 0, -0.5],
    [0.5, 4, 0.5],
  ],
  east: [
    [-0.5, 0, -0.5],
    [2, 4, 0.5],
  ],
  south: [
    [-0.5, 0, -0.5],
    [0.5, 4, 2],
  ],
};

/** Walls as a 4-unit kit has them, about their pivots. */
export const wallOf = (...sides) => groupOf(...sides.map((side) => slab(...arms[side])));

/** A door in the middle of each of some sides of a square that is `size` wide. */
export function socketsOn(sides, size = 8, type) {
  const directions = { north: [0, 0, -1], east: [1, 0, 0], south: [0, 0, 1], west: [-1, 0, 0] };
  const socketOf = (direction) => ({
    position: direction.map((along) => (along * size) / 2),
    direction,
    ...(type && { type }),
  });
  return Object.fromEntries(sides.map((side) => [side, socketOf(directions[side])]));
}

/** The shape of an 8-unit room. */
export const cell = (...sides) => ({ sockets: socketsOn(sides), boxes: [{ min: [-4, 0, -4], max: [4, 3, 4] }] });
