import { arrange } from './arrange';
import { areaOf, contentsOf, frameAround } from './frames';
import { type Box, cornerOf, type Spot, shifted, sizeOf } from './geometry';
import { boxesOf, type Layout, linksOf } from './layout';

/** New boxes for every node and frame. What a frame holds is laid out on its own, and the frame then as one block. */
export function tidy(layout: Layout): Map<string, Box> {
  // The smallest frame comes last, and so is the one that holds a part.
  const frames = [...layout.frames].sort(([, a], [, b]) => areaOf(b) - areaOf(a));
  const holders = new Map(frames.flatMap(([frame]) => contentsOf(layout, frame).map((part) => [part, frame])));
  const links = linksOf(layout);

  function arrangeIn(holder: string | undefined): Map<string, Box> {
    const blocks = boxesOf(layout)
      .filter(([part]) => holders.get(part) === holder)
      .map(([id, box]) => {
        const contents = layout.frames.has(id) ? arrangeIn(id) : new Map<string, Box>();
        return { id, contents, box: contents.size > 0 ? frameAround(contents.values()) : box };
      });
    // A wire to a node in a frame is, from outside, a wire to that frame.
    const within = new Map<string, { readonly id: string; readonly top: number }>();
    for (const { id, contents, box } of blocks) {
      for (const [part, { top }] of [[id, box] as const, ...contents]) within.set(part, { id, top: top - box.top });
    }
    const outerLinks = links.flatMap(({ from, to, outlet, inlet }) => {
      const source = within.get(from);
      const target = within.get(to);
      if (!source || !target || source.id === target.id) return [];
      return { from: source.id, to: target.id, outlet: source.top + outlet, inlet: target.top + inlet };
    });

    const boxes = arrange(new Map(blocks.map(({ id, box }) => [id, sizeOf(box)])), outerLinks);
    for (const { id, contents, box } of blocks) {
      const [x, y] = cornerOf(boxes.get(id) ?? box);
      const by: Spot = [x - box.left, y - box.top];
      for (const [part, inner] of contents) boxes.set(part, shifted(inner, by));
    }
    return boxes;
  }
  return arrangeIn(undefined);
}
