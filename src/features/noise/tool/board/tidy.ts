import { type NoiseGraph, nodeIn } from '../../graph/nodes';
import { boxAround, card, type Spot, type Spots } from './layout';
import { heightOfWire, wiresOf } from './wires';

const pitch = { x: card.width + 56, y: card.height + 18 };
/** Between a card and a wire that passes it. */
const clearance = 12;

/** Columns by the longest way to an end, each ordered by where its nodes' wires lead. Only wires decide it. */
export function tidy({ nodes }: Pick<NoiseGraph, 'nodes'>): Spots {
  const ids = Object.keys(nodes).sort();
  const fed = new Map(ids.map((id): [string, { id: string; port: number }[]] => [id, []]));
  for (const id of ids)
    nodeIn(nodes, id)?.inputs.forEach((input, port) => void (input !== null && fed.get(input)?.push({ id, port })));

  const depths = new Map<string, number>();
  function depthOf(id: string): number {
    const depth = depths.get(id) ?? Math.max(-1, ...(fed.get(id) ?? []).map((next) => depthOf(next.id))) + 1;
    depths.set(id, depth);
    return depth;
  }
  const columns: string[][] = [];
  for (const id of ids) columns[depthOf(id)] = [...(columns[depthOf(id)] ?? []), id];

  const spots = new Map<string, Spot>();
  function preferredY(id: string): number {
    const heights = (fed.get(id) ?? []).map(({ id: next, port }) => {
      const ports = nodeIn(nodes, next)?.inputs.length ?? 1;
      return (spots.get(next)?.[1] ?? 0) + (port - (ports - 1) / 2) * pitch.y;
    });
    return heights.reduce((sum, y) => sum + y, 0) / (heights.length || 1);
  }
  columns.forEach((column, depth) => {
    let floor = Number.NEGATIVE_INFINITY;
    const rows = column
      .map((id) => ({ id, candidate: preferredY(id) }))
      .sort((a, b) => a.candidate - b.candidate)
      .map((row) => {
        floor = Math.max(row.candidate, floor + pitch.y);
        return { ...row, y: floor };
      });
    // Crowding only pushed downwards, so share it out.
    const sag = rows.reduce((sum, { y, candidate }) => sum + y - candidate, 0) / rows.length;
    for (const { id, y } of rows) spots.set(id, [(columns.length - 1 - depth) * pitch.x, Math.round(y - sag)]);
  });
  // Moving a card moves its own wires, so once is not enough.
  for (let pass = 0; pass < 3; pass++) uncoverWires(nodes, columns, spots);
  return spots;
}

/** Slides cards up or down off the wires that pass their column, which would seem to end at them. */
function uncoverWires(nodes: NoiseGraph['nodes'], columns: readonly string[][], spots: Map<string, Spot>): void {
  const wires = wiresOf({ nodes }, spots).filter(({ start, end }) => end[0] - start[0] > pitch.x);
  for (const column of columns) {
    const cards = column.map((id) => ({ id, spot: spots.get(id) ?? [0, 0] })).sort((a, b) => a.spot[1] - b.spot[1]);
    const x = cards[0]?.spot[0] ?? 0;
    const passing = wires.filter(({ start, end }) => start[0] < x && x + card.width < end[0]);
    // A thicket has no gaps to find.
    if (passing.length === 0 || passing.length > 16) continue;
    const barred = passing.map((wire) => {
      const heights = [heightOfWire(wire, x), heightOfWire(wire, x + card.width)];
      return { from: Math.min(...heights) - card.height - clearance, to: Math.max(...heights) + clearance };
    });
    let floor = Number.NEGATIVE_INFINITY;
    for (const { id, spot } of cards) {
      const candidate = Math.max(spot[1], floor);
      const [y = candidate] = [candidate, ...barred.flatMap(({ from, to }) => [from, to])]
        .filter(
          (y) =>
            y >= floor && Math.abs(y - candidate) < pitch.y && barred.every(({ from, to }) => y <= from || y >= to),
        )
        .sort((a, b) => Math.abs(a - candidate) - Math.abs(b - candidate));
      spots.set(id, [x, Math.round(y)]);
      floor = y + pitch.y;
    }
  }
}

/** Where each node stands. Those that were never placed are laid out, below any that were. */
export function spotsOf({ nodes }: NoiseGraph): Spots {
  const entries = Object.entries(nodes);
  const placed = entries.flatMap(([id, { position }]) => (position ? [[id, position] as const] : []));
  const loose = tidy({ nodes: Object.fromEntries(entries.filter(([, { position }]) => !position)) });
  const lowest = boxAround(placed.map(([, spot]) => spot)).bottom;
  const drop = placed.length > 0 ? lowest + pitch.y - boxAround([...loose.values()]).top : 0;
  return new Map([...placed, ...[...loose].map(([id, [x, y]]) => [id, [x, y + drop]] as const)]);
}
