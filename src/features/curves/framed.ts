import type { Document, FeatureContext } from 'midplay';
import { isEqual } from 'midplay/json';
import { type Land, type LandChange, type Surface, useLand } from 'midplay/land';
import { type Poses, usePoses } from 'midplay/world';
import { Matrix4, type Object3D } from 'three';
import type { Ground } from './ground';
import { type Curve, curveKind, type Knot } from './kind';
import { ontoGround } from './roads/riding';
import { transformed } from './shape/transform';
import { SnappedCurves } from './snapped';

const identity = /* @__PURE__ */ new Matrix4();

/**
 * Reads curves with their knots in the scene's space, which is where all but the file has them: carried by their
 * parents, then raised by the terrain that they follow, and then with their ends snapped.
 */
export class FramedCurves extends SnappedCurves {
  readonly poses: Poses<Curve>;
  readonly #document: Document;
  readonly #land: Land;
  /** Those that follow the terrain, as of the last update. */
  readonly #riders = new Set<string>();
  readonly #carried = new WeakMap<Curve, { readonly frame: Matrix4; readonly curve: Curve }>();
  readonly #raised = new WeakMap<Curve, { readonly landVersion: number; readonly curve: Curve }>();
  #landVersion = 0;

  /** `onChange` hears the curves for which `get` may now give something else. */
  constructor(
    context: FeatureContext,
    private readonly root: Object3D,
    onChange: (ids: Iterable<string>) => void,
  ) {
    super();
    this.#document = context.document;
    this.#land = useLand(context, (change) => {
      const ids = this.#followLand(change);
      if (ids.length === 0) return;
      onChange(this.followers.including(ids));
      context.requestFrame();
    });
    const show = (ids: ReadonlySet<string>) => {
      for (const id of ids) {
        const record = context.document.get(curveKind, id);
        this.followers.note(id, record);
        this.#riders[record?.terrain.follow ? 'add' : 'delete'](id);
      }
      onChange(this.followers.including(ids));
    };
    this.poses = usePoses(context, curveKind, { root, show });
  }

  get terrain(): Surface | undefined {
    return this.#land.source?.surfaceIn(this.root);
  }

  /** What the heights of a curve's knots count from, if it follows the terrain. */
  override baseOf({ follow, aboveWater }: Pick<Curve['terrain'], 'follow' | 'aboveWater'>): Ground | undefined {
    if (!follow) return undefined;
    const { terrain } = this;
    const least = (terrain?.waterLevel ?? -Infinity) + (aboveWater ?? -Infinity);
    return (x, z) => {
      const height = terrain?.naturalHeightAt(x, z);
      return height === undefined ? undefined : Math.max(height, least);
    };
  }

  toStored(id: string): Matrix4 | undefined {
    return this.frameOf(id)?.invert();
  }

  /** What its stored knots are relative to, unless that is the scene. */
  frameOf(id: string): Matrix4 | undefined {
    const frame = this.poses.matrixOf(id);
    return frame?.equals(identity) ? undefined : frame;
  }

  protected unsnapped(id: string): Curve | undefined {
    const carried = this.#carry(id);
    const base = carried && this.baseOf(carried.terrain);
    if (!base) return carried;
    const known = this.#raised.get(carried);
    if (known?.landVersion === this.#landVersion) return known.curve;
    const knots = ontoGround(carried, base);
    const curve = known && isEqual(known.curve.knots, knots) ? known.curve : { ...carried, knots };
    this.#raised.set(carried, { landVersion: this.#landVersion, curve });
    return curve;
  }

  #carry(id: string): Curve | undefined {
    const record = this.#document.get(curveKind, id);
    const frame = record && this.frameOf(id);
    if (!record || !frame) return record;
    const known = this.#carried.get(record);
    if (known?.frame.equals(frame)) return known.curve;
    const curve = { ...record, knots: transformed(record, frame) };
    this.#carried.set(record, { frame, curve });
    return curve;
  }

  /** Returns the curves that the change has raised or lowered. */
  #followLand(change: LandChange): string[] {
    if (change.what !== 'natural') return [];
    this.#landVersion++;
    const patches = this.#land.source?.patchesIn(this.root, change);
    const isReached = ({ position: [x, , z] }: Knot) =>
      patches?.some(({ minX, maxX, minZ, maxZ }) => x >= minX && x <= maxX && z >= minZ && z <= maxZ) ?? true;
    return [...this.#riders].filter((id) => this.#carry(id)?.knots.some(isReached));
  }
}
