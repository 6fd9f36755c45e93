import { defineFeature } from 'midplay';
import { joinExport, sceneObjectsLink } from 'midplay/scene';
import { Object3D } from 'three';
import { Announcer, type MoveObject, type ObjectChange, type ObjectEvent } from './announcer';
import { listForExport } from './exported';
import { objectKind } from './kind';
import { objectsLink } from './link';
import { SceneIndex } from './scene-index';
import { ObjectsView } from './view';

export { type MoveObject, type ObjectChange, type ObjectEvent, objectKind };

export interface ObjectsOptions {
  /** `midplay.setView({ scene })` moves the feature to another. */
  readonly scene: Object3D;
  /** The game's own permanent id for an object, text or a number. By default its `userData.id`. */
  idOf?(object: Object3D): unknown;
  /**
   * For objects that the game places every frame, as from physics. It is called when an edit moves or turns any object,
   * or is taken back, and for all that the object holds. If the object has a body, teleport that and return true.
   */
  readonly move?: MoveObject;
}

export interface Objects {
  /**
   * Hears what edits do, with the object's world matrix up to date. Returns what stops listening.
   *
   * - `change`: a field was edited, or an edit was taken back. Those at the start are applied when `use` returns.
   * - `add`: a copy was made, or a deleted object is back. A new listener hears of each copy that is already there.
   * - `remove`: an object was deleted, or a copy has gone. A new listener hears of each that is already deleted.
   */
  on(event: ObjectEvent, listener: (change: ObjectChange) => void): () => void;
  /** The id of an object's record in `objectKind`, or undefined if the last update didn't find it in the scene. */
  idOf(object: Object3D): string | undefined;
  /** Reads the scene afresh, after the game has renamed objects or swapped their materials. */
  refresh(): void;
}

const twoCopies =
  'The game and Midplay use different copies of three.js, so most edits to objects can’t apply. Install Midplay from ' +
  '`npm pack` instead of linking its folder, or have the bundler dedupe "three".';

/** Applies the level's edits to the game's own objects, whenever they arrive in the scene. */
export const objects = /* @__PURE__ */ defineFeature('objects', (context, options: ObjectsOptions): Objects => {
  const { scene, move, idOf = (object) => object.userData.id } = options;
  if (!scene?.isObject3D) throw new Error('objects() needs `scene`, a three.js Scene.');
  if (!(scene instanceof Object3D)) context.report('three', { message: twoCopies });
  const index = new SceneIndex(scene, idOf);
  const announcer = new Announcer(move, context.guard);
  const view = new ObjectsView(context, index, announcer);
  context.onDispose(() => {
    view.clear();
    index.clear();
  });
  objectsLink.share(context, view);
  joinExport(context, () => listForExport(context.document, view));
  sceneObjectsLink.share(context, {
    kind: objectKind,
    get version() {
      return index.version;
    },
    find: (id) => view.identities.find(id),
  });

  context.watch(objectKind, (ids) => view.update(ids));
  context.onUpdate((seconds) => {
    view.update();
    view.holdMoves(context.capturesInput && seconds === 0);
    view.settled.follow(index.version, seconds);
  });
  context.on('view', ({ scene: next }) => {
    // A game that gave only a part of its scene keeps to that part.
    if (next instanceof Object3D && !next.getObjectById(index.scene.id)) index.reread(next);
  });

  function pastChanges(event: ObjectEvent): ObjectChange[] {
    if (event === 'add') return [...view.copies.all].map(([id, { object, source }]) => ({ object, id, source }));
    return event === 'remove' ? [...view.deleted].map(({ object, id }) => ({ object, id })) : [];
  }

  return {
    on(event, listener) {
      for (const change of pastChanges(event)) context.guard(() => listener(change));
      return announcer.events.on(event, listener);
    },
    idOf: (object) => view.identities.idOf(object),
    refresh() {
      index.reread();
      view.update(context.document.ids(objectKind));
    },
  };
});
