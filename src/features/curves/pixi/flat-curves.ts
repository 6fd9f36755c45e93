import type { Document, FeatureContext, Vec3 } from 'midplay';
import { isEqual } from 'midplay/json';
import { type FlatPoses, useFlatPoses } from 'midplay/world/pixi';
import { type Curve, curveKind } from '../kind';
import { Track } from '../shape/track';
import { type Affine, onLevel, transformed } from '../shape/transform';
import { SnappedCurves } from '../snapped';

const level = ([x, , z]: Vec3): Vec3 => [x, 0, z];

/** Reads curves with their knots in the level's units, carried by their parents. */
export class FlatCurves extends SnappedCurves {
  readonly poses: FlatPoses<Curve>;
  readonly #document: Document;
  readonly #carried = new WeakMap<Curve, { readonly frame: Affine; readonly curve: Curve }>();
  readonly #paths = new WeakMap<Curve, Track | undefined>();

  /** `onChange` hears the curves for which `get` may now give something else. */
  constructor(context: FeatureContext, onChange: (ids: Iterable<string>) => void) {
    super();
    this.#document = context.document;
    this.poses = useFlatPoses(context, curveKind, (ids) => {
      for (const id of ids) this.followers.note(id, context.document.get(curveKind, id));
      onChange(this.followers.including(ids));
    });
  }

  /** A curve with no heights, so that what follows it keeps its speed on screen. */
  pathOf(id: string): Track | undefined {
    const curve = this.get(id);
    if (!curve || this.#paths.has(curve)) return curve && this.#paths.get(curve);
    const knots = curve.knots.map((knot) => ({
      ...knot,
      position: level(knot.position),
      in: level(knot.in),
      out: level(knot.out),
    }));
    this.#paths.set(curve, Track.of({ knots, closed: curve.closed }));
    return this.#paths.get(curve);
  }

  toStored(id: string): Affine | undefined {
    const stand = this.#standOf(id);
    return stand && onLevel(stand.matrix.invert(), -stand.height);
  }

  protected unsnapped(id: string): Curve | undefined {
    const record = this.#document.get(curveKind, id);
    const stand = this.#standOf(id);
    if (!record || !stand) return record;
    const frame = onLevel(stand.matrix, stand.height);
    const known = this.#carried.get(record);
    if (known && isEqual(known.frame, frame)) return known.curve;
    const curve = { ...record, knots: transformed(record, frame) };
    this.#carried.set(record, { frame, curve });
    return curve;
  }

  /** Only a curve that has been put inside something has a pose. */
  #standOf(id: string) {
    const { position, rotation, scale, shear, parent } = this.#document.get(curveKind, id) ?? {};
    return (position ?? rotation ?? scale ?? shear ?? parent) && this.poses.standOf(id);
  }
}
