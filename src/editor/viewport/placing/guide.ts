import { Box3, Quaternion, Vector3 } from 'three';
import type { Bodies, Posed } from '../bodies';
import { snapLevel } from '../camera/up';
import type { GameView } from '../game-view';
import type { Surfaces } from '../surfaces';
import type { Pen } from '../types';
import type { Placed } from './carry';
import { snapToFaces } from './face-snap';
import { hullOf, leastBy, spanOf } from './hull';

export const guidances = ['none', 'surface', 'tilt', 'vertex', 'face'] as const;
/** What a move keeps to, besides the grid. */
export type Guidance = (typeof guidances)[number];

/** In CSS pixels: how near a vertex must be to the pointer, and a face to another. */
const reach = { vertex: 28, face: 14 };
/** Where to look for vertices, in CSS pixels from the pointer. A corner is often aimed at from just outside it. */
const probes = [
  { x: 0, y: 0 },
  ...Array.from({ length: 8 }, (_, step) => ({
    x: 12 * Math.cos((step * Math.PI) / 4),
    y: 12 * Math.sin((step * Math.PI) / 4),
  })),
];
const markColor = '#7fe3ff';

export interface GuideNeeds {
  readonly view: GameView;
  readonly bodies: Bodies;
  readonly surfaces: Surfaces;
}

export interface GuidedMove {
  readonly posed: readonly Posed[];
  readonly start: Placed;
  /** The directions that its handle may go in. */
  readonly axes: readonly Vector3[];
  /** Where it was taken hold of, if that was by a vertex. */
  readonly vertex?: Vector3;
}

/** Keeps one move to the surfaces, vertices or faces of other things. It measures nothing until it is asked to. */
export class Guide {
  readonly #around;
  #hull?: Vector3[];
  /** How high it last stood, so that it can climb a hill. */
  #height: number;
  #mark: { readonly point?: Vector3; readonly box?: Box3 } = {};

  constructor(
    private readonly needs: GuideNeeds,
    private readonly move: GuidedMove,
  ) {
    this.#around = needs.surfaces.apartFrom(() => needs.bodies.carried ?? []);
    this.#height = move.start.position.dot(needs.view.up);
  }

  /** Corrects where the pointer has taken the pivot. `grid` is the step to snap to, if any. */
  adjust(now: Placed, guidance: Guidance, event: MouseEvent, grid: number | undefined): void {
    this.#mark = {};
    if (guidance === 'vertex') this.#snapToVertex(now, event);
    else if (guidance === 'face') this.#snapToFace(now);
    else if (guidance !== 'none') this.#slide(now, event, guidance === 'tilt', grid);
  }

  /** Shows what it has snapped to. */
  paint(pen: Pen): void {
    const { point, box } = this.#mark;
    if (box) pen.box(box, undefined, { color: markColor, width: 1.5, dashed: true });
    if (point) pen.dot(point, { color: markColor, shape: 'diamond', size: 5 });
  }

  /** From the pivot, as they were at the start. */
  get #points(): Vector3[] {
    const { posed, start } = this.move;
    this.#hull ??= posed
      .flatMap((each) => hullOf(this.needs.bodies, each, posed.length))
      .map((point) => point.sub(start.position));
    return this.#hull;
  }

  #slide(now: Placed, event: MouseEvent, wantsTilt: boolean, grid: number | undefined): void {
    const { view } = this.needs;
    const { up } = view;
    const { axes } = this.move;
    const isFree = axes.length === 3;
    if (!isFree && axes.some((axis) => Math.abs(axis.dot(up)) > 0.9)) return;
    const stride = Math.max(spanOf(this.#points, up).max, 1);
    const under = (point: Vector3, height: number) =>
      this.#around.groundNear(
        point
          .clone()
          .projectOnPlane(up)
          .addScaledVector(up, height + stride),
      );

    let face = isFree ? this.#around.faceOn(view.pointerAt(event).ray) : under(now.position, this.#height);
    if (face && isFree && grid && face.normal.dot(up) > 0.5) {
      face = under(snapLevel(face.point.clone(), grid, up), face.point.dot(up)) ?? face;
    }
    if (!face) return;
    this.#height = face.point.dot(up);
    const ownUp = wantsTilt ? this.#findOwnUp() : undefined;
    const turn = ownUp ? new Quaternion().setFromUnitVectors(ownUp, face.normal) : new Quaternion();
    // Upright on a slope it stands on its middle, since a corner would leave it in the air.
    const away = ownUp || face.normal.dot(up) < 0.5 ? face.normal : up;
    const depth = -spanOf(this.#points, away.clone().applyQuaternion(turn.clone().invert())).min;
    now.position.copy(face.point).addScaledVector(away, depth);
    now.quaternion.premultiply(turn);
  }

  /** Undefined for what can't be tilted. */
  #findOwnUp(): Vector3 | undefined {
    const { bodies, view } = this.needs;
    const { posed, start } = this.move;
    if (!posed.at(-1)?.pose.quaternion || posed.some(({ item }) => bodies.kinds.get(item.kind)?.staysUpright))
      return undefined;
    // Whatever the world's up, a model may have been made with y up.
    const candidates = [view.up.clone(), new Vector3(0, 1, 0)].map((axis) => axis.applyQuaternion(start.quaternion));
    return leastBy(candidates, (axis) => -axis.dot(view.up));
  }

  #snapToVertex(now: Placed, { clientX, clientY, shiftKey }: MouseEvent): void {
    const { view } = this.needs;
    const { start, axes, vertex } = this.move;
    const pointer = view.pointerAt({ clientX, clientY, shiftKey });
    const corners = probes.flatMap(({ x, y }) => {
      const { ray } = view.pointerAt({ clientX: clientX + x, clientY: clientY + y, shiftKey });
      return this.#around.faceOn(ray)?.corners ?? [];
    });
    const target = leastBy(corners, (corner) => view.gapTo(corner, pointer));
    if (!target || view.gapTo(target, pointer) > reach.vertex) return;
    const wanted = target.clone().sub(start.position);
    // By a handle, the corner that faces the target meets it.
    const own =
      vertex?.clone().sub(start.position) ?? leastBy(this.#points, (point) => point.distanceToSquared(wanted));
    if (own) wanted.sub(own);
    now.position.copy(start.position);
    for (const axis of axes) now.position.addScaledVector(axis, wanted.dot(axis));
    this.#mark = { point: target };
  }

  #snapToFace(now: Placed): void {
    const box = new Box3().setFromPoints(this.#points).translate(now.position);
    const within = reach.face * this.needs.view.pixelAt(now.position);
    const { by, touched } = snapToFaces(box, this.move.axes, within, this.#around);
    now.position.add(by);
    this.#mark = { box: touched };
  }
}
