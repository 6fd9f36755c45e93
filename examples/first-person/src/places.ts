import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  Group,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  PointLight,
  SphereGeometry,
} from 'three';

const iron = new MeshStandardMaterial({ name: 'iron', color: '#30364a', roughness: 0.5 });
const glass = new MeshStandardMaterial({ name: 'glass', emissive: '#ffd9a0', emissiveIntensity: 3 });

function mesh(name: string, geometry: BufferGeometry, material: MeshStandardMaterial | string, x = 0, y = 0, z = 0) {
  const made = new Mesh(
    geometry,
    typeof material === 'string' ? new MeshStandardMaterial({ color: material }) : material,
  );
  made.position.set(x, y, z);
  return Object.assign(made, { name });
}

function lamp(name: string, x: number, z: number) {
  const light = Object.assign(new PointLight('#ffb866', 45, 20), { name: 'light' });
  light.position.y = 3.6;
  const post = mesh('post', new CylinderGeometry(0.09, 0.16, 3, 10), iron, 0, 1.5);
  const group = new Group().add(post, mesh('globe', new SphereGeometry(0.28, 16, 12), glass, 0, 3.2), light);
  group.position.set(x, 0, z);
  return Object.assign(group, { name });
}

function place(name: string, floor: string) {
  const sky = Object.assign(new HemisphereLight('#7f95e8', '#201a2e', 1), { name: 'sky' });
  return Object.assign(new Group(), { name }).add(sky, mesh('ground', new BoxGeometry(80, 1, 80), floor, 0, -0.5));
}

const street = place('street', '#5a5e70');
['#9a5548', '#5d7196', '#a68c62', '#557a6c', '#8a5f86', '#a0704f'].forEach((color, index) => {
  const [side, row, height] = [index % 2 ? 1 : -1, index >> 1, 6 + ((index * 5) % 4)];
  street.add(mesh(`house ${index + 1}`, new BoxGeometry(6, height, 8), color, side * 9, height / 2, -4 - row * 9));
});
street.add(lamp('lamp 1', -3, -2), lamp('lamp 2', 3.5, -11), lamp('lamp 3', -3, -20));

const garden = place('garden', '#3c5c46');
for (let index = 0; index < 9; index++) {
  const [x, z] = [Math.cos(index * 0.7) * 11, Math.sin(index * 0.7) * 11 - 4];
  garden.add(mesh(`fir ${index + 1}`, new ConeGeometry(1.8, 6, 8), '#2f6b4f', x, 3, z));
}
garden.add(lamp('lantern', 0, -4));

export const places = { street, garden };
