import { Object3D } from 'three';
import { createEmitter } from '../../events';
import { defineFeature } from '../../feature';
import { objectKind } from './kind';
import { objectsLink } from './link';
import { SceneIndex, sceneId } from './scene-index';
import { ObjectsView } from './view';

export { objectKind };

export interface ObjectsOptions {
  /** `midplay.setView({ scene })` moves the feature to another. */
  readonly scene: Object3D;
  /** The game's own permanent id for an object, text or a number. By default its `userData.id`. */
  idOf?(object: Object3D): unknown;
}

export interface Objects {
  /**
   * Hears that an edit has changed an object, or has been taken back. Its world matrix is up to date. Edits to
   * objects that are in the scene at the start are already applied when `use` returns. Returns what stops listening.
   */
  on(event: 'change', listener: (change: { object: Object3D; id: string }) => void): () => void;
  /** Reads the scene afresh, after the game has renamed objects or swapped their materials. */
  refresh(): void;
}

const twoCopies =
  'The game and Midplay use different copies of three.js, so most edits to objects can’t apply. Install Midplay from ' +
  '`npm pack` instead of linking its folder, or have the bundler dedupe "three".';

/** Applies the level's edits to the game's own objects, whenever they arrive in the scene. */
export const objects = /* @__PURE__ */ defineFeature('objects', (context, options: ObjectsOptions): Objects => {
  const { scene, idOf = (object) => object.userData.id } = options;
  if (!scene?.isObject3D) throw new Error('objects() needs `scene`, a three.js Scene.');
  if (!(scene instanceof Object3D)) context.report('three', { message: twoCopies });
  const events = createEmitter<{ change: { object: Object3D; id: string } }>();
  const index = new SceneIndex(scene, idOf);
  const view = new ObjectsView(context, index, (object, id) => events.emit('change', { object, id }));
  objectsLink.share(context, view);

  let fog: unknown;
  function catchUp(edited: Iterable<string> = []) {
    const moved = [...index.update()].filter((id) => context.document.get(objectKind, id));
    // Giving a scene new fog fires no event.
    if (fog !== Reflect.get(index.scene, 'fog')) moved.push(sceneId);
    for (const id of [...moved, ...edited]) view.show(id);
    fog = Reflect.get(index.scene, 'fog');
  }
  context.watch(objectKind, catchUp);
  context.onUpdate(() => catchUp());
  context.on('view', (next) => next.scene instanceof Object3D && next.scene !== index.scene && index.reset(next.scene));
  context.onDispose(() => {
    view.clear();
    index.reset();
  });

  return {
    on: events.on,
    refresh() {
      index.reset(index.scene);
      catchUp();
    },
  };
});
