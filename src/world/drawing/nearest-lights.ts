import { type Box3, Matrix4, Vector3 } from 'three';
import type { Cell, Page } from '../instances/page';
import type { PrefabLight } from '../prefabs/prefab-light';
import type { CameraView } from './camera-view';

/** One of a prefab's lights, and the pages of that prefab's instances. */
export interface LightSource {
  readonly light: PrefabLight;
  readonly pages: readonly Page[];
}

export interface PlacedLight {
  readonly light: PrefabLight;
  /** That of its instance. */
  readonly matrix: Matrix4;
  /** How far off it counts as, in world units. It changes smoothly as a camera moves or turns. */
  readonly distance: number;
}

/** A unit outside the view counts as this many more from the camera. */
const outsideWeight = 4;
/** A light that doesn't reach the view counts as this many times as far, so it takes only a slot that is spare. */
const unseenWeight = 1e6;
/** Each light counts as up to this much further, in world units, so that a ring of them doesn't all fade at once. */
const mostTieBreak = 1.5;
const goldenRatio = 1.618034;

/** How far off a light counts as, by how far it is from the camera and how far outside its view. It grows with both. */
function weigh({ isLocal, reach }: PrefabLight, fromCamera: number, outside: number): number {
  if (!isLocal) return fromCamera;
  return (fromCamera + outside * outsideWeight) / Math.max(1 - outside / reach, 1 / unseenWeight);
}

/** From 0 to 1, always the same for a place, and unlike that of its neighbours. */
function scatter({ x, y, z }: Vector3): number {
  const wave = Math.sin(x * 12.9898 + y * 37.719 + z * 78.233) * 43758.5453;
  return wave - Math.floor(wave);
}

const matrix = /* @__PURE__ */ new Matrix4();
const position = /* @__PURE__ */ new Vector3();
const half = /* @__PURE__ */ new Vector3();
const noSize = /* @__PURE__ */ new Vector3();

/** The `most` lights that count as nearest to a camera, nearest first. Blocks are searched until none could hold a nearer. */
export function nearestLights(sources: readonly LightSource[], cameraView: CameraView, most: number): PlacedLight[] {
  const { position: eye, worldScale } = cameraView;
  const nearest: PlacedLight[] = [];
  const limit = () => nearest[most - 1]?.distance ?? Infinity;

  function leastIn(box: Box3, light: PrefabLight): number {
    const outside = cameraView.distanceOutside(box.getCenter(position), box.getSize(half).multiplyScalar(0.5));
    return weigh(light, box.distanceToPoint(eye) * worldScale, outside * worldScale);
  }

  function search({ start, end }: Cell, page: Page, light: PrefabLight): void {
    for (let slot = start; slot < end; slot++) {
      position.setFromMatrixPosition(light.matrix).applyMatrix4(matrix.fromArray(page.matrices, slot * 16));
      const fromCamera = position.distanceTo(eye) * worldScale;
      if (fromCamera >= limit() || !cameraView.isInRange(page.matrices, slot, light)) continue;
      const outside = cameraView.distanceOutside(position, noSize) * worldScale;
      const distance = weigh(light, fromCamera, outside) + scatter(position) * mostTieBreak;
      if (distance < limit()) rank(nearest, { light, matrix: matrix.clone(), distance }, most);
    }
  }

  const blocks = sources.flatMap(({ light, pages }) =>
    pages.flatMap((page) =>
      page.blocks.map((block) => ({ light, page, block, least: block.box.distanceToPoint(eye) * worldScale })),
    ),
  );
  for (const { light, page, block, least } of blocks.sort((a, b) => a.least - b.least)) {
    if (least >= limit()) break;
    if (leastIn(block.box, light) >= limit()) continue;
    const cells = block.cells.map((cell) => ({ cell, least: leastIn(cell.box, light) }));
    for (const { cell, least } of cells.sort((a, b) => a.least - b.least))
      if (least < limit()) search(cell, page, light);
  }
  return nearest;
}

/** Puts lights that stand by themselves among the `nearest`. `toLocal` takes the world to the space of the view. */
export function addNearest(
  nearest: PlacedLight[],
  lights: Iterable<PrefabLight>,
  { cameraView, toLocal, most }: { cameraView: CameraView; toLocal: Matrix4; most: number },
): void {
  const { position: eye, worldScale } = cameraView;
  for (const light of lights) {
    const { matrixWorld } = light.original;
    position.setFromMatrixPosition(matrixWorld).applyMatrix4(toLocal);
    const fromCamera = position.distanceTo(eye) * worldScale;
    const limit = nearest[most - 1]?.distance ?? Infinity;
    if (fromCamera >= limit) continue;
    const outside = cameraView.distanceOutside(position, noSize) * worldScale;
    // By its id and not its place, or one that is carried about would flicker.
    const distance = weigh(light, fromCamera, outside) + ((light.original.id * goldenRatio) % 1) * mostTieBreak;
    if (distance < limit) rank(nearest, { light, matrix: toLocal.clone().multiply(matrixWorld), distance }, most);
  }
}

function rank(nearest: PlacedLight[], placed: PlacedLight, most: number): void {
  nearest.splice(nearest.findLastIndex((other) => other.distance <= placed.distance) + 1, 0, placed);
  nearest.splice(most);
}
