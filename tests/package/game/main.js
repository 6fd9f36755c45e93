// A game that needs everything that is hard to bundle: the lazy editor, a worker and WebAssembly.
import { createMidplay } from 'midplay';
import { noise } from 'midplay/noise';
import { objects } from 'midplay/objects';
import { BoxGeometry, Mesh, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';

const violations = [];
document.addEventListener('securitypolicyviolation', (event) =>
  violations.push(`${event.violatedDirective} ${event.blockedURI}`),
);

const renderer = new WebGLRenderer();
renderer.setSize(640, 360);
document.body.append(renderer.domElement);
const crate = Object.assign(new Mesh(new BoxGeometry()), { name: 'crate' });
const scene = new Scene().add(crate);
const camera = new PerspectiveCamera(50, 16 / 9).translateZ(16);
const editor = { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera };

createMidplay({ game: 'bundled', editor }).then((midplay) => {
  const player = { speed: 1 };
  midplay.tune('player', player, { speed: {} });
  midplay.use(objects({ scene }));
  const frame = (seconds) => {
    midplay.update(seconds);
    renderer.render(scene, midplay.editorCamera ?? camera);
    midplay.renderOverlay();
  };
  const screenOf = (point) => {
    const { x, y } = new Vector3(...point).project(midplay.editorCamera ?? camera);
    const { left, top, width, height } = renderer.domElement.getBoundingClientRect();
    return [left + ((x + 1) / 2) * width, top + ((1 - y) / 2) * height];
  };
  window.game = { midplay, player, crate, screenOf, violations, frame, noise: midplay.use(noise()) };
});
