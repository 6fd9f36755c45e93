import { createEmitter, defineFeature } from 'midplay';
import { type SpritePrefab, type SpritesOptions, useSprites } from 'midplay/world/pixi';
import { Point, type PointData } from 'pixi.js';
import { stationAt } from '../shape/station-at';
import { stageCurvesLink } from './link';
import type { PlacedSprite } from './rows';
import { StageCurves } from './view';

/** A place on a curve, in the stage's pixels. */
export interface CurvePoint {
  readonly position: Point;
  /** The unit direction of travel. */
  readonly tangent: Point;
  /** The same in radians, for a container's `rotation`. */
  readonly rotation: number;
  /** How far along the curve it is. */
  readonly distance: number;
}

/** What a PixiJS game can ask, in the stage's pixels. A curve that is missing or has no length gives 0 or undefined. */
export interface Curves {
  length(curveId: string): number;
  /** The distance wraps round a closed curve, and stops at the ends of an open one. */
  pointAt(curveId: string, distance: number): CurvePoint | undefined;
  nearestPoint(curveId: string, point: PointData): CurvePoint | undefined;
  /** What curves have placed as of the last update: everything, or what the given ones did. */
  instances(of?: { readonly curves: readonly string[] }): PlacedSprite[];
  /** Runs inside `midplay.update`, with the ids of the curves whose shape or sprites changed. Returns what stops it. */
  on(event: 'change', listener: (change: { readonly curves: readonly string[] }) => void): () => void;
  /** Adds or replaces a prefab. What uses it is placed again in the next update. */
  registerPrefab(id: string, prefab: SpritePrefab): void;
}

/** Lays the level's curves on a PixiJS stage, as seen from above: as paths to follow, and their rules as rows of sprites. */
export const curves = /* @__PURE__ */ defineFeature('curves', (context, options: SpritesOptions): Curves => {
  const sprites = useSprites(context, 'curves', options);
  const unit = sprites.pixelsPerUnit;
  const view = new StageCurves(context, sprites);
  const events = createEmitter<{ change: { readonly curves: readonly string[] } }>();
  view.update();
  context.onUpdate(() => {
    const changed = view.update();
    if (changed) events.emit('change', { curves: changed });
  });
  stageCurvesLink.share(context, view);

  function pointAt(id: string, units: number): CurvePoint | undefined {
    const found = stationAt(view.trackOf(id), id, units);
    if (!found) return undefined;
    const { x, z, dx, dz } = found.frame;
    const position = new Point(x * unit, z * unit);
    return { position, tangent: new Point(dx, dz), rotation: Math.atan2(dz, dx), distance: found.distance * unit };
  }

  return {
    length: (id) => (view.trackOf(id)?.length ?? 0) * unit,
    pointAt: (id, distance) => pointAt(id, distance / unit),
    nearestPoint: (id, { x, y }) => pointAt(id, view.trackOf(id)?.nearest({ x: x / unit, y: 0, z: y / unit }) ?? 0),
    instances: (of) => view.instancesOf(of?.curves),
    on: events.on,
    registerPrefab: sprites.prefabs.register,
  };
});
