import type { Transaction } from 'midplay';
import { type Curve, curveKind, type RuleInput } from '../../kind';
import type { CurvesRuntime } from '../../link';
import { clearanceOf } from './first-rule';

interface RuleChange {
  readonly id: string;
  /** As it was before the change. */
  readonly curve: Curve;
  readonly ruleId: string;
  readonly fields: RuleInput;
}

/** When a change fits or bends something wider along a curve, has the curve's fills keep off it, as if they had come second. */
export function clearFills(tx: Transaction, runtime: CurvesRuntime, { id, curve, ruleId, fields }: RuleChange): void {
  const after = curveKind.parse({
    ...curve,
    rules: { ...curve.rules, [ruleId]: { ...curve.rules[ruleId], ...fields } },
  });
  const distance = clearanceOf(after, runtime) ?? 0;
  if (distance <= (clearanceOf(curve, runtime) ?? 0)) return;
  for (const [fillId, { mode, keepClear }] of Object.entries(after.rules)) {
    const own = keepClear.find((entry) => entry.curve === id);
    if (mode !== 'fill' || (own && own.distance >= distance)) continue;
    const others = keepClear.filter((entry) => entry !== own);
    tx.set(curveKind, id, ['rules', fillId, 'keepClear'], [...others, { curve: id, distance }]);
  }
}
