// A three.js game that gets its HUD in one call, and knows nothing of what is on it.
import { createMidplay } from 'midplay';
import { assets } from 'midplay/assets';
import { hudElementKind, hudSceneKind } from 'midplay/hud';
import { hudOver } from 'midplay/hud/three';
import { BoxGeometry, Color, Mesh, MeshBasicMaterial, PerspectiveCamera, Scene, WebGLRenderer } from 'three';

const renderer = new WebGLRenderer();
document.body.append(renderer.domElement);
const scene = Object.assign(new Scene(), { background: new Color('#284a5c') });
const camera = new PerspectiveCamera(60);
const crate = new Mesh(new BoxGeometry(), new MeshBasicMaterial({ color: '#ff8800' }));
scene.add(crate);
crate.position.set(3, 0, -10);
function resize() {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener('resize', resize);
resize();

const midplay = await createMidplay({
  game: 'test',
  editor: { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera },
});
const library = midplay.use(assets());
const ui = await hudOver(midplay, renderer, { camera });
ui.addPoint('crate', crate);

const heard = [];
renderer.domElement.addEventListener('pointerdown', () => heard.push('pointerdown'));
addEventListener('keydown', ({ code }) => heard.push(code));

function frame(seconds) {
  midplay.update(seconds);
  renderer.render(scene, midplay.editorCamera ?? camera);
  midplay.renderOverlay();
}
const records = (kind) => midplay.document.ids(kind).map((id) => ({ id, ...midplay.document.get(kind, id) }));
window.game = {
  ...{ midplay, ui, library, renderer, camera, crate, heard, frame },
  elements: () => records(hudElementKind),
  scenes: () => records(hudSceneKind),
};
