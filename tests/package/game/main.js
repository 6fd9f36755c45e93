// A game that needs everything that is hard to bundle: the lazy editor, a worker and WebAssembly.
import { createMidplay } from 'midplay';
import { noise } from 'midplay/noise';
import { objects } from 'midplay/objects';
import { BoxGeometry, Mesh, PerspectiveCamera, Scene, WebGLRenderer } from 'three';

const violations = [];
document.addEventListener('securitypolicyviolation', ({ violatedDirective }) => violations.push(violatedDirective));

const renderer = new WebGLRenderer();
document.body.append(renderer.domElement);
const scene = new Scene().add(new Mesh(new BoxGeometry()));
const camera = new PerspectiveCamera().translateZ(5);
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
  window.game = { midplay, player, violations, frame, noise: midplay.use(noise()) };
});
