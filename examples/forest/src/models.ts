import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

const paint = (color: string) => new THREE.MeshLambertMaterial({ color, flatShading: true });
const needles = paint('#3f8068');
const wood = paint('#6b4a36');

function createPine(): THREE.LOD {
  const tiers = [0, 1, 2].map((tier) =>
    new THREE.ConeGeometry(1.7 - 0.42 * tier, 2.6, 7).translate(0, 2.4 + 1.3 * tier, 0),
  );
  const near = new THREE.Group().add(
    new THREE.Mesh(mergeGeometries(tiers), needles),
    new THREE.Mesh(new THREE.CylinderGeometry(0.2, 0.3, 2, 5).translate(0, 0.4, 0), wood),
  );
  const far = new THREE.Mesh(new THREE.ConeGeometry(1.7, 5.6, 4, 1, true).translate(0, 3.5, 0), needles);
  return new THREE.LOD().addLevel(near).addLevel(far, 90);
}

function createLamp(): THREE.Group {
  const glow = new THREE.MeshBasicMaterial({ color: '#ffd9a0' });
  return new THREE.Group().add(
    new THREE.Mesh(new THREE.CylinderGeometry(0.06, 0.1, 3, 5).translate(0, 1.5, 0), paint('#2a2f45')),
    new THREE.Mesh(new THREE.OctahedronGeometry(0.35).translate(0, 3.2, 0), glow),
    new THREE.PointLight('#ffb866', 45, 16).translateY(3.2),
  );
}

export const prefabs = {
  pine: { object: createPine(), drawDistance: 320 },
  lamp: { object: createLamp(), drawDistance: 320 },
  crate: new THREE.Mesh(new THREE.BoxGeometry(1.4, 1.4, 1.4).translate(0, 0.7, 0), paint('#b98a55')),
};

export const heightAt = (x: number, z: number) => 9 * Math.sin(x / 70) * Math.cos(z / 55) + 5 * Math.sin((x + z) / 110);

export function createLand(): THREE.Mesh {
  const geometry = new THREE.PlaneGeometry(1600, 1600, 160, 160).rotateX(-Math.PI / 2);
  const vertices = geometry.getAttribute('position');
  for (let at = 0; at < vertices.count; at++) vertices.setY(at, heightAt(vertices.getX(at), vertices.getZ(at)));
  geometry.computeVertexNormals();
  return new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color: '#55705a' }));
}
