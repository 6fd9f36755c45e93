import { hash } from './hash';
import { type Signature, signedId } from './ids';

/** What tells an object from others of its path and form. */
export interface Traits extends Pick<Signature, 'place' | 'paint' | 'turn'> {
  /** Higher for one that was made later. */
  readonly serial: number;
}

export interface Match<Node> {
  readonly object?: Node;
  /** Whether it holds for as long as the object stays, whatever comes and goes around it. */
  readonly isCertain?: boolean;
}

interface Groups<Node> {
  readonly inOrder: readonly Node[];
  readonly orders: Map<Node, number>;
  readonly byPlace: Map<string, Node[]>;
  readonly byPaint: Map<string, Node[]>;
  /** A hash of the places that are taken. */
  readonly layout: string;
}

/** The objects in the scene that have one path and one form. It makes ids for them, and finds them again by those. */
export class Lookalikes<Node> {
  readonly #traits = new Map<Node, Traits>();
  /** Worked out only when asked for, so that bullets cost no sorting. */
  #groups?: Groups<Node>;
  /** The certain matches, both ways. */
  readonly #byId = new Map<string, Node>();
  readonly #ids = new Map<Node, string[]>();

  constructor(
    private readonly path: string,
    private readonly form: string,
  ) {}

  get size(): number {
    return this.#traits.size;
  }

  add(object: Node, traits: Traits): void {
    this.#traits.set(object, traits);
    this.#groups = undefined;
  }

  delete(object: Node): void {
    for (const id of this.#ids.get(object) ?? []) this.#byId.delete(id);
    this.#ids.delete(object);
    this.#traits.delete(object);
    this.#groups = undefined;
  }

  /** A new id, by how things stand now. */
  idOf(object: Node): string {
    const { orders, byPlace, byPaint, layout } = this.#group();
    const { place, paint, turn } = this.#traitsOf(object);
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
      hasDouble: there.some((other) => other !== object && this.#looksLike(other, { paint, turn })),
    });
    this.#bind(id, object);
    return id;
  }

  /** Where there is any doubt it finds nothing, since an edit that is reported is better than one that strays. */
  match(id: string, signature: Signature): Match<Node> {
    const exact = this.#byId.get(id) ?? this.#findExactly(signature);
    if (!exact) return { object: this.#findChanged(signature) };
    if (!this.#byId.has(id)) this.#bind(id, exact);
    return { object: exact, isCertain: true };
  }

  paintedAs({ paint }: Signature): readonly Node[] {
    return this.#group().byPaint.get(paint) ?? [];
  }

  /** The one in a signature's turn, while their number is what it was. */
  inTurn({ order, count }: Signature): Node | undefined {
    return count === this.size ? this.#group().inOrder[order - 1] : undefined;
  }

  #traitsOf(object: Node): Traits {
    return this.#traits.get(object) ?? { place: '', paint: '', turn: '', serial: 0 };
  }

  #looksLike(object: Node, { paint, turn }: Pick<Signature, 'paint' | 'turn'>): boolean {
    const traits = this.#traitsOf(object);
    return traits.paint === paint && traits.turn === turn;
  }

  #findExactly(signature: Signature): Node | undefined {
    const { orders, byPlace, layout } = this.#group();
    const same = (byPlace.get(signature.place) ?? []).filter((object) => this.#looksLike(object, signature));
    const isSameCount = signature.count === this.size;
    const inTurn = isSameCount ? same.find((object) => orders.get(object) === signature.order) : undefined;
    // As many as before, in other places, may be a row that has shifted, with a neighbour now standing where this did.
    const mayHaveShifted = isSameCount && layout !== signature.layout && !signature.hasOwnPaint;
    return signature.hasDouble || mayHaveShifted ? inTurn : only(same);
  }

  /** The game's code has changed its place or its colours, and the other still tells it from the rest. */
  #findChanged({ place, paint, count, layout, hasOwnPlace, hasOwnPaint }: Signature): Node | undefined {
    const groups = this.#group();
    const samePaint = groups.byPaint.get(paint);
    if (samePaint && hasOwnPaint) return only(samePaint);
    const isSameLayout = count === this.size && layout === groups.layout;
    const object = hasOwnPlace && isSameLayout ? only(groups.byPlace.get(place)) : undefined;
    // While others still have its colours, one in its place that hasn't may only have swapped with it.
    return object && (!samePaint || samePaint.includes(object)) ? object : undefined;
  }

  #bind(id: string, object: Node): void {
    const ids = this.#ids.get(object) ?? [];
    ids.push(id);
    this.#ids.set(object, ids);
    this.#byId.set(id, object);
  }

  #group(): Groups<Node> {
    if (this.#groups) return this.#groups;
    // In the order that they were made, which no later shuffle of the children changes.
    const inOrder = [...this.#traits.keys()].sort((a, b) => this.#traitsOf(a).serial - this.#traitsOf(b).serial);
    const byPlace = groupBy(inOrder, (object) => this.#traitsOf(object).place);
    this.#groups = {
      inOrder,
      byPlace,
      byPaint: groupBy(inOrder, (object) => this.#traitsOf(object).paint),
      orders: new Map(inOrder.map((object, index) => [object, index + 1])),
      layout: hash([...byPlace.keys()].sort()),
    };
    return this.#groups;
  }
}

export const only = <Node>(objects: readonly Node[] = []) => (objects.length === 1 ? objects[0] : undefined);

function groupBy<Node>(objects: readonly Node[], keyOf: (object: Node) => string): Map<string, Node[]> {
  const groups = new Map<string, Node[]>();
  for (const object of objects) {
    const group = groups.get(keyOf(object)) ?? [];
    group.push(object);
    groups.set(keyOf(object), group);
  }
  return groups;
}
