import { valueAt } from 'midplay/json';
import type { NoiseFrame, NoiseGraph } from '../../graph/nodes';
import { around, type Box, boundsOf, holds, middleOf, sizeOf } from './geometry';

export const frame = { header: 30, padding: 20, least: 80 };

const prefix = 'frame:';

/** A frame's name in the selection, which it shares with the nodes. */
export const partOfFrame = (id: string) => prefix + id;

/** The frame that a part of the selection is, if it is one. */
export function frameIn(graph: NoiseGraph, part: string): (NoiseFrame & { readonly id: string }) | undefined {
  const id = part.slice(prefix.length);
  const found = part.startsWith(prefix) && valueAt(graph.frames, [id]) ? graph.frames?.[id] : undefined;
  return found && { ...found, id };
}

/** A frame that has room for these, and for its title. */
export function frameAround(boxes: Iterable<Box>): Box {
  const { left, top, right, bottom } = boundsOf(boxes);
  const { header, padding } = frame;
  return { left: left - padding, top: top - header - padding / 2, right: right + padding, bottom: bottom + padding };
}

export const areaOf = (box: Box) => sizeOf(box)[0] * sizeOf(box)[1];

interface Boxes {
  readonly nodes: ReadonlyMap<string, Box>;
  readonly frames: ReadonlyMap<string, Box>;
}

/** What lies in a frame: the nodes whose middles do, and smaller frames that do wholly. */
export function contentsOf({ nodes, frames }: Boxes, part: string): string[] {
  const outer = frames.get(part);
  if (!outer) return [];
  return [
    ...[...frames].filter(([, box]) => holds(outer, box) && areaOf(box) < areaOf(outer)),
    ...[...nodes].filter(([, box]) => holds(outer, around(middleOf(box)))),
  ].map(([inner]) => inner);
}

/** Some parts, with all that the frames among them hold. */
export const withContents = (layout: Boxes, parts: readonly string[]): string[] => [
  ...new Set(parts.flatMap((part) => [part, ...contentsOf(layout, part)])),
];
