import { BoxGeometry, Group, Mesh, MeshNormalMaterial } from 'three';

export function named(name, node = new Group(), position = [0, 0, 0], yaw = 0) {
  node.name = name;
  node.position.set(...position);
  node.rotation.y = (yaw * Math.PI) / 180;
  return node;
}

/** The middle of each side of an 8-unit room, and the yaw that faces out of it. */
export const sides = {
  north: [[0, 0, -4], 180],
  east: [[4, 0, 0], 90],
  south: [[0, 0, 4], 0],
  west: [[-4, 0, 0], -90],
};

/** 8-unit rooms whose walls straddle their edges. All share three meshes, so that a test can count those. */
export function createKit() {
  const material = new MeshNormalMaterial();
  const floor = new Mesh(new BoxGeometry(8, 0.2, 8).translate(0, -0.1, 0), material);
  const wall = new Mesh(new BoxGeometry(8, 3, 0.5).translate(0, 1.5, 0), material);
  const lintel = new Mesh(new BoxGeometry(8, 0.5, 0.5).translate(0, 2.75, 0), material);
  const socket = (name, position, yaw) =>
    named(`socket:${name}`, undefined, position, yaw).add(
      named('open:', lintel.clone()),
      named('closed:', wall.clone()).add(named('solid:', wall.clone())),
    );
  const room = (...doors) =>
    new Group().add(floor.clone(), ...doors.map((name) => socket(name, ...sides[name.split(':')[0]])));
  const prefabs = {
    hub: room('north', 'east', 'south', 'west'),
    corridor: room('north', 'south'),
    corner: room('north', 'east'),
    garage: room('north:wide'),
    stairs: room('south').add(socket('top', [0, 3, -4], 180)),
  };
  return { floor, wall, lintel, prefabs };
}
