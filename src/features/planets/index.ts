import { createEmitter, defineFeature } from 'midplay';
import type { Object3D, Vector3Like } from 'three';
import { planetsLink } from './link';
import { Sky } from './sky';

export { type Planet, planetKind } from './kind';

export interface PlanetsOptions {
  /** What the planets are added to. */
  readonly scene: Object3D;
}

export interface Planets {
  /** Holds every planet. Move it with the camera to keep them at the horizon. */
  readonly root: Object3D;
  /** A planet's spinning globe, whose own space has the sea at radius 1. What is added to it turns with it. */
  globeOf(id: string): Object3D | undefined;
  /**
   * The ground's height above the sea in world units, and negative under it, in a direction from the centre in the
   * globe's own space. It comes from the noise, so it doesn't wait for the meshes, which come to it as a camera nears.
   * Undefined if there is no such planet.
   */
  heightAt(id: string, direction: Vector3Like): number | undefined;
  /** Whether every planet has its final shape, in all the detail that the cameras ask for. */
  readonly isReady: boolean;
  /** Hears that a planet has new meshes, after an edit or as a camera comes or goes. Returns what stops listening. */
  on(event: 'change', listener: (change: { id: string }) => void): () => void;
}

/** Shows the level's planets. It brings gradients and noise with it. */
export const planets = /* @__PURE__ */ defineFeature('planets', (context, { scene }: PlanetsOptions): Planets => {
  if (!scene?.isObject3D) throw new Error('planets() needs `scene`, a three.js Scene.');
  const events = createEmitter<{ change: { id: string } }>();
  const sky = new Sky(context, (id) => {
    events.emit('change', { id });
    context.requestFrame();
  });
  const { root, views } = sky;
  scene.add(root);
  planetsLink.share(context, sky);

  return {
    root,
    globeOf: (id) => views.get(id)?.globe.object,
    heightAt(id, direction) {
      const view = views.get(id);
      return view && view.relief.heightAt(direction) * view.planet.radius;
    },
    get isReady() {
      return sky.isReady;
    },
    on: events.on,
  };
});
