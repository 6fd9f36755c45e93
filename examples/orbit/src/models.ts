import * as THREE from 'three';

const part = (geometry: THREE.BufferGeometry, color: string) =>
  new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color, flatShading: true }));

function createPalm(): THREE.Group {
  const trunk = part(new THREE.CylinderGeometry(0.14, 0.28, 6, 6).translate(0, 2.8, 0), '#8a6642');
  const frond = new THREE.ConeGeometry(0.55, 3.2, 4).scale(1, 1, 0.25).translate(0, 1.6, 0).rotateX(1.9);
  const fronds = [0, 1, 2, 3, 4, 5, 6].map((turn) =>
    part(frond, '#3d9a45')
      .translateY(5.8)
      .rotateY(turn * 0.9),
  );
  return new THREE.Group().add(trunk, ...fronds);
}

function createHut(): THREE.Group {
  return new THREE.Group().add(
    part(new THREE.CylinderGeometry(2, 2, 3, 8).translate(0, 0.9, 0), '#f2e8d5'),
    part(new THREE.ConeGeometry(2.9, 2.2, 8).translate(0, 3.5, 0), '#d1603d'),
  );
}

export const prefabs = { palm: createPalm(), hut: createHut() };
