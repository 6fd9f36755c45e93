import { el, setAttributes } from 'midplay/editor/widgets';
import type { GraphEditor, OpenGraph } from '../graph-editor';
import { Card } from './card';
import { card } from './faces';
import { type Box, overlaps } from './geometry';
import type { Layout } from './layout';

/** The milliseconds of a frame that may go on starting previews. The rest wait for the next. */
const startingTime = 4;
/** During a drag, whatever is started is soon out of date, so only this many take their turn in each frame. */
const startsInDrag = 3;

const differ = (now: readonly unknown[], last: readonly unknown[]) => now.some((part, index) => part !== last[index]);

/** The cards that are in view. No others exist, so no others have previews to work out. */
export class Cards {
  readonly element = el('div');
  readonly #cards = new Map<string, Card>();
  /** Those whose pictures are out of date, the longest first. */
  readonly #stale = new Set<Card>();
  #placed: readonly unknown[] = [];
  #checked: readonly unknown[] = [];
  #painted: readonly unknown[] = [];
  #resuming: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly editor: GraphEditor,
    private readonly resume: () => void,
  ) {}

  clear(): void {
    clearTimeout(this.#resuming);
    for (const shown of this.#cards.values()) this.#drop(shown);
    this.#checked = [];
  }

  #drop(shown: Card): void {
    shown.sampler.stop();
    shown.element.remove();
    this.#cards.delete(shown.id);
    this.#stale.delete(shown);
  }

  place(open: OpenGraph, { nodes }: Layout, view: Box): void {
    for (const shown of this.#cards.values()) {
      const placed = nodes.get(shown.id);
      if (placed?.face !== shown.face || !overlaps(placed, view)) this.#drop(shown);
    }
    for (const [id, placed] of nodes) {
      if (overlaps(placed, view))
        (this.#cards.get(id) ?? this.#add(open, new Card(this.editor, id, placed.face))).place(placed);
    }
  }

  #add(open: OpenGraph, fresh: Card): Card {
    this.#cards.set(fresh.id, fresh);
    this.element.append(fresh.element);
    fresh.show(open, true);
    this.#select(fresh);
    this.#checked = [];
    return fresh;
  }

  show(open: OpenGraph): void {
    const now = [open.layout, open.graph.output];
    const isRewired = differ(now, this.#placed);
    this.#placed = now;
    for (const shown of this.#cards.values()) shown.show(open, isRewired);
  }

  showSelection(): void {
    for (const shown of this.#cards.values()) this.#select(shown);
  }

  #select({ element, id }: Card): void {
    setAttributes(element, { 'aria-selected': this.editor.isSelected(id) });
  }

  /** Keeps the pictures up to date. While nothing changes, that costs one comparison. */
  preview({ previewed }: OpenGraph, zoom: number): void {
    const { previewSettings, revisions, tool } = this.editor;
    // Powers of two, so that zooming seldom asks for new samples.
    const detail = 2 ** Math.min(Math.max(Math.ceil(Math.log2(zoom / 1.15)), -3), 1);
    const seen = `${previewSettings.place} ${detail}`;
    const now = [previewed, seen];
    const look = [previewSettings.colors, previewSettings.view];
    if (differ(look, this.#painted)) for (const { sampler } of this.#cards.values()) sampler.repaint();
    this.#painted = look;
    if (differ(now, this.#checked)) {
      for (const shown of this.#cards.values()) {
        if (shown.face.picture > 0 && shown.sampler.isStale(previewed, shown.id, seen)) this.#stale.add(shown);
      }
    }
    this.#checked = now;
    clearTimeout(this.#resuming);
    if (this.#stale.size === 0) return;

    const deadline = performance.now() + startingTime;
    let starts = tool.document.gestureId === undefined ? Number.POSITIVE_INFINITY : startsInDrag;
    const edited = this.#cards.get(revisions.edited ?? '');
    for (const shown of edited ? [edited, ...this.#stale] : this.#stale) {
      if (!this.#stale.delete(shown)) continue;
      const area = previewSettings.area(card.width * detail, Math.ceil(shown.face.picture * detail));
      shown.sampler.look(previewed, shown.id, seen, area);
      shown.showFault();
      if (--starts === 0 || performance.now() > deadline) break;
    }
    // A game that draws on demand may have no next frame.
    if (this.#stale.size > 0) this.#resuming = setTimeout(this.resume, 30);
  }
}
