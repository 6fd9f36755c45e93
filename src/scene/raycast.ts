import {
  BackSide,
  type BufferGeometry,
  DoubleSide,
  type Intersection,
  type Material,
  Matrix4,
  type Mesh,
  Ray,
  Triangle,
  Vector3,
} from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { geometryBounds } from './measure';
import { createMemo } from './memo';
import { geometryInputs } from './shapes';

const rememberTree = /* @__PURE__ */ createMemo<BufferGeometry, MeshBVH>();
const inverse = /* @__PURE__ */ new Matrix4();
const local = /* @__PURE__ */ new Ray();

/** A triangle on a ray, and where the ray meets it. */
export interface Face {
  readonly point: Vector3;
  /** Of unit length, and towards the ray. */
  readonly normal: Vector3;
  readonly corners: readonly Vector3[];
}

/**
 * Where a ray first meets a face that is drawn towards it, of a geometry placed by a matrix. Trees are built on first
 * need and kept aside, so the game's geometry is untouched.
 */
export function castAt(
  ray: Ray,
  geometry: BufferGeometry,
  paint: Mesh['material'],
  matrix: Matrix4,
): Vector3 | undefined {
  return intersect(ray, geometry, paint, matrix)?.point.applyMatrix4(matrix);
}

/** As `castAt`, with the whole face. */
export function faceAt(ray: Ray, geometry: BufferGeometry, paint: Mesh['material'], matrix: Matrix4): Face | undefined {
  const { point, face } = intersect(ray, geometry, paint, matrix) ?? {};
  if (!point || !face) return undefined;
  const { a, b, c } = new Triangle().setFromAttributeAndIndices(
    geometry.getAttribute('position'),
    face.a,
    face.b,
    face.c,
  );
  const corners = [a, b, c].map((corner) => corner.applyMatrix4(matrix));
  const normal = Triangle.getNormal(a, b, c, new Vector3());
  return {
    point: point.applyMatrix4(matrix),
    normal: normal.dot(ray.direction) > 0 ? normal.negate() : normal,
    corners,
  };
}

/** In the geometry's own axes. */
function intersect(
  ray: Ray,
  geometry: BufferGeometry,
  paint: Mesh['material'],
  matrix: Matrix4,
): Intersection | undefined {
  const bounds = geometryBounds(geometry);
  if (bounds.isEmpty() || matrix.determinant() === 0) return undefined;
  local.copy(ray).applyMatrix4(inverse.copy(matrix).invert());
  if (!local.intersectsBox(bounds)) return undefined;

  // An indirect tree keeps its own order of triangles, instead of sorting the geometry's index.
  const build = () => new MeshBVH(geometry, { indirect: true, setBoundingBox: false });
  const hits = rememberTree(geometry, geometryInputs(geometry), build).raycast(local, DoubleSide);
  return hits
    .sort((a, b) => a.distance - b.distance)
    .find(({ face, faceIndex }) => {
      const material = materialAt(geometry, paint, (faceIndex ?? 0) * 3);
      const isBack = !!face && face.normal.dot(local.direction) > 0;
      return material?.visible && (material.side === DoubleSide || isBack === (material.side === BackSide));
    });
}

function materialAt({ groups }: BufferGeometry, paint: Mesh['material'], corner: number): Material | undefined {
  if (!Array.isArray(paint)) return paint;
  const group = groups.find(({ start, count }) => corner >= start && corner < start + count);
  return group && paint[group.materialIndex ?? 0];
}
