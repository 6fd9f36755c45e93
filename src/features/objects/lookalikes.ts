import type { Object3D } from 'three';
import { isMovedByGame } from './game-changes';
import { type Mark, markedId } from './ids';
import { lookOf } from './look';

export interface Match {
  readonly object?: Object3D;
  /** With no match: what would be one, if the game turned out to move it. */
  readonly candidate?: Object3D;
}

interface Census {
  readonly inOrder: Object3D[];
  readonly orders: Map<Object3D, number>;
  /** By place, and by place and details together. */
  readonly groups: Map<string, Object3D[]>;
}

/** The objects in the scene that have one path and one form. It makes marks for them, and finds them again by those. */
export class Lookalikes {
  /** Each one's place: where it and all that holds it stood when they were made. */
  readonly #places = new Map<Object3D, string>();
  /** Taken only when asked for, so that bullets cost no sorting. */
  #census?: Census;

  /** Matches that are beyond doubt, both ways. They hold while the object stays, whatever comes and goes around it. */
  readonly #byId = new Map<string, Object3D>();
  readonly #ids = new Map<Object3D, string[]>();

  constructor(
    private readonly path: string,
    private readonly form: string,
  ) {}

  get size(): number {
    return this.#places.size;
  }

  add(object: Object3D, place: string): void {
    this.#places.set(object, place);
    this.#census = undefined;
  }

  delete(object: Object3D): void {
    for (const id of this.#ids.get(object) ?? []) this.#byId.delete(id);
    this.#ids.delete(object);
    this.#places.delete(object);
    this.#census = undefined;
  }

  /** A new id, by how things stand now. */
  idOf(object: Object3D): string {
    const { orders, groups } = this.#count();
    const place = this.#places.get(object) ?? '';
    const { details } = lookOf(object);
    const isAloneIn = (group: string) => groups.get(group)?.length === 1;
    const toldBy = isAloneIn(place) ? 'place' : isAloneIn(`${place} ${details}`) ? 'details' : 'order';
    const order = orders.get(object) ?? 0;
    const id = markedId(this.path, { order, count: this.size, form: this.form, place, details, toldBy });
    this.#bind(id, object);
    return id;
  }

  /** Where there is any doubt it finds nothing, since an edit that is reported is better than one that strays. */
  match(id: string, { order, count, place, details, toldBy }: Mark): Match {
    const bound = this.#byId.get(id);
    if (bound) return { object: bound };
    const { inOrder, groups } = this.#count();
    const inTurn = count === this.size ? inOrder[order - 1] : undefined;
    const there = groups.get(place);
    if (there) {
      const same = toldBy === 'place' && there.length === 1 ? there : (groups.get(`${place} ${details}`) ?? []);
      const object = toldBy === 'order' ? same.find((one) => one === inTurn) : same.length === 1 ? same[0] : undefined;
      if (object) this.#bind(id, object);
      return { object };
    }
    if (!inTurn) return {};
    // Nothing stands there. The game may have put its only such thing elsewhere, or had moved it before it was seen.
    const isTheOnlyOne = count === 1 && lookOf(inTurn).details === details;
    return isTheOnlyOne || isMovedByGame(inTurn) ? { object: inTurn } : { candidate: inTurn };
  }

  #bind(id: string, object: Object3D): void {
    this.#byId.set(id, object);
    this.#ids.set(object, [...(this.#ids.get(object) ?? []), id]);
  }

  #count(): Census {
    if (this.#census) return this.#census;
    // In the order that they were made, which no later shuffle of the children changes.
    const inOrder = [...this.#places.keys()].sort((a, b) => a.id - b.id);
    const groups = new Map<string, Object3D[]>();
    for (const [object, place] of this.#places) {
      for (const key of [place, `${place} ${lookOf(object).details}`]) {
        const group = groups.get(key) ?? [];
        group.push(object);
        groups.set(key, group);
      }
    }
    this.#census = { inOrder, groups, orders: new Map(inOrder.map((object, index) => [object, index + 1])) };
    return this.#census;
  }
}
