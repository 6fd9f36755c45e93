import { MathUtils } from 'three';
import { curveKind } from '../../kind';
import type { CurvesRuntime } from '../../link';
import type { ScatterInput } from '../../scatter/kind';
import { randomSeed } from '../rules/edited-rule';
import { clearanceOf, crowdingOf, groundMasks, hasRoad, sizeOf } from '../rules/first-rule';
import { likelyOrigin } from '../rules/likely-origin';
import type { CurvesToolState } from '../state';
import type { SurfaceSort } from './surfaces';

/** As many as a rule may keep clear of. */
const mostRoads = 32;

/** Roads of straight pieces, which `clearOfRoads` doesn't know from any other props. */
function fittedRoadsIn({ tool, runtime }: CurvesToolState) {
  const roads = tool.document.ids(curveKind).flatMap((id) => {
    const curve = runtime.framed.get(id);
    const isFitted = curve && Object.values(curve.rules).some(({ mode }) => mode === 'fit');
    return isFitted && hasRoad(curve, runtime) ? { curve: id, distance: clearanceOf(curve, runtime) } : [];
  });
  return roads.length > 0 && { keepClear: roads.slice(0, mostRoads) };
}

/** Its props are spaced for the widest of its prefabs. */
function crowdingOfAll(prefabs: readonly string[], runtime: CurvesRuntime) {
  const each = prefabs.map((id) => crowdingOf(sizeOf(id, runtime)));
  return each.reduce((sparsest, other) => (other.density < sparsest.density ? other : sparsest));
}

/** The settings that a new scatter of some prefabs most likely wants. On the ground, it keeps off roads and water. */
export function firstScatter(prefabs: readonly string[], sort: SurfaceSort, state: CurvesToolState): ScatterInput {
  const { runtime } = state;
  const mix = prefabs.map((id) => ({ id }));
  const crowding = crowdingOfAll(prefabs, runtime);
  const isLow = prefabs.map((id) => sizeOf(id, runtime)).every(({ x, y, z }) => y < 0.8 * Math.max(x, z));
  // About two grid points to a prop, and enough of them on a crate or a roof to find its edges.
  const cell = 2 ** Math.floor(Math.log2(0.5 / Math.sqrt(crowding.density)));
  return {
    cell: MathUtils.clamp(cell, 0.25, sort === 'ground' ? 1 : 0.5),
    rule: {
      prefabs: mix,
      seed: randomSeed(),
      ...crowding,
      origin: likelyOrigin(mix, 'fill', runtime),
      random: { rotation: [0, 180, 0], scale: 0.2 },
      ...(isLow && { ground: 'normal' }),
      ...(sort === 'ground' && { ...groundMasks(crowding, runtime), ...fittedRoadsIn(state) }),
    },
  };
}
