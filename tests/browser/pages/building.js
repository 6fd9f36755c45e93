// A flat world with curves and rooms. With `?moved`, both are under a parent that is moved, turned and scaled.
import { createMidplay } from 'midplay';
import { budget } from 'midplay/budget';
import { curveKind, curves, propKind } from 'midplay/curves';
import { roomKind, rooms } from 'midplay/rooms';
import {
  BoxGeometry,
  Color,
  Group,
  Mesh,
  MeshNormalMaterial,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { createKit } from '../../support/room-kit.js';

const renderer = new WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
const scene = new Scene();
scene.background = new Color('#202020');
const camera = new PerspectiveCamera(50, innerWidth / innerHeight, 0.5, 500);
camera.position.set(6, 42, 30);
camera.lookAt(6, 0, 0);

const parent = new Group();
scene.add(parent);
if (location.search.includes('moved')) parent.translateX(3).rotateY(0.5).scale.setScalar(1.25);

const block = (x, y, z) => new Mesh(new BoxGeometry(x, y, z).translate(0, y / 2, 0), new MeshNormalMaterial());
const editor = { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera };
const midplay = await createMidplay({ game: 'building', editor, storage: 'memory' });
const paths = midplay.use(curves({ scene: parent, prefabs: { fence: block(2, 1, 0.2), tree: block(1.5, 4, 1.5) } }));
const building = midplay.use(rooms({ scene: parent, prefabs: createKit().prefabs }));
const kinds = { curves: curveKind, props: propKind, rooms: roomKind };

window.game = {
  ...{ midplay, paths, building, scene, block, budget },
  frame(seconds) {
    midplay.update(seconds);
    renderer.render(scene, midplay.editorCamera ?? camera);
    midplay.renderOverlay();
  },
  /** Where a point of the records' space is on screen. */
  project(point) {
    const { x, y } = parent.localToWorld(new Vector3(...point)).project(midplay.editorCamera ?? camera);
    return [((x + 1) / 2) * innerWidth, ((1 - y) / 2) * innerHeight];
  },
  records: (kind) => midplay.document.ids(kinds[kind]).map((id) => ({ id, ...midplay.document.get(kinds[kind], id) })),
  add(kind, records) {
    midplay.document.edit('Set up', (tx) => {
      for (const [id, record] of Object.entries(records)) tx.add(kinds[kind], id, record);
    });
  },
};
