import type { Transaction, Vec3 } from 'midplay';
import type { Item, ToolContext } from 'midplay/editor/shell';
import type { DotLook, Stroke } from 'midplay/editor/viewport';
import { type Curve, curveKind, type Knot, type Rule, rulesOf, type Shape } from '../kind';
import type { Placement } from '../placement/placer';
import type { Track } from '../shape/track';
import type { Affine } from '../shape/transform';
import type { SnappedCurves } from '../snapped';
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

/** Either viewport's. The shared parts only hand it back, so each renderer's methods take their own. */
export interface Pointer {
  readonly x: number;
  readonly y: number;
  readonly shiftKey: boolean;
}

export interface Mode {
  hint(): string;
  click(pointer: Pointer): void;
}

/** Draws over the game, with points in the level's space. */
export interface CurvePen {
  line(points: readonly Vec3[], stroke?: Stroke): void;
  dot(at: Vec3, dot?: DotLook): void;
  text(at: Vec3, text: string): void;
}

/** What a click would make of a curve that is being drawn, and the curve that its new end would be snapped to. */
export interface Step extends Shape {
  readonly target?: string;
  /** Whether the drawing ends with it. */
  readonly isLast?: boolean;
}

/** What a new curve would join. */
export interface Holder {
  readonly parent: Item;
  readonly toStored: Affine;
}

/** What both renderers' features tell the tool. */
export interface EditedCurves {
  readonly framed: SnappedCurves;
  trackOf(curveId: string): Track | undefined;
  placementOf(curveId: string, ruleId: string): Placement | undefined;
}

/** What the parts of the curves tool share in 3D and in 2D: the editor, the running feature, and what is being worked on. */
export abstract class CurveEditing {
  abstract readonly runtime: EditedCurves;
  abstract readonly viewport: { mode: Mode | undefined; readonly pointer: Pointer | undefined };
  abstract readonly prefabs: { readonly ids: readonly string[]; nameOf(id: string): string };
  /** What to do first in drawing a curve. */
  abstract readonly drawingAdvice: string;
  /** The rule that the panel shows, if the selected curve has it. */
  chosenRule = '';

  constructor(readonly tool: ToolContext) {}

  /** Runs in every frame while the tool is active. */
  abstract draw(paint: (pen: CurvePen) => void): void;
  /** Where a point of the level is, in the units of `Pointer`, unless it is behind the camera. */
  abstract project(point: Vec3): [x: number, y: number] | undefined;
  /** The point of a curve's line that the pointer is on: where it shows, and where the curve itself has it. */
  abstract pointOnLine(id: string, pointer: Pointer): { readonly shown: Vec3; readonly own: Vec3 } | undefined;
  /** A curve with one more knot where the pointer is, unless there is no ground there. */
  abstract stepTo(curve: Curve, end: 'start' | 'end', pointer: Pointer, id: string | undefined): Step | undefined;
  abstract holderAt(pointer: Pointer): Holder | undefined;
  /** The instance of the selected curve that the pointer is on. */
  abstract instanceUnder(pointer: Pointer): { readonly ruleId: string; readonly index: number } | undefined;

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

  reshape(label: string, change: (curve: Curve) => readonly Knot[]): void {
    const { id, curve } = this;
    if (id !== undefined && curve) this.tool.edit(label, (tx) => this.writeKnots(tx, id, change(curve)));
  }
}
