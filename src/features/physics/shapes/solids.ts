import { cornerCount, forEachCorner, perGeometry, type Shape } from 'midplay/scene';
import type { Model, SolidMesh } from 'midplay/world';
import { Box3, type BufferGeometry, CylinderGeometry, IcosahedronGeometry, Matrix4, Vector3 } from 'three';
import type { ColliderShape } from '../types';
import { hullOf } from './hull';
import { hashOf, mergeTriangles, pointsOf, type Triangles } from './triangles';

/** A solid's triangles before they are scaled. */
export interface Form extends Triangles {
  readonly hash: string;
}

/** One collider of a model or a volume, wherever that may stand. */
export interface Solid {
  readonly type: ColliderShape['type'];
  /** Round its form. */
  readonly bounds: Box3;
  /** From its form's space to the model's, where they differ. */
  readonly matrix?: Matrix4;
  /** At most how many its form has, which is known without building that. */
  readonly triangles: number;
  form(): Form;
}

/** All the colliders of a model or a volume. */
export interface Solids {
  readonly list: readonly Solid[];
  readonly bounds: Box3;
  readonly triangles: number;
  /** The prefabs whose records have a say in them. */
  readonly prefabIds: readonly string[];
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

function weakly<Value extends object>(make: () => Value): () => Value {
  let known: WeakRef<Value> | undefined;
  return () => {
    const value = known?.deref() ?? make();
    known = new WeakRef(value);
    return value;
  };
}

const hashed = (triangles: Triangles): Form => ({ ...triangles, hash: hashOf(triangles) });
const formOf = (build: () => Triangles) => once(() => hashed(build()));

function gather(list: readonly Solid[], prefabIds: readonly string[] = []): Solids {
  const bounds = new Box3();
  for (const solid of list) bounds.union(solid.matrix ? solid.bounds.clone().applyMatrix4(solid.matrix) : solid.bounds);
  return { list, bounds, prefabIds, triangles: list.reduce((sum, { triangles }) => sum + triangles, 0) };
}

const hullOfGeometry = /* @__PURE__ */ perGeometry((geometry: BufferGeometry) => {
  const points: Vector3[] = [];
  forEachCorner(geometry, (point) => points.push(point.clone()));
  return hullOf(points);
});

const unitBounds = /* @__PURE__ */ new Box3(new Vector3(-0.5, -0.5, -0.5), new Vector3(0.5, 0.5, 0.5));
const sides = [-0.5, 0.5];

/** Its form serves only where shear makes it a hull. */
const cube: Solid = {
  type: 'box',
  bounds: unitBounds,
  triangles: 0,
  form: /* @__PURE__ */ formOf(() =>
    hullOf(sides.flatMap((x) => sides.flatMap((y) => sides.map((z) => new Vector3(x, y, z))))),
  ),
};

function roundVolume(geometry: BufferGeometry): Solids {
  const hull = hullOfGeometry(geometry);
  return gather([{ type: 'hull', bounds: unitBounds, triangles: hull.indices.length / 3, form: formOf(() => hull) }]);
}

/** Of unit size about the origin. */
export const volumeSolids = {
  box: /* @__PURE__ */ once(() => gather([cube])),
  // With an odd detail it has a corner on each axis, so it is as wide as the sphere.
  sphere: /* @__PURE__ */ once(() => roundVolume(new IcosahedronGeometry(0.5, 3))),
  cylinder: /* @__PURE__ */ once(() => roundVolume(new CylinderGeometry(0.5, 0.5, 1, 24))),
};

const countIn = (shapes: readonly Shape[], countOf: (geometry: BufferGeometry) => number) =>
  shapes.reduce((sum, { geometry, matrices }) => sum + countOf(geometry) * matrices.length, 0);

function boundsOf(shapes: readonly Shape[]): Box3 {
  const bounds = new Box3();
  for (const { geometry, matrices } of shapes) {
    for (const matrix of matrices) {
      forEachCorner(
        geometry,
        (point) => Number.isFinite(point.lengthSq()) && bounds.expandByPoint(point.applyMatrix4(matrix)),
      );
    }
  }
  return bounds;
}

function hullAround(shapes: readonly Shape[]): Triangles {
  const placedCorners = ({ geometry, matrices }: Shape) =>
    matrices.flatMap((matrix) => pointsOf(hullOfGeometry(geometry)).map((point) => point.applyMatrix4(matrix)));
  return hullOf(shapes.flatMap(placedCorners));
}

function listSolids(model: Model): Solid[] {
  const { prefab, members, solids, shapes } = model;
  const choice = prefab.collider ?? solids;
  if (choice === 'none') return [];
  if (!prefab.collider && members.length > 0 && !model.isPartial) {
    return members.flatMap(({ model: member, matrix }) =>
      solidsOf(member).list.map((solid) => ({
        ...solid,
        matrix: solid.matrix ? matrix.clone().multiply(solid.matrix) : matrix,
      })),
    );
  }
  if (typeof choice !== 'string') return choice.map((matrix) => ({ ...cube, matrix }));

  const bounds = boundsOf(shapes);
  if (bounds.isEmpty()) return [];
  if (choice === 'hull') {
    const triangles = countIn(shapes, (geometry) => hullOfGeometry(geometry).indices.length / 3);
    return [{ type: 'hull', bounds, triangles, form: formOf(() => hullAround(shapes)) }];
  }
  if (choice === 'mesh') {
    const triangles = countIn(shapes, (geometry) => cornerCount(geometry) / 3);
    return [{ type: 'mesh', bounds, triangles, form: formOf(() => mergeTriangles(shapes)) }];
  }
  // A flat box keeps its axes, whatever else a placement flattens.
  const size = bounds.getSize(new Vector3()).max(new Vector3(1e-9, 1e-9, 1e-9));
  return [{ ...cube, matrix: new Matrix4().scale(size).setPosition(bounds.getCenter(new Vector3())) }];
}

/** Its triangles aren't kept, since all the ground that a player has ever passed would add up. */
export function solidsOfMesh({ bounds, triangles, make }: SolidMesh): Solids {
  return gather([{ type: 'mesh', bounds, triangles, form: weakly(() => hashed(make())) }]);
}

const solidsByModel = new WeakMap<Model, Solids>();

/** A model's colliders: its prefab's choice, or else its members', its markers or its box. */
export function solidsOf(model: Model): Solids {
  const known = solidsByModel.get(model);
  if (known) return known;
  const inner = model.members.flatMap((member) => solidsOf(member.model).prefabIds);
  const solids = gather(listSolids(model), [...new Set([model.id, ...inner])]);
  solidsByModel.set(model, solids);
  return solids;
}
