import { createMidplay } from 'midplay';
import * as THREE from 'three';
import { spawns } from './spawns';

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight);
camera.position.set(0, 14, 20);
camera.lookAt(0, 0, 0);
const meadow = new THREE.Mesh(
  new THREE.CylinderGeometry(20, 19, 2, 48),
  new THREE.MeshLambertMaterial({ color: '#3f6b58' }),
);
meadow.position.y = -1;
const scene = new THREE.Scene().add(meadow, new THREE.HemisphereLight('#fff', '#246', 3));
scene.background = new THREE.Color('#1d2742');

const midplay = await createMidplay({
  game: 'spawn-points',
  moddable: { spawns: true },
  editor: { load: () => import('./editor'), access: 'designer', renderer, scene, camera },
});

const slime = new THREE.Mesh(new THREE.SphereGeometry(0.5), new THREE.MeshLambertMaterial({ color: '#ff8fb1' }));
midplay.use(
  spawns(({ position, radius, count }) => {
    const herd = new THREE.Group();
    herd.position.set(...position);
    for (let index = 0; index < count; index++) {
      const creature = slime.clone();
      creature.position.setFromCylindricalCoords(radius * Math.sqrt((index + 0.5) / count), index * 2.4, 0.3);
      herd.add(creature);
    }
    scene.add(herd);
    return () => herd.removeFromParent();
  }),
);

renderer.setAnimationLoop(() => {
  midplay.update(1 / 60);
  renderer.render(scene, midplay.editorCamera ?? camera);
  midplay.renderOverlay();
});
