import type { Object3D } from 'three';
import { type Signature, signedId } from './ids';
import { hash, lookOf } from './look';

export interface Match {
  readonly object?: Object3D;
  /** Whether it holds for as long as the object stays, whatever comes and goes around it. */
  readonly isCertain?: boolean;
}

interface Groups {
  readonly orders: Map<Object3D, number>;
  readonly byPlace: Map<string, Object3D[]>;
  readonly byPaint: Map<string, Object3D[]>;
  /** A hash of the places that are taken. */
  readonly layout: string;
}

/** The objects in the scene that have one path and one form. It makes ids for them, and finds them again by those. */
export class Lookalikes {
  /** Each one's place: where it and all that holds it stood when they were made. */
  readonly #places = new Map<Object3D, string>();
  /** Worked out only when asked for, so that bullets cost no sorting. */
  #groups?: Groups;
  /** The certain matches, both ways. */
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
    this.#groups = undefined;
  }

  delete(object: Object3D): void {
    for (const id of this.#ids.get(object) ?? []) this.#byId.delete(id);
    this.#ids.delete(object);
    this.#places.delete(object);
    this.#groups = undefined;
  }

  /** A new id, by how things stand now. */
  idOf(object: Object3D): string {
    const { orders, byPlace, byPaint, layout } = this.#group();
    const place = this.#places.get(object) ?? '';
    const { paint, turn } = lookOf(object);
    const there = byPlace.get(place) ?? [];
    const id = signedId(this.path, {
      order: orders.get(object) ?? 0,
      count: this.size,
      layout,
      form: this.form,
      place,
      paint,
      turn,
      hasOwnPlace: there.length === 1,
      hasOwnPaint: byPaint.get(paint)?.length === 1,
      hasDouble: there.some((other) => other !== object && looksLike(other, { paint, turn })),
    });
    this.#bind(id, object);
    return id;
  }

  /** Where there is any doubt it finds nothing, since an edit that is reported is better than one that strays. */
  match(id: string, signature: Signature): Match {
    const exact = this.#byId.get(id) ?? this.#findExactly(signature);
    if (!exact) return { object: this.#findChanged(signature) };
    if (!this.#byId.has(id)) this.#bind(id, exact);
    return { object: exact, isCertain: true };
  }

  #findExactly(signature: Signature): Object3D | undefined {
    const { orders, byPlace, layout } = this.#group();
    const same = (byPlace.get(signature.place) ?? []).filter((object) => looksLike(object, signature));
    const isSameCount = signature.count === this.size;
    const inTurn = isSameCount ? same.find((object) => orders.get(object) === signature.order) : undefined;
    // As many as before, in other places, may be a row that has shifted, with a neighbour now standing where this did.
    const mayHaveShifted = isSameCount && layout !== signature.layout && !signature.hasOwnPaint;
    return signature.hasDouble || mayHaveShifted ? inTurn : only(same);
  }

  /** The game's code has changed its place or its colours, and the other still tells it from the rest. */
  #findChanged({ place, paint, count, layout, hasOwnPlace, hasOwnPaint }: Signature): Object3D | undefined {
    const groups = this.#group();
    const samePaint = groups.byPaint.get(paint);
    if (samePaint && hasOwnPaint) return only(samePaint);
    const isSameLayout = count === this.size && layout === groups.layout;
    const object = hasOwnPlace && isSameLayout ? only(groups.byPlace.get(place)) : undefined;
    // While others still have its colours, one in its place that hasn't may only have swapped with it.
    return object && (!samePaint || samePaint.includes(object)) ? object : undefined;
  }

  #bind(id: string, object: Object3D): void {
    const ids = this.#ids.get(object) ?? [];
    ids.push(id);
    this.#ids.set(object, ids);
    this.#byId.set(id, object);
  }

  #group(): Groups {
    if (this.#groups) return this.#groups;
    // In the order that they were made, which no later shuffle of the children changes.
    const inOrder = [...this.#places.keys()].sort((a, b) => a.id - b.id);
    const byPlace = groupBy(inOrder, (object) => this.#places.get(object) ?? '');
    this.#groups = {
      byPlace,
      byPaint: groupBy(inOrder, (object) => lookOf(object).paint),
      orders: new Map(inOrder.map((object, index) => [object, index + 1])),
      layout: hash([...byPlace.keys()].sort()),
    };
    return this.#groups;
  }
}

const only = (objects: readonly Object3D[] = []) => (objects.length === 1 ? objects[0] : undefined);

function looksLike(object: Object3D, { paint, turn }: Pick<Signature, 'paint' | 'turn'>): boolean {
  const look = lookOf(object);
  return look.paint === paint && look.turn === turn;
}

function groupBy(objects: readonly Object3D[], keyOf: (object: Object3D) => string): Map<string, Object3D[]> {
  const groups = new Map<string, Object3D[]>();
  for (const object of objects) {
    const group = groups.get(keyOf(object)) ?? [];
    group.push(object);
    groups.set(keyOf(object), group);
  }
  return groups;
}
