import { createMidplay } from 'midplay';
import editor from 'midplay/editor';
import { world } from 'midplay/world';
import * as THREE from 'three';

const renderer = new THREE.WebGLRenderer();
const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight, 0.5, 60);
const scene = new THREE.Scene();
const words = ['Oak', 'Elm', 'Crate', 'Barrel', 'Lamp', 'Rock', 'Bush', 'Post'];
let midplay;

const overlay = () => document.querySelector('[data-midplay]').shadowRoot;

/** The editor's share of a frame, with the layout that it causes. The game's own render is left out. */
function frame() {
  midplay.update(1 / 60);
  midplay.renderOverlay();
  return overlay().querySelector('.overlay').offsetWidth;
}

async function timed(act) {
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  act();
  await null;
  frame();
  return performance.now() - start;
}

/** Opens the editor on a level of named props. The camera sees the same few in a level of any size. */
window.start = async (count) => {
  renderer.setPixelRatio(0.1);
  renderer.setSize(innerWidth, innerHeight);
  document.body.style.margin = 0;
  document.body.append(renderer.domElement);
  camera.position.set(0, 30, 0.01);
  camera.lookAt(0, 0, 0);
  const side = Math.ceil(Math.sqrt(count));
  const along = (index) => (index - (side >> 1)) * 3;
  const props = Array.from({ length: count }, (_, index) => [
    `p${index}`,
    {
      name: `${words[index % words.length]} ${index}`,
      prefab: 'crate',
      position: [along(index % side), 0, along(Math.floor(index / side))],
    },
  ]);
  midplay = await createMidplay({
    game: 'bench',
    storage: 'memory',
    level: { format: 'midplay', version: 1, game: 'bench', records: { props: Object.fromEntries(props) } },
    editor: { load: async () => ({ default: editor }), access: 'designer', renderer, scene, camera },
  });
  midplay.use(world({ scene, prefabs: { crate: new THREE.Mesh(new THREE.BoxGeometry(2, 2, 2)) } }));
  await midplay.open();
  frame();
  renderer.render(scene, midplay.editorCamera);
  frame();
};

/** A click on one of five props in turn, up to the end of the frame that shows it in both panels. */
window.select = async (round) => {
  const cover = overlay().querySelector('.cover');
  const { x, y } = new THREE.Vector3(((round % 5) - 2) * 6, 1, 3).project(midplay.editorCamera);
  const at = { clientX: ((x + 1) / 2) * innerWidth, clientY: ((1 - y) / 2) * innerHeight };
  const nameShown = () => overlay().querySelector('.row[aria-selected=true]')?.title;
  const before = nameShown();
  const time = await timed(() => {
    for (const type of ['pointerdown', 'pointerup']) {
      cover.dispatchEvent(new PointerEvent(type, { ...at, pointerId: 1, bubbles: true, composed: true }));
    }
  });
  if (!nameShown() || nameShown() === before) throw new Error('The click selected nothing new.');
  return time;
};

window.frame = () => timed(() => {});

/** The mean of the keystrokes that type a name. */
window.search = async () => {
  const field = overlay().querySelector('.filters input');
  const type = (text) =>
    timed(() => {
      field.value = text;
      field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    });
  const name = 'barrel 43';
  let total = 0;
  for (let length = 1; length <= name.length; length++) total += await type(name.slice(0, length));
  if (overlay().querySelectorAll('.row')[1].title !== 'Barrel 43') throw new Error('The search missed.');
  await type('');
  return total / name.length;
};
