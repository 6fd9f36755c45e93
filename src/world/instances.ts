import { Group, type Object3D } from 'three';
import { createDrawing, type Drawing } from './drawing';
import type { Model } from './model';

/** What one record, or one part of it, puts in the world: a model and 16 column-major numbers for each instance. */
export interface Batch<Owner> {
  readonly owner: Owner;
  readonly models: readonly Model[];
  readonly matrices: Float32Array;
}

/** A batch, and where each of its instances is in its model's pool while it is drawn. */
interface Member<Owner> extends Batch<Owner> {
  slots?: Uint32Array;
}

/** Every drawn instance of one model, packed without holes. */
export interface Pool<Owner> {
  readonly drawing: Drawing;
  matrices: Float32Array;
  /** By slot: the batch, and the instance's index in it. */
  readonly members: Member<Owner>[];
  readonly indices: number[];
  /** The slots that changed since the last flush. */
  first: number;
  last: number;
}

/** Each clone is a draw call or a light of its own, so far fewer are allowed than instances. */
const limits = { instances: 1_000_000, clones: 2_000 };

const countClones = ({ models }: Batch<unknown>) => models.reduce((sum, model) => sum + (model.instanced ? 0 : 1), 0);

/** Draws batches so that each model takes the same draw calls however many records use it. */
export class Instances<Owner> {
  readonly root = new Group();
  readonly pools = new Map<Model, Pool<Owner>>();
  readonly #members = new Map<Batch<Owner>, Member<Owner>>();
  readonly #changed = new Set<Model>();
  #isHidden: (owner: Owner) => boolean = () => false;
  #count = 0;
  #clones = 0;

  constructor(scene: Object3D, name: string) {
    this.root.name = name;
    this.root.userData.midplay = true;
    scene.add(this.root);
  }

  /** How many more instances there is room for. */
  get spare(): number {
    return limits.instances - this.#count;
  }

  /** Shows a batch from the next flush, or says why the level has no room for it. */
  add(batch: Batch<Owner>): string | undefined {
    const clones = countClones(batch);
    if (batch.models.length > this.spare) return 'The level would pass its limit of 1,000,000 instances.';
    if (this.#clones + clones > limits.clones) {
      return 'The level would pass its limit of 2,000 cloned prefabs, such as lights.';
    }
    this.#count += batch.models.length;
    this.#clones += clones;
    const member = { ...batch };
    this.#members.set(batch, member);
    if (!this.#isHidden(batch.owner)) this.#enter(member);
    return undefined;
  }

  remove(batch: Batch<Owner>): void {
    const member = this.#members.get(batch);
    if (!member) return;
    this.#count -= batch.models.length;
    this.#clones -= countClones(batch);
    this.#members.delete(batch);
    this.#leave(member);
  }

  /** Stops drawing the batches that `isHidden` names, now and later, and draws all others. */
  hide(isHidden: (owner: Owner) => boolean): void {
    this.#isHidden = isHidden;
    for (const member of this.#members.values()) {
      if (isHidden(member.owner)) this.#leave(member);
      else if (!member.slots) this.#enter(member);
    }
    this.flush();
  }

  /** Brings the scene up to date. */
  flush(): void {
    for (const model of this.#changed) {
      const pool = this.pools.get(model);
      if (!pool) continue;
      const { drawing, matrices, members } = pool;
      if (members.length) {
        drawing.update(matrices, members.length, pool.first, Math.min(pool.last, members.length));
        drawing.object.updateWorldMatrix(true, model.instanced);
        [pool.first, pool.last] = [Infinity, 0];
      } else {
        drawing.dispose();
        drawing.object.removeFromParent();
        this.pools.delete(model);
      }
    }
    this.#changed.clear();
  }

  dispose(): void {
    this.hide(() => true);
    this.root.removeFromParent();
  }

  #poolToChange(model: Model): Pool<Owner> {
    this.#changed.add(model);
    let pool = this.pools.get(model);
    if (!pool) {
      const drawing = createDrawing(model);
      pool = { drawing, matrices: new Float32Array(16), members: [], indices: [], first: Infinity, last: 0 };
      this.pools.set(model, pool);
      this.root.add(drawing.object);
    }
    return pool;
  }

  #enter(member: Member<Owner>): void {
    member.slots = new Uint32Array(member.models.length);
    member.models.forEach((model, index) => {
      const pool = this.#poolToChange(model);
      const slot = pool.members.length;
      if (slot * 16 === pool.matrices.length) {
        const grown = new Float32Array(slot * 32);
        grown.set(pool.matrices);
        pool.matrices = grown;
      }
      seat(pool, slot, member, index);
    });
  }

  #leave(member: Member<Owner>): void {
    const { slots, models } = member;
    // Backwards, so that a batch at the end of its pool, as one that is being dragged is, moves nothing else.
    for (let index = models.length - 1; slots && index >= 0; index--) {
      const [model, slot = 0] = [models[index], slots[index]];
      if (!model) continue;
      const pool = this.#poolToChange(model);
      const [last, lastIndex = 0] = [pool.members.pop(), pool.indices.pop()];
      if (last && slot < pool.members.length) seat(pool, slot, last, lastIndex);
    }
    member.slots = undefined;
  }
}

function seat<Owner>(pool: Pool<Owner>, slot: number, member: Member<Owner>, index: number): void {
  pool.members[slot] = member;
  pool.indices[slot] = index;
  if (member.slots) member.slots[index] = slot;
  for (let cell = 0; cell < 16; cell++) pool.matrices[slot * 16 + cell] = member.matrices[index * 16 + cell] ?? 0;
  pool.first = Math.min(pool.first, slot);
  pool.last = Math.max(pool.last, slot + 1);
}
