import type { Kind } from 'midplay';
import { isEqual } from 'midplay/json';
import type { Ground } from './ground';
import { type Curve, curveKind, type Knot } from './kind';
import { Followers } from './roads/followers';
import { ends, indexOfEnd, junctionAt } from './roads/junctions';
import { Snapping } from './roads/snapping';
import type { Affine } from './shape/transform';

/** Reads curves as they stand in the level, with their ends snapped. A renderer's own says how they are carried there. */
export abstract class SnappedCurves {
  abstract readonly poses: { ancestorsOf(id: string): readonly { readonly kind: Kind; readonly id: string }[] };
  protected readonly followers = new Followers();
  readonly #snapped = new WeakMap<Curve, { readonly ends: readonly (Knot | undefined)[]; readonly curve: Curve }>();

  /** With its ends where they are stored. */
  protected abstract unsnapped(id: string): Curve | undefined;

  /** What takes a point of the level to the space that a curve's knots are stored in, unless that is the same. */
  abstract toStored(id: string): Affine | undefined;

  /** What the heights of a curve's knots count from, if it follows a terrain. */
  baseOf(_terrain: Pick<Curve['terrain'], 'follow' | 'aboveWater'>): Ground | undefined {
    return undefined;
  }

  /** It stays the same object until the curve changes, or what it is inside, stands on or is snapped to does. */
  get(id: string): Curve | undefined {
    const free = this.unsnapped(id);
    if (!free || !ends.some((end) => junctionAt(free, end))) return free;
    const snapping = this.#snapping();
    const snapped = ends.map((end) => snapping.knotAt({ id, end }));
    const known = this.#snapped.get(free);
    if (known && isEqual(known.ends, snapped)) return known.curve;
    const knots = [...free.knots];
    ends.forEach((end, index) => {
      const knot = snapped[index];
      if (knot) knots[indexOfEnd(free, end)] = knot;
    });
    const curve = { ...free, knots };
    this.#snapped.set(free, { ends: snapped, curve });
    return curve;
  }

  /** The curves with an end that is snapped to this one, as of the last update. */
  followersOf(id: string): string[] {
    return this.followers.of(id);
  }

  /** The other records that decide its shape. */
  dependenciesOf(id: string): { readonly kind: Kind; readonly id: string }[] {
    const targets = this.followers.targetsOf(id).map((target) => ({ kind: curveKind, id: target }));
    return [...this.poses.ancestorsOf(id), ...targets];
  }

  /** Why an end of it doesn't follow what it is snapped to, if one doesn't. */
  faultOf(id: string): string | undefined {
    const snapping = this.#snapping();
    return ends.map((end) => snapping.faultOf({ id, end })).find(Boolean);
  }

  #snapping(): Snapping {
    return new Snapping((id) => this.unsnapped(id));
  }
}
