import { Box3, type BufferGeometry, type Matrix4, type Object3D } from 'three';
import { createMemo } from './memo';
import { type Drawable, isDrawn, matrixIn, shownNodes } from './nodes';
import { forEachCorner, geometryInputs, type Shape, shapesOf } from './shapes';

// Kept aside: a box left on the game's geometry would go stale as the game reshapes it, and spoil its raycasts.
const rememberGeometry = /* @__PURE__ */ createMemo<BufferGeometry, Box3>();
const rememberShape = /* @__PURE__ */ createMemo<Shape, Box3>();

/** The box round a geometry's drawn vertices. It is shared, so don't change it. */
export function geometryBounds(geometry: BufferGeometry): Box3 {
  // Only its shader knows where such vertices go, as in wide lines and text, so its own word is taken.
  if ('isInstancedBufferGeometry' in geometry && geometry.boundingBox) return geometry.boundingBox;
  return rememberGeometry(geometry, geometryInputs(geometry), () => {
    const bounds = new Box3();
    forEachCorner(geometry, (vertex) => bounds.expandByPoint(vertex));
    return bounds;
  });
}

/** The box round all of a shape's places, in its node's axes. It is shared, so don't change it. */
export function shapeBounds(shape: Shape): Box3 {
  const own = geometryBounds(shape.geometry);
  return rememberShape(shape, [own], () => {
    const placed = new Box3();
    return shape.matrices.reduce((all, matrix) => all.union(placed.copy(own).applyMatrix4(matrix)), new Box3());
  });
}

/**
 * What an object and its visible descendants draw, in its own axes, or an empty box. It is quick enough for every
 * frame, since it joins remembered boxes, and so it is a little loose round a part that is turned.
 */
export function drawnBounds(object: Object3D): Box3 {
  const bounds = new Box3();
  const part = new Box3();
  for (const node of shownNodes(object).filter(isDrawn)) {
    const matrix = matrixIn(node, object);
    for (const shape of shapesOf(node)) bounds.union(part.copy(shapeBounds(shape)).applyMatrix4(matrix));
  }
  return bounds;
}

/** One node's bounds under a matrix, from every vertex: the box of a turned box would leave gaps in a fence. */
export function exactBounds(node: Drawable, matrix: Matrix4): Box3 {
  const bounds = new Box3();
  for (const { geometry, matrices } of shapesOf(node)) {
    for (const own of matrices) {
      const placed = matrix.clone().multiply(own);
      forEachCorner(geometry, (vertex) => bounds.expandByPoint(vertex.applyMatrix4(placed)));
    }
  }
  return bounds;
}
