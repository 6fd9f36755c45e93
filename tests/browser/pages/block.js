import * as THREE from 'three';

/** With its pivot at its foot. */
export function block(name, color, [x, y, z], position = [0, 0, 0]) {
  const geometry = new THREE.BoxGeometry(x, y, z).translate(0, y / 2, 0);
  const mesh = Object.assign(new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ color })), { name });
  mesh.position.set(...position);
  return mesh;
}
