// It uses only what the first release offered, so that it runs against both.
import { createMidplay, defineFeature } from 'midplay';
import { curves, propKind } from 'midplay/curves';
import { curvesTool } from 'midplay/curves/tool';
import { createEditor, defineTool } from 'midplay/editor/shell';
import * as THREE from 'three';
import { median } from './measure.mjs';

const count = 2000;
const renderer = new THREE.WebGLRenderer();
const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight);
const scene = new THREE.Scene();
let midplay;
let lastPress;

function frame() {
  midplay.update(1 / 60);
  midplay.renderOverlay();
}

/** Selects every prop, with the last at the middle of the screen, under the gizmo's middle handle. */
window.select = async () => {
  renderer.setSize(innerWidth, innerHeight);
  document.body.style.margin = 0;
  document.body.append(renderer.domElement);
  camera.position.set(0, 70, 90);
  camera.lookAt(0, 0, 0);
  const props = Array.from({ length: count }, (_, index) => [
    `p${index}`,
    { prefab: 'crate', position: [index % 50, 0, -Math.floor(index / 50)] },
  ]);
  const helper = defineFeature('helper', () => ({}));
  let selection;
  const start = (tool) => {
    ({ selection } = tool);
  };
  const editor = createEditor([
    curvesTool,
    defineTool({ name: 'helper', label: 'Helper', feature: helper, kinds: [], start }),
  ]);
  midplay = await createMidplay({
    game: 'bench',
    storage: 'memory',
    level: { format: 'midplay', version: 1, game: 'bench', records: { props: Object.fromEntries(props) } },
    editor: { load: async () => ({ default: editor }), access: 'designer', renderer, scene, camera },
  });
  midplay.use(curves({ scene, prefabs: { crate: new THREE.Mesh(new THREE.BoxGeometry(0.5, 0.5, 0.5)) } }));
  midplay.use(helper());
  await midplay.open();
  frame();
  selection.set(props.map(([id]) => ({ kind: propKind, id })).reverse());
  renderer.render(scene, camera);
  frame();
  frame();
  addEventListener(
    'pointerdown',
    (event) => {
      lastPress = { pointerId: event.pointerId, target: event.composedPath()[0] };
    },
    true,
  );
};

/** With the button held: the median time from a pointer move to the end of the overlay's frame, without the game's render. */
window.drag = async () => {
  const { target, pointerId } = lastPress;
  const xOf = () => midplay.document.get(propKind, `p${count - 1}`).position[0];
  const times = [];
  for (let step = 0; step < 45; step++) {
    const before = xOf();
    const at = { clientX: innerWidth / 2 + 20 + 3 * step, clientY: innerHeight / 2 };
    const start = performance.now();
    target.dispatchEvent(
      new PointerEvent('pointermove', { ...at, pointerId, buttons: 1, bubbles: true, composed: true }),
    );
    await null;
    frame();
    times.push(performance.now() - start);
    if (!(xOf() > before)) throw new Error('The props didn’t move.');
    await new Promise(requestAnimationFrame);
  }
  return median(times.slice(15));
};
