import { newId, type Transaction } from 'midplay';
import { roundPoint } from 'midplay/editor/shell';
import type { Brush, BrushStroke, Mode, Pointer } from 'midplay/editor/viewport';
import { MathUtils, Matrix4, type Ray, Vector3 } from 'three';
import { type Scatter, scatterKind } from '../../scatter/kind';
import { firstScatter } from './first-scatter';
import type { ScatterState } from './state';
import { ScatterStroke } from './stroke';
import { type SurfaceSort, Surfaces } from './surfaces';

/** A dab costs by the grid points that it covers, and reaches at most so many from its centre. */
const mostCells = 96;

export const sizeLimits = { min: 1, max: 192 };

/** The scatter that a stroke goes into. */
interface Target {
  readonly id: string;
  readonly scatter: Scatter;
  /** From its space to the scene's. */
  readonly matrix: Matrix4;
  prepare(tx: Transaction): void;
}

/** The brush that paints the selected scatter or, while none is selected, a new one. */
export class Painting implements Brush {
  readonly settings = { size: 8, strength: 1, falloff: 0.3, erases: false };
  /** What a new scatter will place. */
  prefabs: readonly string[] = [];
  readonly #mode: Mode;
  readonly #surfaces: Surfaces;
  #stroke: { readonly sort: SurfaceSort; readonly erases: boolean } | undefined;
  /** What the ring lies on. */
  #sort: SurfaceSort | undefined;
  /** The scatter that was begun since the brush was taken up, and so has only the parent that the brush gave it. */
  #begun: string | undefined;

  constructor(private readonly state: ScatterState) {
    this.#surfaces = new Surfaces(state.curves);
    this.#mode = state.curves.viewport.brush(this);
  }

  get isOn(): boolean {
    return this.state.curves.viewport.mode === this.#mode;
  }

  set isOn(isOn: boolean) {
    if (isOn !== this.isOn) this.state.curves.viewport.mode = isOn ? this.#mode : undefined;
  }

  get radius(): number {
    const { id, scatter, runtime, curves } = this.state;
    const matrix = id === undefined ? undefined : runtime.scatters.poses.matrixOf(id);
    if (!scatter || !matrix) return this.settings.size / 2;
    return this.#radiusFor(scatter, matrix.premultiply(curves.space.matrix));
  }

  get falloff(): number {
    return this.settings.falloff;
  }

  get color(): string {
    return (this.#stroke?.erases ?? this.#erases(this.state.curves.viewport.pointer)) ? '#ff7b8a' : '#7ee08a';
  }

  resize(factor: number): void {
    const size = Number((this.settings.size * factor).toPrecision(3));
    this.settings.size = MathUtils.clamp(size, sizeLimits.min, sizeLimits.max);
  }

  hint(): string {
    const { scatter } = this.state;
    if (!scatter && this.prefabs.length === 0) return 'Click a prefab to paint with. Shift-click more to mix them.';
    const keys = `Shift ${this.settings.erases ? 'paints' : 'erases'}, and [ and ] resize the brush.`;
    if (!scatter) return `Drag on the ground, a room or a prop to paint a new scatter. ${keys}`;
    return `Drag to ${this.settings.erases ? 'erase' : 'paint'} “${scatter.name || 'the scatter'}”. ${keys}`;
  }

  pointOn(ray: Ray): Vector3 | undefined {
    if (this.#stroke) return this.#surfaces.pointOn(this.#stroke.sort, ray);
    const hit = this.#surfaces.under(ray);
    this.#sort = hit?.sort;
    return hit?.point;
  }

  heightNear(x: number, y: number, z: number): number | undefined {
    const isOnGround = (this.#stroke?.sort ?? this.#sort) === 'ground';
    return isOnGround ? this.#surfaces.groundUnder(new Vector3(x, y, z))?.y : undefined;
  }

  begin(pointer: Pointer): BrushStroke | undefined {
    const { tool, curves } = this.state;
    const hit = this.#surfaces.under(pointer.ray);
    const erases = this.#erases(pointer);
    const refusal = this.#whyNot(erases) || (!hit && 'There is nothing to paint on there.');
    if (refusal) tool.notify(refusal);
    if (refusal || !hit) return undefined;

    const { sort, point } = hit;
    const target = this.#selected(pointer, erases) ?? this.#fresh(pointer, point, sort);
    const toWorld = curves.space.matrix.clone().multiply(target.matrix);
    const brush = { ...this.settings, radius: this.#radiusFor(target.scatter, toWorld) };
    const onEnd = (isKept: boolean) => {
      this.#stroke = undefined;
      if (!isKept || this.state.id === target.id) return;
      this.#begun = target.id;
      tool.selection.set([{ kind: scatterKind, id: target.id }]);
    };
    this.#stroke = { sort, erases };
    return new ScatterStroke({ ...target, tool, surfaces: this.#surfaces, sort, toWorld, brush, erases, onEnd });
  }

  end(): void {
    this.#stroke = undefined;
    this.#begun = undefined;
  }

  #erases(pointer: Pointer | undefined): boolean {
    return this.settings.erases !== !!pointer?.shiftKey;
  }

  #radiusFor({ cell }: Scatter, toWorld: Matrix4): number {
    const spacing = cell * toWorld.getMaxScaleOnAxis();
    // A smaller brush could pass between the grid points.
    return MathUtils.clamp(this.settings.size / 2, spacing, spacing * mostCells);
  }

  #whyNot(erases: boolean): string | false | undefined {
    const { tool, id, scatter } = this.state;
    if (id !== undefined && scatter) {
      if (tool.selection.isLocked({ kind: scatterKind, id })) return 'Unlock it first.';
      return !tool.mayChange(scatterKind, id) && 'This scatter can’t be changed.';
    }
    if (erases) return 'Select the scatter to erase first.';
    return tool.cannotAdd(scatterKind) ?? (this.prefabs.length === 0 && 'Click a prefab to paint with first.');
  }

  #selected(pointer: Pointer, erases: boolean): Target | undefined {
    const { id, scatter, runtime, curves, poses } = this.state;
    const matrix = id === undefined ? undefined : runtime.scatters.poses.matrixOf(id);
    if (id === undefined || !scatter || !matrix) return undefined;
    // As a curve does, it stays in a room only while all of it is there.
    const leaves = !erases && id === this.#begun && curves.parents.parentAt(pointer)?.parent.id !== scatter.parent?.id;
    const freed = leaves ? poses.selectable.withoutOwner(id) : undefined;
    return { id, scatter, matrix, prepare: (tx) => freed && tx.set(scatterKind, id, [], freed) };
  }

  #fresh(pointer: Pointer, point: Vector3, sort: SurfaceSort): Target {
    const { tool, curves, poses } = this.state;
    const id = newId();
    const name = `Scatter ${tool.document.ids(scatterKind).length + 1}`;
    const matrix = new Matrix4().makeTranslation(...roundPoint(curves.space.fromWorld(point), 2));
    const record = poses.placed({ name, ...firstScatter(this.prefabs, sort, curves) }, matrix, pointer);
    return { id, scatter: scatterKind.parse(record), matrix, prepare: (tx) => tx.set(scatterKind, id, [], record) };
  }
}
