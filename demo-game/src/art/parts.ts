import {
  type BufferGeometry,
  type ColorRepresentation,
  Group,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
} from 'three';

export const palette = {
  hull: '#f6efe6',
  steel: '#7d7cab',
  deck: '#686694',
  glass: '#1b2550',
  lamp: '#ffd98a',
  parcel: '#e0a05c',
  post: '#ff6a3d',
  air: '#6ff3ff',
};

export const paint = (color: ColorRepresentation) => new MeshLambertMaterial({ color, flatShading: true });
export const glow = (color: ColorRepresentation) => new MeshBasicMaterial({ color, toneMapped: false });

/** Designers find an object by the path of its names, so each has a name that none of its siblings has. */
export function part(name: string, geometry: BufferGeometry, material: Material, x = 0, y = 0, z = 0): Mesh {
  const mesh = new Mesh(geometry, material);
  mesh.name = name;
  mesh.position.set(x, y, z);
  mesh.castShadow = mesh.receiveShadow = material instanceof MeshLambertMaterial;
  return mesh;
}

export function group(name: string, children: Object3D[], x = 0, y = 0, z = 0): Group {
  const parent = new Group();
  parent.name = name;
  parent.position.set(x, y, z);
  for (const child of children) parent.add(child);
  return parent;
}

/** Marks a part as something that the courier bumps into and can stand on. */
export function solid(mesh: Mesh): Mesh {
  mesh.userData.solid = true;
  return mesh;
}
