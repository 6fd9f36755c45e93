import { createMidplay } from 'midplay';
import { createEditor } from 'midplay/editor/shell';
import { entities, entityKind } from 'midplay/entities';
import { entitiesTool } from 'midplay/entities/tool';
import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { entityOptions, levelOfEntities } from './entities-level.js';
import { median } from './measure.mjs';

/** The time in `update` and `renderOverlay`, with the entities tool open. The game's own render is left out. */
window.measure = async (count) => {
  const renderer = new WebGLRenderer();
  renderer.setSize(1280, 720);
  document.body.replaceChildren(renderer.domElement);
  const scene = new Scene();
  const width = Math.sqrt(count) * 4;
  const camera = new PerspectiveCamera(60, 16 / 9, 1, 5000);
  camera.position.set(width / 2, width, width * 1.3);
  camera.lookAt(width / 2, 0, width / 2);
  const load = async () => ({ default: createEditor([entitiesTool]) });
  const editor = { load, access: 'designer', renderer, scene, camera };
  const midplay = await createMidplay({ game: 'bench', level: levelOfEntities(count), editor, storage: 'memory' });
  midplay.use(entities(entityOptions(scene)));
  await midplay.open();

  async function timeFrames(change) {
    const times = [];
    for (let frame = 0; frame < 40; frame++) {
      await new Promise(requestAnimationFrame);
      (midplay.editorCamera ?? camera).updateMatrixWorld();
      const start = performance.now();
      change?.(frame);
      midplay.update(1 / 60);
      midplay.renderOverlay();
      times.push(performance.now() - start);
    }
    return median(times.slice(10));
  }
  const still = await timeFrames();
  const gesture = midplay.document.begin('Drag');
  const moving = await timeFrames((frame) =>
    gesture.preview((tx) => tx.change(entityKind, 'e2', { position: [frame, 0, 0] })),
  );
  midplay.dispose();
  renderer.dispose();
  return { still, moving };
};
