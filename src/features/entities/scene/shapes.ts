import { matrixIn } from 'midplay/scene';
import type { Contents, OwnContents, Volume } from 'midplay/world';
import { Box3, type Matrix4, type Object3D, Vector3, type Vector3Like } from 'three';
import { entityKind } from '../kind';
import type { Actor as AnyActor } from '../play/actor';
import { type Extent, half, VolumeIndex } from '../play/volume-index';
import type { Figure } from './figure';
import type { PlacedEntry } from './placed-entry';

type Actor = AnyActor<PlacedEntry, Figure>;

/** Keeps entities' volumes and colliders where the entities are, for `at` and for physics. */
export class Shapes {
  readonly #index = new VolumeIndex<Actor>();
  readonly #touched = new Set<Actor>();
  /** By id, those that physics has yet to hear of. One that was respawned has taken its forerunner's place. */
  readonly #untold = new Map<string, Actor>();

  constructor(
    private readonly contents: Contents,
    private readonly root: Object3D,
  ) {}

  touch(actor: Actor): void {
    this.#touched.add(actor);
  }

  reshape(actor: Actor): void {
    const { volume, prefab } = actor.type.given;
    const { pose } = actor.figure;
    // The game may have scaled it to nothing.
    if (volume && actor.isEnabled && !actor.isEnded && pose.determinant())
      this.#index.set(actor, volume, extentOf(pose));
    else this.#index.delete(actor);
    if (volume || prefab !== undefined) this.#untold.set(actor.entry.id, actor);
  }

  at(point: Vector3Like): Actor[] {
    this.#followMoves();
    return this.#index.at(point);
  }

  /** Tells physics of what has changed. */
  publish(): void {
    this.#followMoves();
    if (this.#untold.size === 0) return;
    const toWorld = matrixIn(this.root);
    for (const [id, actor] of this.#untold) this.contents.set({ kind: entityKind, id }, contentsOf(actor, toWorld));
    this.#untold.clear();
    this.contents.flush();
  }

  #followMoves(): void {
    if (this.#touched.size === 0) return;
    for (const actor of this.#touched) if (!actor.isEnded && actor.figure.follow()) this.reshape(actor);
    this.#touched.clear();
  }
}

function extentOf(matrix: Matrix4): Extent {
  const { min, max } = new Box3(new Vector3().setScalar(-half), new Vector3().setScalar(half)).applyMatrix4(matrix);
  return { min, max, inverse: matrix.clone().invert().elements };
}

function contentsOf(actor: Actor, toWorld: Matrix4): OwnContents | undefined {
  const { prefab, volume: shape } = actor.type.given;
  const { model, pose } = actor.figure;
  const matrix = toWorld.clone().multiply(pose);
  if (actor.isEnded || !actor.isEnabled || !matrix.determinant() || !matrix.elements.every(Number.isFinite))
    return undefined;
  const touch: Volume['touch'] = (event, other) => actor.touch(event, other);
  return {
    instances: actor.isSolid && model && prefab !== undefined ? [{ prefab, model, matrix }] : [],
    volumes: shape ? [{ shape, matrix, owner: actor.entity, touch }] : [],
  };
}
