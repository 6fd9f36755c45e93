import { createMidplay } from 'midplay';
import { world } from 'midplay/world';
import * as THREE from 'three';
import { creatures } from './creatures';
import { spawns } from './spawns';

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
renderer.shadowMap.enabled = true;
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight);
camera.position.set(0, 14, 20);
camera.lookAt(0, 0, 0);
const meadow = new THREE.Mesh(
  new THREE.CylinderGeometry(14, 12.5, 2, 64),
  new THREE.MeshLambertMaterial({ color: '#5a9a68' }),
);
meadow.position.y = -1;
meadow.receiveShadow = true;
const sun = new THREE.DirectionalLight('#fff1d6', 2);
sun.position.set(-12, 20, 10);
sun.castShadow = true;
sun.shadow.mapSize.setScalar(1024);
Object.assign(sun.shadow.camera, { left: -15, right: 15, top: 15, bottom: -15 });
const scene = new THREE.Scene().add(meadow, sun, new THREE.HemisphereLight('#cfe0ff', '#246', 1.5));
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
