import { createEmitter, defineFeature } from 'midplay';
import { type Prefab, propKind, usePlacements, type WorldInstance } from 'midplay/world';
import { type Box3, type Matrix4, type Object3D, Vector3, type Vector3Like } from 'three';
import type { Ground } from './ground';
import { curveKind } from './kind';
import { curvesLink } from './link';
import { scatterKind } from './scatter/kind';
import { stationAt } from './shape/station-at';
import { type CurvesChange, CurvesView } from './view';

export interface CurvesOptions {
  /** Where the props go. Records are in this object's space. */
  readonly scene: Object3D;
  /** By id. They come before those of `world`. They stay the game's, and are never changed or disposed. */
  readonly prefabs?: Readonly<Record<string, Object3D | Prefab>>;
  readonly ground?: Ground;
}

export interface CurvePoint {
  readonly position: Vector3;
  /** The unit direction of travel. */
  readonly tangent: Vector3;
  /** How far along the curve it is, in world units. */
  readonly distance: number;
}

/** The record that placed an instance: a curve's rule, or a prop. */
export type InstanceSource =
  | { readonly kind: 'curves'; readonly id: string; readonly rule: string }
  | { readonly kind: 'props'; readonly id: string; readonly rule?: undefined };

export interface PlacedInstance {
  readonly source: InstanceSource;
  readonly prefab: string;
  readonly matrix: Matrix4;
  /** The prefab's box around its pivot. With `matrix` it makes a turned box. */
  readonly bounds: Box3;
}

/** What a game can ask. A curve that is missing or has no length gives 0 or undefined. */
export interface Curves {
  length(curveId: string): number;
  /** The distance wraps round a closed curve, and stops at the ends of an open one. */
  pointAt(curveId: string, distance: number): CurvePoint | undefined;
  nearestPoint(curveId: string, point: Vector3Like): CurvePoint | undefined;
  /** What curves and single props have in the level as of the last update: everything, or what the given ones placed. */
  instances(of?: Partial<CurvesChange>): PlacedInstance[];
  /** What one painted scatter has in the level, or all of them. */
  painted(scatterId?: string): WorldInstance[];
  /** Runs inside `midplay.update`, after instances change. Returns what stops it. */
  on(event: 'change', listener: (change: CurvesChange) => void): () => void;
  /** Adds or replaces a prefab. What uses it is placed again in the next update. */
  registerPrefab(id: string, object: Object3D | Prefab): void;
  /** Says that the ground has changed, with a new function or the same one. */
  setGround(ground: Ground | undefined): void;
}

function asPlacedInstance({ source: { id, part }, ...instance }: WorldInstance): PlacedInstance {
  return { ...instance, source: part === undefined ? { kind: 'props', id } : { kind: 'curves', id, rule: part } };
}

/** Places the rules of the level's curves, and its props, in a three.js scene. */
export const curves = /* @__PURE__ */ defineFeature('curves', (context, options: CurvesOptions): Curves => {
  const placements = usePlacements(context, options);
  const view = new CurvesView(context, placements);
  const events = createEmitter<{ change: CurvesChange }>();
  view.setGround(options.ground);
  placements.flush();
  view.update();
  view.roads.report();
  context.onUpdate(() => {
    const change = view.update();
    view.roads.report();
    if (change) events.emit('change', change);
  });
  curvesLink.share(context, view);

  function pointAt(id: string, wanted: number): CurvePoint | undefined {
    const found = stationAt(view.trackOf(id), id, wanted);
    if (!found) return undefined;
    const { x, y, z, dx, dy, dz } = found.frame;
    const { distance } = found;
    return { position: new Vector3(x, y, z), tangent: new Vector3(dx, dy, dz), distance };
  }

  return {
    length: (id) => view.trackOf(id)?.length ?? 0,
    pointAt,
    nearestPoint: (id, point) => pointAt(id, view.trackOf(id)?.nearest(point) ?? 0),
    instances(of) {
      const { placements: ofProps } = view.props;
      const curves = of ? (of.curves ?? []) : [...view.curves.keys()];
      const props = of
        ? (of.props ?? []).flatMap((id) => ofProps.instances({ kind: propKind, id }))
        : ofProps.instances({ kind: propKind });
      return [...curves.flatMap((id) => placements.instances({ kind: curveKind, id })), ...props].map(asPlacedInstance);
    },
    painted: (id) => placements.instances({ kind: scatterKind, id }),
    on: events.on,
    registerPrefab: placements.prefabs.register,
    setGround: (ground) => view.setGround(ground),
  };
});
