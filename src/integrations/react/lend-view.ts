import type { Camera } from 'three';

const matrices = ['matrixWorld', 'matrixWorldInverse', 'projectionMatrix', 'projectionMatrixInverse'] as const;
const lens = ['near', 'far', 'fov', 'zoom'] as const;

/**
 * Makes the game's camera see what another does, so that a composer or a render of the game's own, which holds on to
 * that camera, draws the editor's view with the game's effects. Returns what puts the camera back.
 */
export function lendView(from: Camera, to: Camera): () => void {
  const { matrixWorldAutoUpdate } = to;
  const own = {
    matrices: matrices.map((name) => ({ name, matrix: to[name].clone() })),
    lens: lensOf(to),
  };
  for (const name of matrices) to[name].copy(from[name]);
  Object.assign(to, lensOf(from), { matrixWorldAutoUpdate: false });
  return () => {
    for (const { name, matrix } of own.matrices) to[name].copy(matrix);
    Object.assign(to, own.lens, { matrixWorldAutoUpdate, matrixWorldNeedsUpdate: true });
  };
}

const lensOf = (camera: Camera) =>
  Object.fromEntries(lens.filter((name) => name in camera).map((name) => [name, Reflect.get(camera, name)]));
