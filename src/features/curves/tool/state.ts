import type { Transaction, Vec3 } from 'midplay';
import { type Item, roundPoint, type ToolContext } from 'midplay/editor/shell';
import { type Pointer, Space, snapLevel, useViewport } from 'midplay/editor/viewport';
import { editParents } from 'midplay/world/tool';
import { Ray, Vector3 } from 'three';
import { type Curve, curveKind, type Knot, type Rule, rulesOf, type Shape } from '../kind';
import type { CurvesRuntime } from '../link';
import { offGround, ontoGround } from '../roads/riding';
import { scatterKind } from '../scatter/kind';
import { keepJunctions } from './roads/keep-junctions';
import type { Handle } from './shaping/knots';
import { type Footing, footingOf, storeKnots } from './shaping/store-knots';

/** A knot, or one of its handles. */
export interface CurvePoint {
  readonly index: number;
  readonly handle?: Handle;
}

export const itemOf = (id: string, point?: CurvePoint): Item => ({
  kind: curveKind,
  id,
  ...(point && { part: point.handle ? `${point.index}.${point.handle}` : `${point.index}` }),
});

export function pointOf(part: string): CurvePoint {
  const [index, handle] = part.split('.');
  return { index: Number(index), ...((handle === 'in' || handle === 'out') && { handle }) };
}

const colors = ['#ff7b8a', '#ffb454', '#f4e26a', '#7ee08a', '#5fe0e6', '#7fb0ff', '#c79bff', '#ff9de0'];

/** A knot and its handles have one colour, in the world and in the panel. */
export const colorOf = (index: number): string => colors[index % colors.length] ?? '';

const isContinuous = (rule: Rule | undefined) => rule?.mode === 'fit' || rule?.mode === 'bend';

/** What the parts of the curves tool share: the editor, the running feature, and what is being worked on. */
export class CurvesToolState {
  readonly viewport;
  readonly space;
  readonly parents;
  /** The rule that the panel shows, if the selected curve has it. */
  chosenRule = '';

  constructor(
    readonly tool: ToolContext,
    readonly runtime: CurvesRuntime,
  ) {
    this.viewport = useViewport(tool);
    this.space = new Space(runtime.placements.root);
    this.parents = editParents(tool, runtime.framed.poses);
    this.space.expectUpright(tool, this.viewport, 'curves');
  }

  /** The curve that was selected last, whole or in part. */
  get id(): string | undefined {
    return this.tool.selection.items.findLast(({ kind }) => kind === curveKind)?.id;
  }

  get curve(): Curve | undefined {
    return this.id === undefined ? undefined : this.runtime.framed.get(this.id);
  }

  /** Its point that was selected last. */
  get point(): CurvePoint | undefined {
    const part = this.tool.selection.items.findLast(({ kind }) => kind === curveKind)?.part;
    return part === undefined ? undefined : pointOf(part);
  }

  get ruleId(): string | undefined {
    const ids = this.curve ? rulesOf(this.curve).map(([id]) => id) : [];
    return ids.includes(this.chosenRule) ? this.chosenRule : ids[0];
  }

  get rule(): Rule | undefined {
    return this.ruleId === undefined ? undefined : this.curve?.rules[this.ruleId];
  }

  /** Why the curve's shape can't be changed now, if it can't. */
  readonly cannotShape = (): string | false =>
    this.id === undefined
      ? 'Select a curve first.'
      : this.tool.selection.isLocked(itemOf(this.id)) && 'Unlock it first.';

  /** Takes knots of the scene's space. `changes` is what else of the curve this edit changes. */
  writeKnots(tx: Transaction, id: string, knots: readonly Knot[], changes: Partial<Footing> = {}): void {
    const { framed } = this.runtime;
    const before = framed.get(id);
    const footing = { ...footingOf(framed, id), ...changes };
    storeKnots(tx, id, knots, footing);
    const isRenumbered = knots.length !== before?.knots.length || footing.closed !== before.closed;
    if (isRenumbered) keepJunctions(this, tx, id, { knots, closed: footing.closed });
  }

  /** Changes a shape as if the terrain were flat, if it follows that. So a knot that slides keeps its height above it. */
  overLand(curve: Curve, change: (shape: Shape) => readonly Knot[]): readonly Knot[] {
    const { closed } = curve;
    const base = this.runtime.framed.baseOf(curve.terrain);
    if (!base) return change(curve);
    return ontoGround({ closed, knots: change({ closed, knots: offGround(curve, base) }) }, base);
  }

  reshape(label: string, change: (curve: Curve) => readonly Knot[]): void {
    const { id, curve } = this;
    if (id !== undefined && curve) this.tool.edit(label, (tx) => this.writeKnots(tx, id, change(curve)));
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
}
