import { cornerCount } from 'midplay/scene';
import type { Model, Prefabs } from 'midplay/world';
import { Vector3 } from 'three';
import type { Rule } from '../kind';
import { lineOfPiece, modelAxes } from '../placement/axes';
import type { Spine } from './mesh/template';
import type { Profiles } from './profiles/profiles';

/** One of the models that a rule bends. Its sizes are in the scene's units, at a width of 1. */
export interface Stock {
  readonly model: Model;
  readonly spine: Spine;
  readonly weight: number;
  readonly length: number;
  /** How far it reaches from its spine, sideways and up or down. */
  readonly halfWidth: number;
  readonly height: number;
  readonly triangles: number;
}

function measure(model: Model, weight: number, rule: Rule): Stock {
  const { min, max } = model.bounds;
  const { align, scale } = rule;
  const { length, middle } = lineOfPiece({ min: min.toArray(), max: max.toArray() }, rule);
  const [, up, right] = modelAxes[align];
  const reachAlong = (axis: Vector3) =>
    Math.max(...[min, max].map((corner) => Math.abs(new Vector3(...middle).sub(corner).dot(axis))));
  return {
    model,
    spine: { align, length, middle },
    weight,
    length: length * scale,
    halfWidth: reachAlong(new Vector3(...right)) * scale,
    height: reachAlong(new Vector3(...up)) * scale,
    triangles: model.shapes.reduce(
      (sum, { geometry, matrices }) => sum + (cornerCount(geometry) / 3) * matrices.length,
      0,
    ),
  };
}

/** What a rule bends: those of its prefabs that can come up, or its profile if it has none. */
export function stockOf(rule: Rule, prefabs: Prefabs, profiles: Profiles): Stock[] {
  if (rule.prefabs.length === 0)
    return [measure(profiles.get(rule.profile), 1, { ...rule, align: '+x', origin: 'pivot' })];
  return rule.prefabs.flatMap(({ id, weight }) => {
    const share = rule.pick === 'turn' ? 1 : weight;
    return share > 0 ? measure(prefabs.get(id) ?? prefabs.placeholder, share, rule) : [];
  });
}

/** Why there is nothing to bend, if there isn't. */
export function faultOf(stock: readonly Stock[], prefabs: Prefabs): string | undefined {
  if (stock.length === 0) return 'Every weight is 0.';
  for (const { model, spine, triangles } of stock) {
    const name = prefabs.nameOf(model.id);
    if (triangles === 0) return `"${name}" has no mesh to bend.`;
    if (!(spine.length > 1e-9)) return `"${name}" has no length along ${spine.align}; align another axis.`;
  }
  return undefined;
}

export const mostOf = (stock: readonly Stock[], size: 'length' | 'halfWidth' | 'height'): number =>
  Math.max(0, ...stock.map((each) => each[size]));

export function meanOf(stock: readonly Stock[], size: 'length' | 'triangles'): number {
  const total = stock.reduce((sum, each) => sum + each[size] * each.weight, 0);
  return total / stock.reduce((sum, { weight }) => sum + weight, 0);
}

/** The sideways offset of each of a rule's lanes. */
export const offsetsOf = ({ offset, sides }: Rule): number[] =>
  sides === 'one' || !offset ? [offset] : [offset, -offset];
