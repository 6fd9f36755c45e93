import type { Refusal } from '../../../placement/masks/masks';
import type { ShownRule } from '../edited-rule';

/** Says so, if the rule has been placed and a mask has left out none of its spots. */
export function ifIdle({ outcome }: ShownRule, refusal: Refusal, why: string): string | false {
  const refusals = outcome?.count ? outcome.refusals : undefined;
  return !!refusals && !refusals.has(refusal) && `It leaves nothing out: ${why}.`;
}
