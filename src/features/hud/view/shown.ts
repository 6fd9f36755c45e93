import { Container, Matrix } from 'pixi.js';
import { follows, type HudElement, type HudScene, scrolls, type Transition } from '../kind';
import type { OptionList } from '../layout/option-list';
import { contains, middleOf, type Place, type Rect } from '../layout/placement';
import type { Placer } from '../layout/placer';
import type { Branch } from '../layout/tree';
import type { StandingClaim } from '../state/budget';
import type { Option, Row } from '../state/lists';
import { Scroller } from '../state/scroller';
import { ElementNode } from './element-node';
import type { ListRows } from './list-rows';
import { atRest, Motion } from './motion';

export type Shown = ShownScene | ShownElement;

/** A scene that is on the screen, or on its way off it. */
export class ShownScene {
  readonly container = new Container({ sortableChildren: true });
  readonly content = this.container;
  readonly children = new Map<string, ShownElement>();
  readonly motion = new Motion();
  isLeaving = false;
  /** What keeps its backdrop in place and fades that, while the rest slides or scales. */
  backdropPose = atRest;
  #elements?: ShownElement[];

  constructor(
    readonly id: string,
    public scene: HudScene,
    public placer: Placer,
  ) {}

  get transition(): Transition {
    return this.scene.transition;
  }

  /** Those that show, back to front. It stays the same array until one comes or goes. */
  get elements(): readonly ShownElement[] {
    this.#elements ??= gather(this, []);
    return this.#elements;
  }

  forgetElements(): void {
    this.#elements = undefined;
  }

  pose(): void {
    const { screen } = this.placer;
    const { x, y, scale, alpha } = this.motion.pose(this.transition, () => ({ x: 0, y: 0, ...screen }), screen);
    this.container.pivot.set(screen.width / 2, screen.height / 2);
    this.container.position.set(screen.width / 2 + x, screen.height / 2 + y);
    this.container.scale.set(scale);
    this.container.alpha = alpha;
    const faded = this.motion.pose({ ...this.transition, effect: 'fade' }, () => this.placer.frame, screen).alpha;
    const isUndone = this.transition.effect !== 'none' && scale > 0 && alpha > 0;
    this.backdropPose = isUndone
      ? { x: -x / scale, y: -y / scale, scale: 1 / scale, alpha: Math.min(faded / alpha, 1) }
      : atRest;
    for (const child of this.children.values()) if (child.isBackdrop) child.pose();
  }

  destroy(): void {
    for (const child of this.children.values()) child.destroy();
    this.container.destroy();
  }
}

function gather({ children }: Shown, found: ShownElement[]): ShownElement[] {
  for (const child of [...children.values()].sort((a, b) => a.order - b.order)) {
    if (child.isLeaving || child.cover.isRefused) continue;
    found.push(child);
    gather(child, found);
  }
  return found;
}

/** Where following a point has taken an element from its place, in its parent's space. */
export interface Following {
  readonly x: number;
  readonly y: number;
  /** In radians. */
  readonly turn: number;
  readonly isInSight: boolean;
}

const unmoved: Following = { x: 0, y: 0, turn: 0, isInSight: true };

/** An element that is on the screen, or on its way off it. One in a list is there once for each row. */
export class ShownElement {
  readonly node: ElementNode;
  readonly children = new Map<string, ShownElement>();
  readonly motion = new Motion();
  readonly scroller: Scroller | undefined;
  readonly cover: StandingClaim;
  isLeaving = false;
  following = unmoved;
  /** Of a list. */
  rows?: ListRows;
  /** Of a dropdown or a radio group, and where a dropdown's are while it is open. */
  options: readonly Option[] = [];
  optionList?: OptionList;

  constructor(
    readonly key: string,
    public branch: Branch,
    public place: Place,
    readonly holder: Shown,
    readonly row: Row | undefined,
    claim: (shown: ShownElement) => StandingClaim,
  ) {
    this.scroller = scrolls(branch.element) ? new Scroller() : undefined;
    this.node = new ElementNode(this.scroller !== undefined);
    this.cover = claim(this);
  }

  get id(): string {
    return this.branch.id;
  }

  get element(): HudElement {
    return this.branch.element;
  }

  get transition(): Transition {
    return this.element.transition;
  }

  /** What its children's containers go in. */
  get content(): Container {
    return this.node.content;
  }

  get parent(): ShownElement | undefined {
    return this.holder instanceof ShownElement ? this.holder : undefined;
  }

  get scene(): ShownScene {
    return this.holder instanceof ShownElement ? this.holder.scene : this.holder;
  }

  /** Whether it only covers the screen behind the rest of its scene. */
  get isBackdrop(): boolean {
    const { parent, index, children, element } = this.branch;
    return (
      !parent &&
      index === 0 &&
      children.length === 0 &&
      element.stretch === 'screen' &&
      element.transition.effect === 'none'
    );
  }

  /** Among its siblings. */
  get order(): number {
    return this.parent?.rows && this.row ? this.row.index : this.branch.index;
  }

  /** Whether it cuts off what is in it. Rows that follow their items may be anywhere. */
  get clips(): boolean {
    const [row] = this.branch.children;
    return this.scroller !== undefined && !(this.element.type === 'list' && row && follows(row.element));
  }

  /** The list whose row it is in. */
  get list(): ShownElement | undefined {
    const { parent } = this;
    return parent?.rows ? parent : parent?.list;
  }

  /** The nearest one around it that scrolls. */
  get scrolledBy(): ShownElement | undefined {
    const { parent } = this;
    return parent?.scroller?.overflows ? parent : parent?.scrolledBy;
  }

  get isInSight(): boolean {
    return this.following.isInSight && (this.parent?.isInSight ?? true);
  }

  /** How many times it and its parents enlarge it. */
  get enlargement(): number {
    return this.element.scale * (this.parent?.enlargement ?? 1);
  }

  /** From the space that it and its siblings are placed in to the screen. */
  get outerWarp(): Matrix {
    const { parent } = this;
    if (!parent) return new Matrix();
    const { axis = 0, offset = 0 } = parent.scroller ?? {};
    return offset ? parent.warp.append(new Matrix(1, 0, 0, 1, axis ? 0 : -offset, axis ? -offset : 0)) : parent.warp;
  }

  /** From its `place` to where that rests on the screen: turned, scaled, scrolled, and moved to what it follows. */
  get warp(): Matrix {
    const { element, place, following, outerWarp } = this;
    if (element.rotation === 0 && element.scale === 1 && following === unmoved) return outerWarp;
    const x = middleOf(place, 0);
    const y = middleOf(place, 1);
    const own = new Matrix().translate(-x, -y).scale(element.scale, element.scale).rotate(this.#angle);
    return outerWarp.append(own.translate(x + following.x, y + following.y));
  }

  /** The upright box round it on the screen. */
  get bounds(): Rect {
    const { x, y, width, height } = this.place;
    const { a, b, c, d, tx, ty } = this.warp;
    return {
      x: a * x + c * y + tx + Math.min(a * width, 0) + Math.min(c * height, 0),
      y: b * x + d * y + ty + Math.min(b * width, 0) + Math.min(d * height, 0),
      width: Math.abs(a * width) + Math.abs(c * height),
      height: Math.abs(b * width) + Math.abs(d * height),
    };
  }

  /** Whether a point of the screen is on a part of it that shows. */
  isAt(x: number, y: number): boolean {
    const isOn = ({ warp, place }: ShownElement) => {
      const point = warp.applyInverse({ x, y });
      return contains(place, point.x, point.y);
    };
    if (!isOn(this)) return false;
    for (let above = this.parent; above; above = above.parent) if (above.clips && !isOn(above)) return false;
    return this.isInSight;
  }

  stopFollowing(): void {
    this.following = unmoved;
  }

  pose(): void {
    const { element, place, following, parent } = this;
    const { container } = this.node;
    const { scene } = this;
    const motion = this.isBackdrop
      ? scene.backdropPose
      : this.motion.pose(this.transition, () => this.bounds, scene.placer.screen);
    container.pivot.set(place.width / 2, place.height / 2);
    container.position.set(
      middleOf(place, 0) - (parent?.place.x ?? 0) + following.x + motion.x,
      middleOf(place, 1) - (parent?.place.y ?? 0) + following.y + motion.y,
    );
    container.rotation = this.#angle;
    container.scale.set(element.scale * motion.scale);
    container.alpha = element.opacity * this.node.alpha * motion.alpha;
    container.visible = following.isInSight && !this.cover.isRefused;
    container.zIndex = this.order;
    container.label = element.name;
  }

  destroy(): void {
    for (const child of this.children.values()) child.destroy();
    this.node.destroy();
  }

  get #angle(): number {
    return (this.element.rotation * Math.PI) / 180 + this.following.turn;
  }
}
