import type { FeatureContext } from 'midplay';
import type { Patch } from 'midplay/land';
import { matrixIn } from 'midplay/scene';
import { type Contents, type PlacedBy, propKind, useContents } from 'midplay/world';
import type { Object3D } from 'three';
import type { Rule } from '../kind';
import { footprintOf, reaching } from '../placement/masks/footprint';
import type { Footprint } from '../placement/masks/obstacle';
import type { Disturbance } from './patch';

/** Where the rooms and props stand, in the space of `root`. Nothing is measured until a rule keeps clear of it. */
export class Obstacles {
  readonly #contents: Contents;
  readonly #rooms = new Map<string, PlacedBy>();
  readonly #ofProps = new Map<string, readonly Footprint[]>();
  #ofRooms: Map<string, readonly Footprint[]> | undefined;

  constructor(
    context: FeatureContext,
    private readonly root: Object3D,
    private readonly disturb: (reaches: Disturbance) => void,
  ) {
    this.#contents = useContents(context);
    this.#contents.watch((sources) => {
      this.#followRooms(sources.filter(({ kind }) => kind.name === 'rooms'));
      this.#followProps(sources.filter(({ kind, id }) => kind === propKind && this.#ofProps.has(id)));
    });
  }

  roomsNear(rule: Rule, area: Patch): Footprint[] {
    const distance = rule.clearOfRooms;
    if (distance === undefined) return [];
    this.#ofRooms ??= new Map([...this.#rooms].map(([id, source]) => [id, this.#measure(source)]));
    return reaching([...this.#ofRooms.values()].flat(), distance, rule, area);
  }

  propsNear(rule: Rule, area: Patch): Footprint[] {
    return (rule.clearOfProps ?? []).flatMap(({ prop: id, distance }) => {
      const footprints = this.#ofProps.get(id) ?? this.#measure({ kind: propKind, id });
      this.#ofProps.set(id, footprints);
      return reaching(footprints, distance, rule, area);
    });
  }

  #measure(source: PlacedBy): Footprint[] {
    const fromWorld = matrixIn(this.root).invert();
    const standing = this.#contents.instancesOf(source);
    return standing.map(({ model, matrix }) => footprintOf(model.bounds, fromWorld.clone().multiply(matrix)));
  }

  /** Gives where it stood and where it stands. */
  #remeasure(known: Map<string, readonly Footprint[]>, source: PlacedBy): Footprint[] {
    const before = known.get(source.id) ?? [];
    const now = this.#measure(source);
    known.set(source.id, now);
    return [...before, ...now];
  }

  #followRooms(sources: readonly PlacedBy[]): void {
    for (const source of sources) this.#rooms.set(source.id, source);
    const known = this.#ofRooms;
    if (!known || sources.length === 0) return;
    const moved = sources.flatMap((source) => this.#remeasure(known, source));
    this.disturb(
      (rule, area) => rule.clearOfRooms !== undefined && reaching(moved, rule.clearOfRooms, rule, area).length > 0,
    );
  }

  #followProps(sources: readonly PlacedBy[]): void {
    if (sources.length === 0) return;
    const moved = new Map(sources.map((source) => [source.id, this.#remeasure(this.#ofProps, source)]));
    this.disturb(
      (rule, area) =>
        !!rule.clearOfProps?.some(({ prop, distance }) => reaching(moved.get(prop) ?? [], distance, rule, area).length),
    );
  }
}
