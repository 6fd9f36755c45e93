import type { Vec3 } from 'midplay';
import { type Item, roundPoint, type ToolContext } from 'midplay/editor/shell';
import { type Pointer, Space, snapLevel, useViewport } from 'midplay/editor/viewport';
import { editParents } from 'midplay/world/tool';
import { Ray, Vector3 } from 'three';
import { type Curve, curveKind, type Knot, type Rule, type Shape } from '../kind';
import type { CurvesRuntime } from '../link';
import { offGround, ontoGround } from '../roads/riding';
import { scatterKind } from '../scatter/kind';
import { tuple } from '../shape/vectors';
import { CurveEditing, type CurvePen, type Holder, type Step } from './editing';
import { isRoad, snapEnd } from './roads/snap-end';
import { extended } from './shaping/knots';
import { lineUnder } from './shaping/outline';

const isContinuous = (rule: Rule | undefined) => rule?.mode === 'fit' || rule?.mode === 'bend';

/** How near the terrain a point must be to count as on it. */
const groundReach = 0.25;

/** The curves tool's state in a three.js scene. */
export class CurvesToolState extends CurveEditing {
  readonly viewport;
  readonly space;
  readonly parents;
  readonly prefabs;
  readonly drawingAdvice =
    'Click the ground to add knots, or another curve to snap to it. Shift-click makes a sharp corner.';

  constructor(
    tool: ToolContext,
    readonly runtime: CurvesRuntime,
  ) {
    super(tool);
    this.viewport = useViewport(tool);
    this.space = new Space(runtime.placements.root);
    this.parents = editParents(tool, runtime.framed.poses);
    this.prefabs = runtime.placements.prefabs;
    this.space.expectUpright(tool, this.viewport, 'curves');
  }

  draw(paint: (pen: CurvePen) => void): void {
    this.viewport.draw((pen) => paint(this.space.pen(pen)));
  }

  project(point: Vec3): [x: number, y: number] | undefined {
    return this.viewport.project(this.space.toWorld(point));
  }

  pointOnLine(id: string, { ray }: Pointer) {
    const point = lineUnder(this, id, ray);
    return point && { shown: tuple(point.shown), own: tuple(point.own) };
  }

  stepTo(curve: Curve, end: 'start' | 'end', pointer: Pointer, id: string | undefined): Step | undefined {
    const position = this.groundAt(pointer);
    if (!position) return undefined;
    const place = this.#aboveBase(curve, position);
    const knots = this.overLand(curve, (own) => extended(own, end, place, pointer.shiftKey ? 'free' : 'auto'));
    const snapped = snapEnd(this, { ...curve, knots }, end === 'end' ? knots.length - 1 : 0, id);
    return { closed: false, knots, ...snapped, isLast: snapped?.target !== undefined && isRoad(curve) };
  }

  holderAt(pointer: Pointer): Holder | undefined {
    const found = this.parents.parentAt(pointer);
    return found && { parent: found.parent, toStored: found.matrix.clone().invert() };
  }

  instanceUnder({ ray }: Pointer) {
    const hit = this.runtime.placements.pick(ray, { accepts: ({ kind, id }) => kind === curveKind && id === this.id });
    return hit?.source.part === undefined ? undefined : { ruleId: hit.source.part, index: hit.index };
  }

  /** Changes a shape as if the terrain were flat, if it follows that. So a knot that slides keeps its height above it. */
  overLand(curve: Curve, change: (shape: Shape) => readonly Knot[]): readonly Knot[] {
    const { closed } = curve;
    const base = this.runtime.framed.baseOf(curve.terrain);
    if (!base) return change(curve);
    return ontoGround({ closed, knots: change({ closed, knots: offGround(curve, base) }) }, base);
  }

  /** A knot passes through a scatter, or a road drawn through a forest would run along its treetops. */
  readonly bearsKnots = ({ kind, id, part = '' }: Item): boolean =>
    kind === curveKind
      ? id !== this.id && isContinuous(this.tool.document.get(curveKind, id)?.rules[part])
      : kind !== scatterKind;

  /** Whether a curve starts on something that is placed, such as a room's floor, and not on the game's ground. */
  standsOnPlaced({ knots: [first] }: Curve): boolean {
    if (!first) return false;
    const [x, y, z] = first.position;
    const plumb = new Ray(new Vector3(x, y + 0.05, z), new Vector3(0, -1, 0)).applyMatrix4(this.space.matrix);
    const hit = this.runtime.placements.pick(plumb, { accepts: this.bearsKnots, isSolid: true });
    return !!hit && this.space.fromWorld(hit.point)[1] > y - 0.05;
  }

  /** Where the pointer is on whatever is drawn, and on the grid while snapping. */
  groundAt({ ray }: Pointer): Vec3 | undefined {
    const { viewport, space } = this;
    const point = viewport.groundAt(ray, this.bearsKnots);
    // Near the horizon, a pixel is a mile.
    if (!point || point.distanceTo(ray.origin) > 1e4) return undefined;
    if (viewport.isSnapping) snapLevel(point, viewport.snap.grid, viewport.up);
    return roundPoint(space.fromWorld(point), 3);
  }

  /** A click on the ground means the land as it lies, though a road may have cut or filled it there. */
  #aboveBase({ terrain }: Curve, [x, y, z]: Vec3): Vec3 {
    const { framed } = this.runtime;
    const base = framed.baseOf(terrain);
    const isOnGround = Math.abs(y - (framed.terrain?.heightAt(x, z) ?? Infinity)) < groundReach;
    return [x, base && isOnGround ? 0 : y - (base?.(x, z) ?? 0), z];
  }
}
