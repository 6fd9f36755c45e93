import { createEmitter, type FeatureContext } from 'midplay';
import { type Object3D, Quaternion, Vector3 } from 'three';

export interface ObjectChange {
  readonly object: Object3D;
  readonly id: string;
  /** For a copy: the object that it was made from. */
  readonly source?: Object3D;
}

export type ObjectEvent = 'change' | 'add' | 'remove';

/** Asks the game to put an object's body at a pose in the world. Returns true if it has such a body. */
export type MoveObject = (object: Object3D, to: { position: Vector3; quaternion: Quaternion }) => boolean | undefined;

/** Tells the game what edits did, once all of a frame's have been applied and a copy has its parts in place. */
export class Announcer {
  readonly events = createEmitter<Record<ObjectEvent, ObjectChange>>();
  /** Whether the game took the last move of an object, for those that it was asked about. */
  readonly takesMoves = new WeakMap<Object3D, boolean>();
  #due: { event: ObjectEvent; change: ObjectChange; isMove: boolean }[] = [];

  constructor(
    readonly move: MoveObject | undefined,
    private readonly guard: FeatureContext['guard'],
  ) {}

  add(event: ObjectEvent, change: ObjectChange, isMove = false): void {
    this.#due.push({ event, change, isMove });
  }

  tell(): void {
    for (const { event, change, isMove } of this.#due.splice(0)) {
      change.object.updateWorldMatrix(true, true);
      if (isMove && this.move) this.guard(() => change.object.traverse((carried) => this.#askToMove(carried)));
      this.events.emit(event, change);
    }
  }

  #askToMove(object: Object3D): void {
    const to = { position: new Vector3(), quaternion: new Quaternion() };
    object.matrixWorld.decompose(to.position, to.quaternion, new Vector3());
    this.takesMoves.set(object, this.move?.(object, to) === true);
  }
}
