import { newId, type Transaction } from 'midplay';
import { propKind, propPose } from 'midplay/world';
import { Matrix4 } from 'three';
import { curveKind } from '../../kind';
import type { Placement } from '../../placement/placer';

/** Adds a prop for each instance, and gives their ids. */
export function addAsProps(tx: Transaction, { prefabIds, matrices }: Placement): string[] {
  return prefabIds.map((prefab, index) => {
    const id = newId();
    tx.add(propKind, id, { prefab, ...propPose(new Matrix4().fromArray(matrices, index * 16)) });
    return id;
  });
}

/** Replaces a rule with a prop for each instance that it placed, and gives their ids. */
export function bakeRule(tx: Transaction, curveId: string, ruleId: string, placement: Placement): string[] {
  tx.set(curveKind, curveId, ['rules', ruleId], undefined);
  return addAsProps(tx, placement);
}
