import type { Outline } from 'midplay/editor/shell';
import { pickRecord } from 'midplay/world/tool';
import { Box3, Vector3 } from 'three';
import { scatterKind } from '../../scatter/kind';
import type { Outcome } from '../../scatter/outcome';
import { sampleOf } from '../rules/sample';
import type { ScatterState } from './state';

export const scatterIcon = 'M4.5 10V13.5M2 10l2.5-6L7 10zM11.5 8v3M9.3 8l2.2-5.5L13.7 8zM8 13.5h6';

/** Lets painted scatters be picked, listed, moved, copied and deleted. */
export function addScatterBody({ tool, runtime, curves, poses }: ScatterState): void {
  const { placements, scatters } = runtime;
  const boxes = new WeakMap<Outcome, Box3>();

  function boxOf(id: string): Box3 | undefined {
    const outcome = scatters.outcomeOf(id);
    const matrix = scatters.poses.matrixOf(id);
    if (!outcome || !matrix) return undefined;
    const measure = () =>
      new Box3()
        .setFromPoints(sampleOf(scatters.placementsOf(id), 2000))
        .expandByPoint(new Vector3().setFromMatrixPosition(matrix))
        .expandByScalar(2);
    const box = boxes.get(outcome) ?? measure();
    boxes.set(outcome, box);
    return box;
  }

  tool.selectable(scatterKind, {
    ...poses.selectable,
    noun: 'scatter',
    hide: (id, isHidden) => placements.hide(scatterKind, id, isHidden),
  });

  curves.viewport.add(scatterKind, {
    ...poses.body,
    outline: false,
    staysUpright: true,
    items: () => tool.ids(scatterKind).map((id) => ({ kind: scatterKind, id })),
    pick: (ray) => pickRecord(tool, placements, scatterKind, ray),
    bounds({ id }) {
      const box = boxOf(id);
      return box && { box, matrix: curves.space.matrix };
    },
  });

  const describe: Outline['describe'] = (id) => {
    const outcome = scatters.outcomeOf(id);
    return outcome && { detail: `${outcome.count} placed`, warning: outcome.reason };
  };
  tool.outline(scatterKind, { ...poses.outline, label: 'Scatters', icon: scatterIcon, describe });
}
