import type { Item } from 'midplay/editor/shell';
import { aimAt, paintArrow } from './drawing/arrows';
import type { EntitiesToolState } from './state';
import type { Pen, Point, Pointer } from './view';

/** How near, in CSS pixels, a click must be to a line. */
const lineReach = 9;

/** From (x, y) to the segment between the origin and (runX, runY). */
function gapToSegment(x: number, y: number, runX: number, runY: number): number {
  const share = Math.min(Math.max((x * runX + y * runY) / (runX * runX + runY * runY || 1), 0), 1);
  return Math.hypot(x - runX * share, y - runY * share);
}

/** A request that the designer click something in the world. */
export interface PickRequest {
  /** Tells it from others, so that its button can show as pressed. */
  readonly key: string;
  readonly hint: string;
  /** The entity that the arrow starts from. */
  readonly from: string;
  /** Things that only their own tool draws, to draw meanwhile. */
  readonly lines?: readonly Item[];
  /** What a click would choose, other than one of `lines`. */
  find(pointer: Pointer): Item | undefined;
  take(item: Item, pointer: Pointer): void;
}

/** Takes the next click in the world for a choice, and shows what it would choose. */
export class Picking {
  #request: PickRequest | undefined;

  constructor(private readonly state: EntitiesToolState) {
    state.viewport.draw((pen) => this.#paint(pen));
  }

  isFor(key: string): boolean {
    return this.#request?.key === key;
  }

  /** Starts it, or ends it if it is the one under way. */
  toggle(request: PickRequest): void {
    const { tool, viewport } = this.state;
    const isEnding = this.isFor(request.key);
    const { items } = tool.selection;
    viewport.mode = undefined;
    if (isEnding) return;
    viewport.mode = {
      hint: () => request.hint,
      click: (pointer) => {
        const item = this.#under(request, pointer);
        if (!item) return tool.notify(`That won’t do. ${request.hint}`);
        viewport.mode = undefined;
        if (tool.selection.items === items) request.take(item, pointer);
      },
      end: () => {
        this.#request = undefined;
      },
    };
    this.#request = request;
  }

  #under({ lines = [], find }: PickRequest, pointer: Pointer): Item | undefined {
    const gaps = lines.map((item) => ({ item, gap: this.#gapTo(this.state.viewport.lineOf(item) ?? [], pointer) }));
    const [nearest] = gaps.filter(({ gap }) => gap <= lineReach).sort((a, b) => a.gap - b.gap);
    return nearest?.item ?? find(pointer);
  }

  #gapTo(line: readonly Point[], { x, y }: Pointer): number {
    const seen = line.map((point) => this.state.viewport.project(point));
    return seen.reduce((least, start, at) => {
      const end = seen[at + 1];
      return start && end
        ? Math.min(least, gapToSegment(x - start[0], y - start[1], end[0] - start[0], end[1] - start[1]))
        : least;
    }, Infinity);
  }

  #paint(pen: Pen): void {
    const { tool, viewport, ensemble, sight, layout, lookOf } = this.state;
    const request = this.#request;
    const source = request && ensemble.roster.get(request.from);
    if (!request || !source) return;
    const { pointer } = viewport;
    const { color } = lookOf(source.record.type);
    const item = pointer && this.#under(request, pointer);
    for (const line of request.lines ?? []) {
      pen.line(viewport.lineOf(line) ?? [], line === item ? { color, width: 3.5 } : { color: '#e9ebf3', width: 2 });
    }
    if (!pointer) return;
    const from = sight.anchorOf(source);
    const loose = layout.pointUnder(pointer, from);
    const to = (item && !request.lines?.includes(item) && aimAt(this.state, item, from)) || loose;
    paintArrow(this.state, pen, from, to, item ? color : '#e9ebf3');
    if (item) pen.text(to, tool.titleOf(item), color);
  }
}
