import { ConeGeometry, CylinderGeometry, Group, Mesh, MeshLambertMaterial, SphereGeometry } from 'three';

const paint = (color: string) => new MeshLambertMaterial({ color });

const eye = new Mesh(new SphereGeometry(0.08), paint('#1d2742')).translateY(0.48).translateZ(0.43);

export const creatures = {
  slime: new Group().add(
    new Mesh(new SphereGeometry(0.5), paint('#ff8fb1')).translateY(0.3),
    eye.clone().translateX(-0.17),
    eye.clone().translateX(0.17),
  ),
  toadstool: new Group().add(
    new Mesh(new CylinderGeometry(0.16, 0.22, 0.6), paint('#f6ecd9')).translateY(0.3),
    new Mesh(new ConeGeometry(0.6, 0.5), paint('#ff7a45')).translateY(0.8),
  ),
};

for (const creature of Object.values(creatures)) for (const part of creature.children) part.castShadow = true;
