import { el, setAttributes } from 'midplay/editor/widgets';
import { nodeIn } from '../../graph/nodes';
import type { GraphEditor, OpenGraph } from '../graph-editor';
import { Card } from './card';
import { type Box, boxAround, boxAt, card, overlaps, type Spot } from './layout';
import { keyOfInlet, pathOf } from './wires';

const svg = <Tag extends 'svg' | 'path'>(tag: Tag, className: string) =>
  setAttributes(document.createElementNS('http://www.w3.org/2000/svg', tag), { class: className });

/** What a drag in progress adds to the picture. */
export interface DragPreview {
  readonly wire?: readonly [start: Spot, end: Spot];
  readonly box?: Box;
  readonly knife?: readonly Spot[];
  /** Wires, by the keys of their inlets, that are about to go, and one that is about to be split. */
  readonly doomed?: ReadonlySet<string>;
  readonly split?: string;
}

/** The milliseconds of a frame that may go on planning previews. The rest wait for the next. */
const planningTime = 4;

/** Shows the open graph's cards and wires, through a camera that pans and zooms. Only cards in view exist. */
export class Board {
  readonly element = setAttributes(el('div', 'noise-board'), {
    role: 'listbox',
    'aria-label': 'Nodes',
    'aria-multiselectable': true,
  });
  dragPreview: DragPreview = {};
  /** The board's origin in the element, and its pixels to a unit. */
  camera = { x: 0, y: 0, zoom: 1 };
  readonly #wires = svg('svg', 'wires');
  readonly #marks = { wire: svg('path', 'loose'), box: svg('path', 'lasso'), knife: svg('path', 'knife') };
  readonly #plane = el('div', 'plane', this.#wires);
  /** In the order in which they last started a preview, so that each gets its turn. */
  readonly #cards = new Map<string, Card>();
  readonly #paths = new Map<string, SVGPathElement>();
  #shown: readonly unknown[] = [];
  #framed: string | undefined;
  #size: Spot = [0, 0];
  #resuming: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly editor: GraphEditor) {
    const above = svg('svg', 'wires above');
    above.append(...Object.values(this.#marks));
    this.#plane.append(above);
    this.element.append(this.#plane);
    const resizing = new ResizeObserver(() => {
      this.#size = [this.element.clientWidth, this.element.clientHeight];
      this.update();
    });
    resizing.observe(this.element);
    editor.tool.onDispose(() => resizing.disconnect());
  }

  /** Where a place on the screen is on the board. */
  spotAt({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Spot {
    const { left, top } = this.element.getBoundingClientRect();
    const { x, y, zoom } = this.camera;
    return [(clientX - left - x) / zoom, (clientY - top - y) / zoom];
  }

  get view(): Box {
    const { x, y, zoom } = this.camera;
    return { left: -x / zoom, top: -y / zoom, right: (this.#size[0] - x) / zoom, bottom: (this.#size[1] - y) / zoom };
  }

  zoomAt([x, y]: Spot, factor: number): void {
    const before = this.camera;
    const zoom = Math.min(Math.max(before.zoom * factor, 0.05), 2.5);
    this.camera = { x: before.x + x * (before.zoom - zoom), y: before.y + y * (before.zoom - zoom), zoom };
  }

  /** Brings nodes into view, or all of them. */
  frame(ids: readonly string[] = []): void {
    const all = [...(this.editor.open?.spots ?? [])];
    const spots = all.filter(([id]) => ids.length === 0 || ids.includes(id)).map(([, spot]) => spot);
    const { left, top, right, bottom } = boxAround(spots.length > 0 ? spots : [[0, 0]]);
    const width = right - left + card.width;
    const height = bottom - top + card.height;
    const zoom = Math.max(Math.min((this.#size[0] - 40) / width, (this.#size[1] - 28) / height, 1), 0.05);
    this.camera = {
      x: Math.round(this.#size[0] / 2 - (left + width / 2) * zoom),
      y: Math.round(this.#size[1] / 2 - (top + height / 2) * zoom),
      zoom,
    };
  }

  update(): void {
    const { open, tool } = this.editor;
    if (this.#size[0] === 0 || !tool.isActive) {
      this.clear();
      return;
    }
    if (open?.id !== this.#framed) {
      this.clear();
      this.frame();
      this.#framed = open?.id;
    }
    const now = [open, tool.selection.items, this.camera, this.dragPreview, this.#size];
    if (now.some((part, index) => part !== this.#shown[index])) this.#draw(open);
    this.#shown = now;
    if (open) this.#preview(open);
  }

  clear(): void {
    clearTimeout(this.#resuming);
    for (const id of this.#cards.keys()) this.#dropCard(id);
    this.#shown = [];
  }

  #dropCard(id: string): void {
    this.#cards.get(id)?.sampler.stop();
    this.#cards.get(id)?.element.remove();
    this.#cards.delete(id);
  }

  #draw(open: OpenGraph | undefined): void {
    const { x, y, zoom } = this.camera;
    this.#plane.style.transform = `translate(${x}px, ${y}px) scale(${zoom})`;
    const dots = 24 * zoom * 2 ** Math.max(0, Math.ceil(-Math.log2(zoom * 1.5)));
    Object.assign(this.element.style, { backgroundPosition: `${x}px ${y}px`, backgroundSize: `${dots}px ${dots}px` });
    setAttributes(this.element, { 'data-far': zoom < 0.4 });
    const selected = new Set(this.editor.selected);
    this.#drawCards(open, selected);
    this.#drawWires(open, selected);

    const { wire, box, knife } = this.dragPreview;
    setAttributes(this.#marks.wire, { d: wire && pathOf(...wire) });
    setAttributes(this.#marks.box, { d: box && `M${box.left},${box.top}H${box.right}V${box.bottom}H${box.left}z` });
    setAttributes(this.#marks.knife, { d: knife && `M${knife.join('L')}` });
  }

  #drawCards(open: OpenGraph | undefined, selected: ReadonlySet<string>): void {
    const { view } = this;
    const inView = new Map([...(open?.spots ?? [])].filter(([, spot]) => overlaps(boxAt(spot), view)));
    for (const [id, { type }] of this.#cards) {
      if (!inView.has(id) || nodeIn(open?.graph.nodes ?? {}, id)?.type !== type) this.#dropCard(id);
    }
    for (const [id, spot] of inView) {
      const node = open && nodeIn(open.graph.nodes, id);
      if (!node) continue;
      const shown = this.#cards.get(id) ?? new Card(this.editor, node.type);
      if (!this.#cards.has(id)) this.#plane.append(shown.element);
      this.#cards.set(id, shown);
      shown.show(open.graph, id, node, spot, selected.has(id));
    }
  }

  #drawWires(open: OpenGraph | undefined, selected: ReadonlySet<string>): void {
    const { doomed, split } = this.dragPreview;
    const wires = new Map(open?.wires.map((wire) => [keyOfInlet(wire), wire]));
    for (const [key, path] of this.#paths) if (!wires.has(key) && this.#paths.delete(key)) path.remove();
    for (const [key, { from, to, start, end }] of wires) {
      const path = this.#paths.get(key) ?? this.#wires.appendChild(svg('path', 'wire'));
      this.#paths.set(key, path);
      const isLit = selected.has(from) || selected.has(to);
      const state = doomed?.has(key) ? 'doomed' : key === split ? 'split' : isLit ? 'lit' : undefined;
      setAttributes(path, { d: pathOf(start, end), 'data-state': state });
    }
  }

  #preview({ graph }: OpenGraph): void {
    // Powers of two, so that zooming seldom asks for new samples.
    const detail = this.camera.zoom > 1.3 ? 2 : this.camera.zoom > 0.5 ? 1 : this.camera.zoom > 0.25 ? 1 / 2 : 1 / 4;
    const area = this.editor.previewSettings.area(card.width * detail, (card.height - card.header) * detail);
    const deadline = performance.now() + planningTime;
    for (const [id, shown] of [...this.#cards]) {
      if (!shown.sampler.look(graph, id, area)) continue;
      shown.showFault();
      this.#cards.delete(id);
      this.#cards.set(id, shown);
      if (performance.now() < deadline) continue;
      clearTimeout(this.#resuming);
      this.#resuming = setTimeout(() => this.update(), 16);
      return;
    }
  }
}
