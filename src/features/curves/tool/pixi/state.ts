import type { Vec3 } from 'midplay';
import { roundPoint, type ToolContext } from 'midplay/editor/shell';
import { type Pen, type Pointer, useViewport2d, type Vec2 } from 'midplay/editor/viewport-2d';
import { editFlatPoses } from 'midplay/world/tool/pixi';
import type { Container } from 'pixi.js';
import type { Curve, Shape } from '../../kind';
import type { StageCurves } from '../../pixi/view';
import { lerp } from '../../shape/triples';
import { CurveEditing, type CurvePen, type Step } from '../editing';
import { extended } from '../shaping/knots';
import { lineReach } from '../shaping/paint-points';
import { pointsAlong } from '../shaping/points';

/** The curves tool's state on a PixiJS stage. */
export class StageCurveEditing extends CurveEditing {
  readonly viewport;
  readonly poses;
  readonly prefabs;
  /** In the stage's pixels. */
  readonly unit: number;
  readonly drawingAdvice = 'Click to add knots. Shift-click makes a sharp corner.';
  readonly #lines = new WeakMap<Shape, readonly Vec3[]>();

  constructor(
    tool: ToolContext,
    readonly runtime: StageCurves,
  ) {
    super(tool);
    const { root, prefabs, pixelsPerUnit } = runtime.sprites;
    this.viewport = useViewport2d(tool, root);
    this.poses = editFlatPoses(tool, runtime.framed.poses, pixelsPerUnit);
    this.prefabs = prefabs;
    this.unit = pixelsPerUnit;
  }

  readonly onStage = ([x, , z]: Vec3): Vec2 => [x * this.unit, z * this.unit];

  /** A curve as short steps, in the level's space. */
  lineOf(id: string): readonly Vec3[] {
    const curve = this.runtime.framed.get(id);
    if (!curve) return [];
    const line = this.#lines.get(curve) ?? pointsAlong(curve);
    this.#lines.set(curve, line);
    return line;
  }

  penOf(pen: Pen): CurvePen {
    return {
      line: (points, stroke) => pen.line(points.map(this.onStage), stroke),
      dot: (at, dot) => pen.dot(this.onStage(at), dot),
      text: (at, text) => pen.text(this.onStage(at), text),
    };
  }

  draw(paint: (pen: CurvePen) => void): void {
    this.viewport.draw((pen) => paint(this.penOf(pen)));
  }

  project(point: Vec3): [x: number, y: number] {
    return this.viewport.project(this.onStage(point));
  }

  pointOnLine(id: string, { point }: Pointer) {
    const x = point[0] / this.unit;
    const z = point[1] / this.unit;
    let least = (lineReach * this.viewport.pixelSize) / this.unit;
    let own: Vec3 | undefined;
    this.lineOf(id).forEach((to, index, line) => {
      const from = line[index - 1] ?? to;
      const runX = to[0] - from[0];
      const runZ = to[2] - from[2];
      const share = ((x - from[0]) * runX + (z - from[2]) * runZ) / (runX * runX + runZ * runZ || 1);
      const nearest = lerp(from, to, Math.min(Math.max(share, 0), 1));
      const gap = Math.hypot(nearest[0] - x, nearest[2] - z);
      if (gap > least) return;
      least = gap;
      own = nearest;
    });
    return own && { own, shown: own };
  }

  /** The new knot is as high as the end that it carries on. */
  stepTo(curve: Curve, end: 'start' | 'end', { point, shiftKey }: Pointer): Step {
    const [x, y] = this.viewport.snapped(point);
    const height = curve.knots.at(end === 'end' ? -1 : 0)?.position[1] ?? 0;
    const position = roundPoint([x / this.unit, height, y / this.unit]);
    return { closed: false, knots: extended(curve, end, position, shiftKey ? 'free' : 'auto') };
  }

  holderAt(): undefined {
    return undefined;
  }

  instanceUnder(pointer: Pointer) {
    return this.spriteUnder(pointer, (id) => id === this.id);
  }

  /** The topmost sprite of some curves that is drawn under the pointer. */
  spriteUnder(pointer: Pointer, accepts: (id: string) => boolean) {
    const { sprites, rows } = this.runtime;
    const isOpen = (object: Container) => object.parent !== sprites.root || accepts(rows.sourceOf(object)?.id ?? '');
    const object = this.viewport.drawnAt(pointer, sprites.root, isOpen);
    let copy: Container | null | undefined = object;
    while (copy?.parent && copy.parent.parent !== sprites.root) copy = copy.parent;
    const { id, part: ruleId } = (copy?.parent && rows.sourceOf(copy.parent)) ?? {};
    if (!copy?.parent || id === undefined || ruleId === undefined) return undefined;
    const piece = rows.rowOf(id, ruleId)?.pieces[copy.parent.getChildIndex(copy)];
    return piece && { id, ruleId, index: piece.index, object };
  }
}
