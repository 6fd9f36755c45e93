import type { Document, FeatureContext, Vec3 } from 'midplay';
import { type Poses, usePoses } from 'midplay/world';
import { Matrix4, type Object3D, Vector3 } from 'three';
import { type Curve, curveKind, type Knot, type Shape } from './kind';

/** Moves, turns and scales the whole curve, handles too. */
export function transformed({ knots }: Pick<Shape, 'knots'>, matrix: Matrix4): Knot[] {
  const turn = matrix.clone().setPosition(0, 0, 0);
  function apply(xyz: Vec3, by: Matrix4): Vec3 {
    const { x, y, z } = new Vector3(...xyz).applyMatrix4(by);
    // Adding 0 turns -0 into the 0 that a file would give back.
    return [x + 0, y + 0, z + 0];
  }
  return knots.map((knot) => ({
    ...knot,
    position: apply(knot.position, matrix),
    in: apply(knot.in, turn),
    out: apply(knot.out, turn),
  }));
}

const identity = /* @__PURE__ */ new Matrix4();

/** Reads curves with their knots in the scene's space, which is where all but the file has them. */
export class FramedCurves {
  readonly #known = new WeakMap<Curve, { readonly frame: Matrix4; readonly curve: Curve }>();

  readonly poses: Poses<Curve>;
  private readonly document: Document;

  /** `onChange` hears the curves for which `get` may now give something else. */
  constructor(context: FeatureContext, root: Object3D, onChange: (ids: Iterable<string>) => void) {
    this.document = context.document;
    this.poses = usePoses(context, curveKind, { root, show: onChange });
  }

  /** What its stored knots are relative to, unless that is the scene. */
  frameOf(id: string): Matrix4 | undefined {
    const frame = this.poses.matrixOf(id);
    return frame?.equals(identity) ? undefined : frame;
  }

  /** It stays the same object until the curve changes, or what it is inside moves. */
  get(id: string): Curve | undefined {
    const record = this.document.get(curveKind, id);
    const frame = record && this.frameOf(id);
    if (!record || !frame) return record;
    const known = this.#known.get(record);
    if (known?.frame.equals(frame)) return known.curve;
    const curve = { ...record, knots: transformed(record, frame) };
    this.#known.set(record, { frame, curve });
    return curve;
  }
}
