import { el, type LiveWidget, setAttributes } from 'midplay/editor/widgets';
import type { GraphEditor, OpenGraph } from '../graph-editor';
import { Camera } from './camera';
import { Cards } from './cards';
import { FrameBoxes } from './frame-boxes';
import { around, type Box, boundsOf, middleOf, overlaps, type Spot } from './geometry';
import { boxesOf, type Layout } from './layout';
import { createOverview } from './overview';
import { type DragMarks, WirePaths } from './wire-paths';

/** What a drag in progress changes in the picture. Where things lie changes no value, so the record waits for the drop. */
export interface DragPreview extends DragMarks {
  readonly layout?: Layout;
}

/** Shows the open graph's frames, wires and cards, through a camera that pans and zooms. */
export class Board {
  readonly element = setAttributes(el('div', 'noise-board'), {
    role: 'listbox',
    'aria-label': 'Nodes',
    'aria-multiselectable': true,
  });
  readonly frames = new FrameBoxes();
  readonly overview: LiveWidget;
  dragPreview: DragPreview = {};
  camera = new Camera();
  readonly #wires = new WirePaths();
  readonly #cards: Cards;
  readonly #plane: HTMLElement;
  /** How each graph was last seen, for stepping back out to it. */
  readonly #cameras = new Map<string, Camera>();
  /** How the open graph was first shown. Until that is changed, it follows the size of the drawer. */
  #opening: Camera | undefined;
  #seenId: string | undefined;
  #drawn: { open?: OpenGraph; layout?: Layout; camera?: Camera; selected?: unknown; marks?: DragMarks } = {};

  constructor(private readonly editor: GraphEditor) {
    this.#cards = new Cards(editor, () => this.update());
    this.overview = createOverview(editor, this);
    this.#plane = el('div', 'plane', this.frames.element, this.#wires.below, this.#cards.element, this.#wires.above);
    this.element.append(this.#plane);
    const resizing = new ResizeObserver(() => {
      const isAsOpened = this.camera === this.#opening;
      this.camera = this.camera.resized([this.element.clientWidth, this.element.clientHeight]);
      if (isAsOpened) this.#showAll();
      this.update();
    });
    resizing.observe(this.element);
    editor.tool.onDispose(() => resizing.disconnect());
  }

  /** Where a place on the screen is on the board. */
  spotAt({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Spot {
    const { left, top } = this.element.getBoundingClientRect();
    return this.camera.toBoard([clientX - left, clientY - top]);
  }

  /** The box round some nodes and frames, or round all. */
  boundsOf(parts: readonly string[] = []): Box {
    const { layout } = this.editor.open ?? {};
    const wanted = new Set(parts);
    const boxes = layout ? boxesOf(layout) : [];
    return boundsOf(boxes.flatMap(([part, box]) => (wanted.size === 0 || wanted.has(part) ? box : [])));
  }

  /** Brings nodes and frames into view, or all of them. */
  fit(parts?: readonly string[]): void {
    this.camera = this.camera.fitted(this.boundsOf(parts));
  }

  /** Brings a box into view, unless it is there. */
  reveal(box: Box): void {
    const { camera } = this;
    if (camera.size[0] > 0 && !overlaps(camera.view, around(middleOf(box))))
      this.camera = camera.fitted(boundsOf([camera.view, box]));
  }

  /** A drag that changes no record calls this itself, since the panels and the game have nothing to redraw. */
  update(): void {
    const { open, tool } = this.editor;
    setAttributes(this.#plane, { hidden: open ? undefined : '' });
    if (this.camera.size[0] === 0 || !tool.isActive || !open) this.clear();
    else {
      if (open.id !== this.#seenId) this.#turnTo(open.id);
      this.#draw(open);
      this.#cards.preview(open, this.camera.zoom);
    }
    this.overview.refresh();
  }

  clear(): void {
    this.#cards.clear();
    this.#drawn = {};
  }

  #turnTo(id: string): void {
    this.clear();
    if (this.#seenId !== undefined) this.#cameras.set(this.#seenId, this.camera);
    const last = this.editor.hasSteppedOut ? this.#cameras.get(id) : undefined;
    if (last) this.camera = last.resized(this.camera.size);
    else this.#showAll();
    this.#seenId = id;
  }

  #showAll(): void {
    this.fit();
    this.#opening = this.camera;
  }

  /** Each part is drawn again only for what it depends on, so a drag of a value touches one card. */
  #draw(open: OpenGraph): void {
    const { camera, dragPreview: marks, editor } = this;
    const { layout = open.layout } = marks;
    const { selected, isSelected } = editor;
    const last = this.#drawn;
    this.#drawn = { open, layout, camera, selected, marks };
    const hasMoved = layout !== last.layout || camera !== last.camera;
    if (camera !== last.camera) this.#aim(camera);
    if (hasMoved) this.#cards.place(open, layout, camera.view);
    if (open !== last.open) this.#cards.show(open);
    if (selected !== last.selected) this.#cards.showSelection();
    if (layout !== last.layout || selected !== last.selected) this.frames.draw(open.graph, layout, isSelected);
    if (hasMoved || selected !== last.selected || marks !== last.marks)
      this.#wires.draw(layout.wires, camera.view, marks, isSelected);
  }

  #aim({ origin: [x, y], zoom }: Camera): void {
    this.#plane.style.transform = `translate(${x}px, ${y}px) scale(${zoom})`;
    const dots = 24 * zoom * 2 ** Math.max(0, Math.ceil(-Math.log2(zoom * 1.5)));
    Object.assign(this.element.style, { backgroundPosition: `${x}px ${y}px`, backgroundSize: `${dots}px ${dots}px` });
    // In steps, since every card's style is worked out again when it changes.
    this.#plane.style.setProperty('--pixel', `${2 ** (Math.round(-2 * Math.log2(zoom)) / 2)}px`);
    setAttributes(this.element, { 'data-far': zoom < 0.4, 'data-tiny': zoom < 0.2 });
  }
}
