import { Graph, layout } from '@dagrejs/dagre';
import { type Box, boxAt, type Spot } from './geometry';
import { gap, type Link, uncoverWires } from './uncover';

/** Dagre makes a node for each column that a wire passes, and its time grows with the square of their number. */
const mostPassed = 600;
/** Above this many blocks, dagre ranks them in its quickest way. */
const mostForCare = 200;

/** The links that lead to the right, each with how many columns it passes if every block stands as far right as it can. */
function measured(links: readonly Link[]): (Link & { readonly passes: number })[] {
  const fed = new Map<string, Set<string>>();
  for (const { from, to } of links) fed.set(from, (fed.get(from) ?? new Set<string>()).add(to));
  const depths = new Map<string, number>();
  function depthOf(id: string): number {
    if (!depths.has(id)) {
      // Frames may feed one another in a ring, which ends here.
      depths.set(id, -1);
      depths.set(id, Math.max(-1, ...[...(fed.get(id) ?? [])].map(depthOf)) + 1);
    }
    return depths.get(id) ?? 0;
  }
  return links
    .map((link) => ({ ...link, passes: depthOf(link.from) - depthOf(link.to) - 1 }))
    .filter(({ passes }) => passes >= 0);
}

/** Dagre knows no ports, so it is told which of a block's inputs go above which. Only those that feed nothing else can be. */
function inPortOrder(links: readonly Link[]): [upper: string, lower: string][] {
  const sole = links.filter((link) => links.every((other) => other === link || other.from !== link.from));
  return sole.flatMap(({ from, to }, index) => {
    const next = sole[index + 1];
    return next?.to === to ? [[from, next.from]] : [];
  });
}

/** Lays out blocks, which are cards or whole frames, from left to right. Only their ids, sizes and links decide it. */
export function arrange(sizes: ReadonlyMap<string, Spot>, given: readonly Link[]): Map<string, Box> {
  if (sizes.size === 0) return new Map();
  // Ids are anyone's text, and dagre keeps some names for itself.
  const ids = [...sizes.keys()].sort();
  const places = new Map(ids.map((id, index) => [id, index]));
  const placeOf = (id: string) => places.get(id) ?? 0;
  const keyOf = (id: string) => `n${placeOf(id)}`;
  const between = given.filter(({ from, to }) => sizes.has(from) && sizes.has(to));
  const links = measured(between.sort((a, b) => placeOf(a.to) - placeOf(b.to) || a.inlet - b.inlet));

  // The longest wires are left out of a thicket. The rest still put every block in its column.
  let passed = 0;
  const kept = links
    .toSorted((a, b) => a.passes - b.passes)
    .filter(({ passes }) => {
      passed += passes;
      return passed <= mostPassed;
    });
  const isRough = sizes.size > mostForCare || kept.length < links.length;

  const graph = new Graph();
  const ranker = isRough ? 'longest-path' : 'network-simplex';
  graph.setGraph({ rankdir: 'LR', ranksep: gap[0], nodesep: gap[1], ranker });
  for (const id of ids) graph.setNode(keyOf(id), { width: sizes.get(id)?.[0], height: sizes.get(id)?.[1] });
  for (const { from, to } of kept) graph.setEdge(keyOf(from), keyOf(to), {});
  const constraints = inPortOrder(isRough ? [] : links).map(([upper, lower]) => ({
    left: keyOf(upper),
    right: keyOf(lower),
  }));
  layout(graph, { constraints, useDynamic: false });

  const boxes = new Map(
    [...sizes].map(([id, size]) => {
      const { x = 0, y = 0 } = graph.node(keyOf(id));
      return [id, boxAt([Math.round(x - size[0] / 2), Math.round(y - size[1] / 2)], size)];
    }),
  );
  // Moving a block moves its own wires, so once is not enough.
  for (let pass = 0; pass < 3; pass++) uncoverWires(boxes, links);
  return boxes;
}
