import { Box3, Matrix4, type Object3D, type Ray, Vector3 } from 'three';
import type { LayeredDocument } from '../../document/document';
import type { Kind } from '../../document/kind';
import type { Document, Transaction } from '../../document/types';
import { type PlacedBatch, worldLink } from '../../world/link';
import { mayChange } from '../permissions';
import { RecordSet } from '../references/links';
import { ownersAbove, partsUnder } from '../references/parts';
import type { Item, SharedSelection } from '../selection/selection';
import type { ToolHost } from '../tools/tool-host';
import type { GameView } from './game-view';
import type { Body, Gravity, Move, Pose } from './types';

export interface Posed {
  readonly item: Item;
  readonly pose: Pose;
}

interface Hit {
  readonly item: Item;
  readonly distance: number;
}

export const cornersOf = ({ min, max }: Box3): Vector3[] =>
  [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))));

export interface BodiesNeeds {
  readonly document: LayeredDocument;
  readonly publicDocument: Document;
  readonly view: GameView;
  readonly selection: SharedSelection;
  readonly toolHost: ToolHost;
}

/** Asks each tool about its own things in the world. */
export class Bodies {
  readonly kinds = new Map<Kind, Body>();
  /** What is being dragged: the selection, or copies of it. */
  carried?: readonly Item[];

  #entered?: { readonly items: readonly Item[]; readonly owners: RecordSet };

  constructor(private readonly needs: BodiesNeeds) {}

  /** Some things, and all that is under them. */
  withParts(items: readonly Item[]): readonly Item[] {
    const parts = partsUnder(this.needs.document, items);
    return parts.length > 0 ? [...items, ...parts] : items;
  }

  /**
   * What stands for a thing when it is clicked: its outermost group that the selection isn't inside, or else itself.
   * With `goesIn`, a group that is selected counts as entered.
   */
  groupOf(item: Item, goesIn = false): Item {
    const { document, selection } = this.needs;
    const groups = ownersAbove(document, item).filter(({ kind, id }) => this.kinds.get(kind)?.isGroup?.(id));
    if (groups.length === 0) return item;
    const { items } = selection;
    if (this.#entered?.items !== items) {
      this.#entered = { items, owners: new RecordSet(items.flatMap((each) => ownersAbove(document, each))) };
    }
    const { owners } = this.#entered;
    return groups.findLast((group) => !owners.has(group) && !(goesIn && selection.has(group))) ?? item;
  }

  isFree(item: Item): boolean {
    const { selection } = this.needs;
    return !selection.isLocked(item) && !selection.isHidden(item);
  }

  /** Locking a group locks what is in it against clicks. */
  #isPickable(item: Item): boolean {
    return this.isFree(item) && this.isFree(this.groupOf(item));
  }

  /** `isUnder` tells whether a point of the world is under the pointer. */
  pick(ray: Ray, isUnder: (point: Vector3) => boolean): Item | undefined {
    const hits = [...this.kinds].flatMap(([kind, body]): Hit[] => {
      if (!body.pick) return this.#pickPoints(kind, body, ray, isUnder);
      const hit = body.pick(ray);
      return hit ? [{ item: { kind: hit.kind ?? kind, id: hit.id, part: hit.part }, distance: hit.distance }] : [];
    });
    return hits.sort((a, b) => a.distance - b.distance).find(({ item }) => this.#isPickable(item))?.item;
  }

  /** What a click on a ray would select, found without `pick`, which may also open or choose something in its tool. */
  peek(ray: Ray): Item | undefined {
    const { document, publicDocument, view } = this.needs;
    const accepts = (item: Item) =>
      Boolean(this.kinds.get(item.kind)?.pick) && this.#isPickable(item) && mayChange(document, item.kind, item.id);
    const placed = worldLink.find(publicDocument)?.pick(ray, { accepts, camera: view.camera });
    const hits = [...this.kinds].flatMap(([kind, body]) => {
      const hit = body.hover?.(ray);
      return hit ? [{ ...hit, kind: hit.kind ?? kind }] : [];
    });
    if (placed) hits.push({ kind: placed.source.kind, id: placed.source.id, distance: placed.distance });
    const [nearest] = hits.sort((a, b) => a.distance - b.distance);
    return nearest?.id === undefined
      ? undefined
      : this.groupOf({ kind: nearest.kind, id: nearest.id, part: nearest.part }, true);
  }

  /** Whether a record or an object is a thing, or a part of it. */
  isPartOf(part: Item | Object3D, { kind, id }: Item): boolean {
    if ('isObject3D' in part) return this.kinds.get(kind)?.object?.({ kind, id })?.getObjectById(part.id) !== undefined;
    return [part, ...ownersAbove(this.needs.document, part)].some((each) => each.kind === kind && each.id === id);
  }

  /** The strongest at a point of the world. */
  gravityAt(point: Vector3): (Gravity & { readonly item: Item }) | undefined {
    const pulls = [...this.kinds].flatMap(([kind, body]) => {
      const pull = body.gravityAt?.(point);
      return pull ? [{ ...pull, item: { kind, id: pull.id } }] : [];
    });
    return pulls.sort((a, b) => b.strength - a.strength)[0];
  }

  placedBy(item: Item): PlacedBatch[] {
    return worldLink.find(this.needs.publicDocument)?.batchesOf(item) ?? [];
  }

  /** A thing that its own tool draws as a dot has none while another is open, and is found by its pose. */
  #pickPoints(kind: Kind, body: Body, ray: Ray, isUnder: (point: Vector3) => boolean): Hit[] {
    const { document, toolHost } = this.needs;
    if (toolHost.isActiveFor(kind)) return [];
    return document.ids(kind).flatMap((id) => {
      const position = mayChange(document, kind, id) && body.pose?.({ kind, id })?.position;
      const point = position && new Vector3(...position);
      // A little nearer than it is, or the ground that it stands on would hide half of it.
      return point && isUnder(point) ? [{ item: { kind, id }, distance: 0.95 * point.distanceTo(ray.origin) }] : [];
    });
  }

  /** In the world. Something with only a pose is a point. */
  boundsOf(item: Item): Box3 {
    const body = this.kinds.get(item.kind);
    const { box, matrix } = body?.bounds?.(item) ?? {};
    if (box) return matrix ? box.clone().applyMatrix4(matrix) : box;
    const position = body?.pose?.(item)?.position;
    return position ? new Box3().expandByPoint(new Vector3(...position)) : new Box3();
  }

  selectionBounds(): Box3 {
    return this.needs.selection.items.reduce((all, item) => all.union(this.boundsOf(item)), new Box3());
  }

  /**
   * The active tool's things, or anyone's if it has none in the world, that lie where `holds` is true. A corner of
   * their bounds may stick out a little, since bounds reach further than what one sees.
   */
  within(holds: (point: Vector3) => boolean): Item[] {
    const isInBox = (item: Item) => {
      const { box, matrix = new Matrix4() } = this.kinds.get(item.kind)?.bounds?.(item) ?? { box: this.boundsOf(item) };
      const centre = box.getCenter(new Vector3());
      const isHeld = (corner: Vector3) => holds(corner.lerp(centre, 0.25).applyMatrix4(matrix));
      return !box.isEmpty() && cornersOf(box).every(isHeld);
    };
    const own = [...this.kinds].filter(([kind]) => this.needs.toolHost.isActiveFor(kind));
    return (own.length > 0 ? own : [...this.kinds])
      .flatMap(([kind, body]) => [
        ...(body.items?.(isInBox) ?? this.needs.document.ids(kind).map((id) => ({ kind, id }))),
      ])
      .filter((item) => this.isFree(item) && isInBox(item))
      .map((item) => this.groupOf(item))
      .filter((item) => this.isFree(item));
  }

  /** The selected things that the gizmo can move. */
  movable(): Posed[] {
    return this.posesOf(this.needs.selection.items.filter((item) => this.isFree(item)));
  }

  /** Whether there are at least so many. It is quick, for buttons to ask in every frame. */
  hasMovable(count: number): boolean {
    let found = 0;
    const isMovable = (item: Item) => this.isFree(item) && this.kinds.get(item.kind)?.pose?.(item);
    return this.needs.selection.items.some((item) => isMovable(item) && ++found >= count);
  }

  posesOf(items: readonly Item[]): Posed[] {
    return items.flatMap((item) => {
      const pose = this.kinds.get(item.kind)?.pose?.(item);
      return pose ? [{ item, pose }] : [];
    });
  }

  /** Tells the tools that a drag begins. Returns what writes each step of it. */
  startDrag(items: readonly Item[]): (tx: Transaction, moves: readonly Move[], transform: Matrix4) => void {
    const drags = [...this.kinds].flatMap(([kind, body]) => {
      const own = items.filter((item) => item.kind === kind);
      return own.length > 0 ? [{ kind, body, step: body.drag?.(own) }] : [];
    });
    return (tx, moves, transform) => {
      for (const { kind, body, step } of drags) {
        const own = moves.filter(({ item }) => item.kind === kind);
        if (step) step(tx, own, transform);
        else for (const { item, to } of own) body.move?.(tx, item, to);
      }
    };
  }
}
