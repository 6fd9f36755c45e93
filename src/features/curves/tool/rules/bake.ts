import { newId, type Transaction } from 'midplay';
import { propKind, propPose } from 'midplay/world';
import { Matrix4 } from 'three';
import { curveKind } from '../../kind';
import type { Placement } from '../../placement/placer';

/** Replaces a rule with a prop for each instance that it placed, and gives their ids. */
export function bakeRule(
  tx: Transaction,
  curveId: string,
  ruleId: string,
  { prefabIds, matrices }: Placement,
): string[] {
  tx.set(curveKind, curveId, ['rules', ruleId], undefined);
  return prefabIds.map((prefab, index) => {
    const id = newId();
    tx.add(propKind, id, { prefab, ...propPose(new Matrix4().fromArray(matrices, index * 16)) });
    return id;
  });
}
