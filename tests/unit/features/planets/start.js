import { createMidplay } from 'midplay';
import { planetKind, planets } from 'midplay/planets';
import { PerspectiveCamera, Scene } from 'three';
import { onTestFinished } from 'vitest';
import { chunksOf, offeredTo, space } from '../../../support/planets.js';

/** Space, with some fields of the world changed. `use` may start other features first. */
export async function start(fields = {}, { records = {}, use = () => {} } = {}) {
  const level = { format: 'midplay', version: 1, game: 'space', records: { ...space(), ...records } };
  const midplay = await createMidplay({ game: 'space', level, moddable: true });
  onTestFinished(() => midplay.dispose());
  const scene = new Scene();
  const camera = new PerspectiveCamera(50, 16 / 9, 0.1, 1e6);
  const change = (kind, id, changed) => {
    midplay.document.edit('Change', (tx) => tx.change(kind, id, changed));
    midplay.update(0);
  };
  change(planetKind, 'world', { terrain: { noise: 'rough' } });
  change(planetKind, 'world', fields);
  const used = use(midplay, scene);
  const sky = midplay.use(planets({ scene }));
  const ready = () => sky.isReady || new Promise((resolve) => sky.on('change', () => sky.isReady && resolve()));
  await ready();

  /** Puts the camera so high over the ground in a direction of the globe, and waits for what it asks for. */
  async function visit(direction, height) {
    const { radius } = midplay.document.get(planetKind, 'world');
    const ground = Math.max(sky.heightAt('world', direction), 0);
    scene.updateMatrixWorld();
    sky.globeOf('world').localToWorld(camera.position.copy(direction).setLength(1 + (ground + height) / radius));
    offeredTo(camera, scene);
    midplay.update(0);
    await ready();
  }
  return { midplay, scene, camera, sky, used, change, ready, visit, chunks: () => chunksOf(sky) };
}
