import type { Item } from 'midplay/editor/shell';
import type { Pen, Point, Pointer } from 'midplay/editor/viewport';
import { Line3, Vector3 } from 'three';
import { aimAt, paintArrow } from './drawing/arrows';
import type { EntitiesToolState } from './state';

/** How near, in CSS pixels, a click must be to a line. */
const lineReach = 9;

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
    const seen = line.map((point) => this.state.viewport.project(point)).map((at) => at && new Vector3(...at, 0));
    const pointer = new Vector3(x, y, 0);
    return seen.reduce((least, start, at) => {
      const end = seen[at + 1];
      const nearest =
        start && end && !end.equals(start) && new Line3(start, end).closestPointToPoint(pointer, true, new Vector3());
      return nearest ? Math.min(least, nearest.distanceTo(pointer)) : least;
    }, Infinity);
  }

  #paint(pen: Pen): void {
    const { tool, viewport, ensemble, sight, lookOf } = this.state;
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
    const loose = pointer.ray.closestPointToPoint(from, new Vector3());
    const to = (item && !request.lines?.includes(item) && aimAt(this.state, item, from)) || loose;
    paintArrow(this.state, pen, from, to, item ? color : '#e9ebf3');
    if (item) pen.text(to, tool.titleOf(item), color);
  }
}
