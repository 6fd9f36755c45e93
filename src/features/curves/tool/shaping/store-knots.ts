import type { Transaction } from 'midplay';
import { roundPoint } from 'midplay/editor/shell';
import type { Matrix4 } from 'three';
import type { FramedCurves } from '../../framed';
import type { Ground } from '../../ground';
import { curveKind, type Knot } from '../../kind';
import { endAt } from '../../roads/junctions';
import { offGround } from '../../roads/riding';
import { transformed } from '../../shape/transform';

/** What a curve's stored knots are relative to. */
export interface Footing {
  readonly closed: boolean;
  /** If it follows the terrain. */
  readonly base: Ground | undefined;
  readonly frame: Matrix4 | undefined;
}

export function footingOf(framed: FramedCurves, id: string): Footing {
  const curve = framed.get(id);
  return { closed: !!curve?.closed, base: curve && framed.baseOf(curve.terrain), frame: framed.frameOf(id) };
}

const rounded = (value: number) => Number(value.toFixed(4));

/** A knot without its defaults or rounding dust, which keeps the level file readable. */
function lean(knot: Knot, isEnd: boolean) {
  const { handles, junction } = knot;
  const back = roundPoint(knot.in, 6);
  const out = roundPoint(knot.out, 6);
  const bank = rounded(knot.bank ?? 0);
  const width = rounded(knot.width ?? 1);
  return {
    position: roundPoint(knot.position, 6),
    ...(back.some(Boolean) && { in: back }),
    ...(out.some(Boolean) && { out }),
    ...(handles !== 'free' && { handles }),
    ...(bank !== 0 && { bank }),
    ...(width !== 1 && { width }),
    ...(isEnd && junction && { junction }),
  };
}

/** Writes knots of the scene's space as the file has them. A knot that is no longer an end loses its junction. */
export function storeKnots(tx: Transaction, id: string, knots: readonly Knot[], footing: Footing): void {
  const { closed, base, frame } = footing;
  const shape = { knots, closed };
  const lowered = base ? offGround(shape, base) : knots;
  const stored = frame ? transformed({ knots: lowered }, frame.clone().invert()) : lowered;
  tx.change(curveKind, id, { knots: stored.map((knot, index) => lean(knot, !!endAt(shape, index))) });
}
