import { setAttributes } from 'midplay/editor/widgets';
import { type Box, overlaps, type Spot } from './geometry';
import { pathOf, reachOfWire, type Wire } from './wires';

const svg = <Tag extends 'svg' | 'path'>(tag: Tag, className: string) =>
  setAttributes(document.createElementNS('http://www.w3.org/2000/svg', tag), { class: className });

/** What a drag in progress draws, or does to the look of wires. */
export interface DragMarks {
  readonly wire?: readonly [start: Spot, end: Spot];
  readonly box?: Box;
  readonly knife?: readonly Spot[];
  /** Wires, by their keys, that are about to go, and one that is about to be split. */
  readonly doomed?: ReadonlySet<string>;
  readonly split?: string;
}

/** The wires in view, under the cards, and a drag's marks, over them. */
export class WirePaths {
  readonly below = svg('svg', 'wires');
  readonly above = svg('svg', 'wires above');
  readonly #marks = { wire: svg('path', 'loose'), box: svg('path', 'lasso'), knife: svg('path', 'knife') };
  readonly #drawn = new Map<string, { readonly path: SVGPathElement; wire?: Wire; state?: string }>();

  constructor() {
    this.above.append(...Object.values(this.#marks));
  }

  draw(wires: readonly Wire[], view: Box, marks: DragMarks, isSelected: (id: string) => boolean): void {
    const { doomed, split, wire: loose, box, knife } = marks;
    const inView = wires.filter((wire) => overlaps(reachOfWire(wire), view));
    for (const wire of inView) {
      const { key, from, to } = wire;
      const drawn = this.#drawn.get(key) ?? { path: this.below.appendChild(svg('path', 'wire')) };
      const isLit = isSelected(from) || isSelected(to);
      const state = doomed?.has(key) ? 'doomed' : key === split ? 'split' : isLit ? 'lit' : undefined;
      if (drawn.wire === wire && drawn.state === state) continue;
      setAttributes(drawn.path, { d: pathOf(wire.start, wire.end), 'data-state': state });
      this.#drawn.set(key, { ...drawn, wire, state });
    }
    if (this.#drawn.size > inView.length) {
      const kept = new Set(inView.map(({ key }) => key));
      for (const [key, { path }] of this.#drawn) if (!kept.has(key) && this.#drawn.delete(key)) path.remove();
    }

    setAttributes(this.#marks.wire, { d: loose && pathOf(...loose) });
    setAttributes(this.#marks.box, { d: box && `M${box.left},${box.top}H${box.right}V${box.bottom}H${box.left}z` });
    setAttributes(this.#marks.knife, { d: knife && `M${knife.join('L')}` });
  }
}
