import { createMidplay } from 'midplay';
import { world } from 'midplay/world';
import * as THREE from 'three';
import { creatures } from './creatures';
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

midplay.use(world({ scene, prefabs: creatures }));
midplay.use(spawns());

renderer.setAnimationLoop(() => {
  midplay.update(1 / 60);
  renderer.render(scene, midplay.editorCamera ?? camera);
  midplay.renderOverlay();
});
