import type { Container } from 'pixi.js';
import type { Kind } from '../../document/kind';
import { mayChange } from '../permissions';
import type { Item } from '../selection/selection';
import type { ViewportNeeds } from '../tools/viewport-slot';
import { compareDepth } from './drawn';
import type { Spot, StageView } from './stage-view';
import { apply, chain, cornersOf, distance, frameOf, identity } from './transforms';
import type { Body, Hit, Pose, Transform, Vec2 } from './types';

/** How near, in CSS pixels, a click must be to a thing that is only a point. */
const pointReach = 10;

export interface Posed {
  readonly item: Item;
  readonly pose: Pose;
  /** From its pose's coordinates to the canvas. */
  readonly space: Transform;
}

export interface Found {
  readonly item: Item;
  readonly hit: Hit;
}

export interface BodiesNeeds extends Pick<ViewportNeeds, 'document' | 'selection' | 'toolHost'> {
  readonly view: StageView;
}

const layerOf = ({ isBehind, object }: Hit) => (isBehind ? 0 : object ? 1 : 2);
const topFirst = ({ hit: a }: Found, { hit: b }: Found) =>
  layerOf(b) - layerOf(a) || (a.object && b.object ? compareDepth(b.object, a.object) : 0);

/** Asks each tool about its own things, and answers in the canvas's CSS pixels. */
export class Bodies {
  readonly kinds = new Map<Kind, { readonly body: Body; readonly container: Container }>();

  constructor(private readonly needs: BodiesNeeds) {}

  bodyOf({ kind }: Item): Body | undefined {
    return this.kinds.get(kind)?.body;
  }

  spaceOf({ kind }: Item): Transform {
    return this.needs.view.toCanvas(this.kinds.get(kind)?.container ?? null);
  }

  isFree(item: Item): boolean {
    const { selection } = this.needs;
    return !selection.isLocked(item) && !selection.isHidden(item);
  }

  /** What stands for a thing that the pointer is on. */
  choose(item: Item, how: 'click' | 'add' | 'drag'): Item {
    return this.bodyOf(item)?.choose?.(item, how) ?? item;
  }

  pick(spot: Spot): Found | undefined {
    const found = [...this.kinds].flatMap(([kind, { body, container }]) => {
      const hit = body.pick ? body.pick(this.needs.view.pointerIn(container, spot)) : this.#pickPoint(kind, spot);
      return hit ? [{ hit, item: { kind: hit.kind ?? kind, id: hit.id, part: hit.part } }] : [];
    });
    return found.sort(topFirst).find(({ item }) => this.isFree(item));
  }

  /** A thing that its own tool draws as a dot has none while another is open, and is found by its pose. */
  #pickPoint(kind: Kind, { x, y }: Spot): Hit | undefined {
    const { document, toolHost } = this.needs;
    if (toolHost.isActiveFor(kind)) return undefined;
    const isNear = ({ pose, space }: Posed) => distance(apply(space, pose.position), [x, y]) <= pointReach;
    const ids = document.ids(kind).filter((id) => mayChange(document, kind, id));
    const near = this.posesOf(ids.map((id) => ({ kind, id }))).findLast(isNear);
    return near && { id: near.item.id };
  }

  /** Takes the unit square to its bounds. */
  frameOf(item: Item): Transform | undefined {
    const { box, transform = identity } = this.bodyOf(item)?.bounds?.(item) ?? {};
    return box && chain(this.spaceOf(item), transform, frameOf(box));
  }

  lineOf(item: Item): Vec2[] | undefined {
    const line = this.bodyOf(item)?.line?.(item);
    const space = line && this.spaceOf(item);
    return space && line.map((point) => apply(space, point));
  }

  /** The points that it reaches to. Something with only a pose is one. */
  extentOf(item: Item): Vec2[] {
    const frame = this.frameOf(item);
    if (frame) return cornersOf(frame);
    return this.lineOf(item) ?? this.posesOf([item]).map(({ pose, space }) => apply(space, pose.position));
  }

  /**
   * The active tool's things, or anyone's if it has none here, that lie where `holds` is true. A corner of their bounds
   * may stick out a little, since bounds reach further than what one sees.
   */
  within(holds: (point: Vec2) => boolean): Item[] {
    const { document, toolHost } = this.needs;
    const core = frameOf({ x: 0.125, y: 0.125, width: 0.75, height: 0.75 });
    const isInBox = (item: Item) => {
      const frame = this.frameOf(item);
      const points = frame ? cornersOf(chain(frame, core)) : this.extentOf(item);
      return points.length > 0 && points.every(holds);
    };
    const own = [...this.kinds].filter(([kind]) => toolHost.isActiveFor(kind));
    return (own.length > 0 ? own : [...this.kinds])
      .flatMap(([kind, { body }]) => [...(body.items?.(isInBox) ?? document.ids(kind).map((id) => ({ kind, id })))])
      .filter((item) => this.isFree(item) && mayChange(document, item.kind, item.id) && isInBox(item));
  }

  /** The selected things that can be moved. */
  movable(): Posed[] {
    return this.posesOf(this.needs.selection.items.filter((item) => this.isFree(item)));
  }

  /** It is quick, for keys and buttons to ask in every frame. */
  hasMovable(): boolean {
    return this.needs.selection.items.some((item) => this.isFree(item) && this.bodyOf(item)?.pose?.(item));
  }

  posesOf(items: readonly Item[]): Posed[] {
    return items.flatMap((item) => {
      const pose = this.bodyOf(item)?.pose?.(item);
      return pose ? [{ item, pose, space: this.spaceOf(item) }] : [];
    });
  }
}
