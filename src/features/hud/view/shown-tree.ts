import type { Container } from 'pixi.js';
import type { HudElement, HudScene } from '../kind';
import { endOf, type HudScreen, mainAxis, type Place, spanOf } from '../layout/placement';
import { type IsShown, Placer, placesTogether } from '../layout/placer';
import type { RowGrid } from '../layout/row-grid';
import { type Branch, flatten } from '../layout/tree';
import type { Catalogue } from '../state/catalogue';
import { type ItemSource, Row } from '../state/lists';
import type { ScreenPoint } from '../state/points';
import { Comings } from './comings';
import { ListRows } from './list-rows';
import { moves } from './motion';
import { followingRows, mostSearched, scrolledRows } from './rows-in-view';
import { type Shown, ShownElement, ShownScene } from './shown';

export interface ShownTreeNeeds {
  readonly root: Container;
  readonly catalogue: Catalogue;
  readonly source: ItemSource;
  /** Whether an element shows by itself, perhaps in a row. */
  isShown(branch: Branch, row?: Row): boolean;
  /** How many items a list has. */
  countOf(list: Branch): number;
  /** Where the point is that an element follows in a row. False stands for none, in a preview. */
  locate(element: HudElement, row: Row): ScreenPoint | undefined | false;
  /** Whether what comes and goes now does so with its transition. */
  plays(): boolean;
  /** Hears that one has been placed, or that its share of the budget has changed. */
  onPlaced(shown: ShownElement): void;
  onGone(shown: ShownElement): void;
}

/** A change of type makes another element of it. */
const keyOf = ({ id, element }: Branch, row?: Row) => `${id} ${element.type} ${row?.key ?? ''}`;

/** Works out what shows and where, and keeps a tree of that in which only what a change reaches is placed again. */
export class ShownTree {
  readonly comings = new Comings((shown) => this.#remove(shown));
  /** With those that are leaving. */
  readonly scenes = new Map<string, ShownScene>();
  readonly #byId = new Map<string, Set<ShownElement>>();

  constructor(private readonly needs: ShownTreeNeeds) {}

  /** Wherever an element is on the screen. */
  all(id: string): Iterable<ShownElement> {
    return this.#byId.get(id) ?? [];
  }

  /** Places everything. Returns the scenes, which are given back to front. */
  placeAll(wanted: ReadonlyMap<string, HudScene>, screen: HudScreen): ShownScene[] {
    const { root, catalogue } = this.needs;
    const plays = this.needs.plays();
    const placed = [...wanted].map(([id, scene], order) => {
      const placer = new Placer(scene, screen);
      const known = this.scenes.get(id);
      const shown = Object.assign(known ?? new ShownScene(id, scene, placer), { scene, placer });
      if (!known) this.scenes.set(id, shown);
      if (!known) root.addChild(shown.container);
      if (!known || known.isLeaving) this.comings.come(shown, !known, plays);
      shown.container.zIndex = order;
      // PixiJS would look through all of it at each move of the pointer, and its events are only for what is in a slot.
      const hasSlot = flatten(catalogue.trees.tops(id)).some(({ element }) => element.type === 'slot');
      shown.container.eventMode = hasSlot ? 'passive' : 'none';
      shown.pose();
      const tops = catalogue.trees.tops(id).filter((top) => this.needs.isShown(top));
      const isShown = this.#isShownIn(shown);
      const kept = tops.map((top) => this.#put(shown, top, placer.place(top, placer.frame, isShown), plays));
      this.#keepOnly(shown, kept, () => plays);
      return shown;
    });

    // What a scene covers stays until that scene has come.
    const covering = placed.find(({ scene, motion }) => scene.covers && motion.isMoving)?.transition;
    const lingers = covering ? covering.delay + covering.seconds : 0;
    for (const shown of [...this.scenes.values()]) {
      if (wanted.has(shown.id) || shown.isLeaving) continue;
      if (covering && !moves(shown.transition)) shown.container.zIndex -= this.scenes.size;
      else shown.container.zIndex += 0.5;
      this.#takeOut(shown, plays, lingers);
    }
    return placed;
  }

  /** Places these elements again, with whatever they have a say in. */
  placeSome(branches: Iterable<Branch>): void {
    const plays = this.needs.plays();
    for (const branch of new Set([...branches].map(outermostMoved))) {
      for (const holder of this.#holdersOf(branch)) {
        const row = holder instanceof ShownElement ? holder.row : undefined;
        const { placer } = holder instanceof ShownElement ? holder.scene : holder;
        const box = holder instanceof ShownElement ? holder.place.inner : placer.frame;
        const known = holder.children.get(keyOf(branch));
        const isShown = this.#isShownIn(holder);
        if (isShown(branch)) this.#put(holder, branch, placer.place(branch, box, isShown), plays, row);
        else if (known && !known.isLeaving) this.#takeOut(known, plays);
      }
    }
  }

  /** Whether an element shows where it shouldn't, or doesn't where it should. */
  isMisplaced(branch: Branch): boolean {
    return this.#holdersOf(branch).some((holder) => {
      const list = holder instanceof ShownElement ? holder.rows : undefined;
      if (list) return branch.index === 0;
      return this.#isShownIn(holder)(branch) !== (holder.children.get(keyOf(branch))?.isLeaving === false);
    });
  }

  /** Brings a list's rows up to date, if its items have changed or, with `looks`, if others have come into view. */
  followRows(list: ShownElement, looks: boolean): void {
    const { rows } = list;
    if (!rows) return;
    const isStale = rows.grid.count !== this.#countOf(list) || rows.isStale;
    const indices = !isStale && (looks || list.clips) ? this.#rowsInView(list, rows.grid) : undefined;
    const hasOthers =
      indices && (indices.length !== rows.rows.length || rows.rows.some(({ index }, at) => index !== indices[at]));
    if (isStale || hasOthers) this.#placeRows(list, this.needs.plays(), !isStale);
  }

  destroy(): void {
    for (const scene of this.scenes.values()) scene.destroy();
    this.scenes.clear();
    this.#byId.clear();
  }

  #holdersOf({ parent, element }: Branch): Shown[] {
    if (parent) return [...this.all(parent.id)];
    const scene = this.scenes.get(element.scene);
    return scene && !scene.isLeaving ? [scene] : [];
  }

  #isShownIn(holder: Shown, row = holder instanceof ShownElement ? holder.row : undefined): IsShown {
    const rows = row && holder instanceof ShownElement ? (holder.rows ?? holder.list?.rows) : undefined;
    return (branch) => !rows?.refuses(branch.id) && this.needs.isShown(branch, row);
  }

  /** Gives an element its place in a holder, and then all that is in it theirs. */
  #put(holder: Shown, branch: Branch, place: Place, plays: boolean, row?: Row, key = keyOf(branch)): ShownElement {
    const { catalogue, onPlaced } = this.needs;
    const known = holder.children.get(key);
    const claim = (shown: ShownElement) => catalogue.budget.standingClaim(() => onPlaced(shown));
    const shown = known ?? new ShownElement(key, branch, place, holder, row, claim);
    const hasMoved = shown.branch.index !== branch.index || key !== keyOf(branch);
    Object.assign(shown, { branch, place });
    if (!known) holder.children.set(key, shown);
    if (!known) holder.content.addChild(shown.node.container);
    if (!known || known.isLeaving || hasMoved) shown.scene.forgetElements();
    if (!known || known.isLeaving) {
      this.#byId.set(branch.id, (this.#byId.get(branch.id) ?? new Set()).add(shown));
      this.comings.come(shown, !known, plays);
    }
    shown.cover.cover(branch, String(row?.key ?? ''), place, shown.enlargement, shown.scene.placer.screen);
    onPlaced(shown);
    if (branch.element.type === 'list') this.#placeRows(shown, plays, false);
    else if (branch.children.length + shown.children.size > 0 || shown.scroller) this.#placeChildren(shown, plays);
    return shown;
  }

  #placeChildren(holder: ShownElement, plays: boolean): void {
    const { branch, place, row } = holder;
    const isShown = this.#isShownIn(holder);
    const places = holder.scene.placer.children(branch, place, isShown);
    const kept = branch.children.flatMap((child) => {
      const own = places[child.index];
      return own && isShown(child) ? this.#put(holder, child, own, plays, row) : [];
    });
    this.#keepOnly(holder, kept, () => plays);
    const axis = mainAxis(branch.element);
    fitScroller(
      holder,
      kept.reduce((end, child) => Math.max(end, endOf(child.place, axis)), -Infinity),
    );
  }

  /** With `onlyNew`, the rows that are there already are left as they are. */
  #placeRows(list: ShownElement, plays: boolean, onlyNew: boolean): void {
    const { source, catalogue } = this.needs;
    const { branch, place, clips } = list;
    const { placer } = list.scene;
    const [template] = branch.children;
    const grid = placer.grid(branch, place, this.#countOf(list), this.#isShownIn(list));
    const grown = grid.count - (list.rows?.grid.count ?? 0);
    const rows = list.rows ?? new ListRows(grid, catalogue.budget);
    const before = new Map(rows.rows.map((row) => [row, row.index]));
    list.rows = Object.assign(rows, { grid });
    fitScroller(list, clips ? grid.end : -Infinity);
    const indices = this.#rowsInView(list, grid);
    if (clips) rows.claim(branch, grid.mostWithin(spanOf(place, grid.axis).length), 0);
    else rows.claim(branch, indices.length, Math.min(grid.count, mostSearched));
    rows.match(rows.refuses(branch.id) ? [] : indices, grown === 0, (index) => new Row(list, index, source));

    const kept = rows.rows.flatMap((row) => {
      if (!template) return [];
      const key = keyOf(template, row);
      const known = list.children.get(key);
      if (onlyNew && before.get(row) === row.index) return known && !known.isLeaving ? known : [];
      row.forget();
      const isShown = this.#isShownIn(list, row);
      // A row that only comes into view was there all along.
      const comes = plays && (before.has(row) || grown > 0);
      return isShown(template)
        ? this.#put(list, template, placer.row(template, grid, row.index, isShown), comes, row, key)
        : [];
    });
    const isInView = new Set<Row | undefined>(rows.rows);
    this.#keepOnly(list, kept, ({ row }) => plays && (grown < 0 || isInView.has(row)));
  }

  /** A list inside a list would have nothing to tell its rows from the outer one's. */
  #countOf(list: ShownElement): number {
    return list.row ? 0 : this.needs.countOf(list.branch);
  }

  #rowsInView(list: ShownElement, grid: RowGrid): number[] {
    const [template] = list.branch.children;
    if (list.clips || !template) return scrolledRows(list, grid);
    const probe = new Row(list, 0, this.needs.source);
    const isRefused = list.rows?.refuses(list.id);
    return isRefused ? [] : followingRows(list, grid, probe, (row) => this.needs.locate(template.element, row));
  }

  #keepOnly(holder: Shown, kept: readonly ShownElement[], plays: (child: ShownElement) => boolean): void {
    if (kept.length === holder.children.size) return;
    const wanted = new Set(kept);
    for (const child of [...holder.children.values()]) {
      if (child.isLeaving) this.comings.dropIfStranded(child);
      else if (!wanted.has(child)) this.#takeOut(child, plays(child));
    }
  }

  #takeOut(shown: Shown, plays: boolean, lingers = 0): void {
    const unlist = (each: Shown) => {
      for (const child of each.children.values()) unlist(child);
      if (!(each instanceof ShownElement)) return;
      const namesakes = this.#byId.get(each.id);
      if (namesakes?.delete(each) && namesakes.size === 0) this.#byId.delete(each.id);
      each.cover.release();
      each.rows?.release();
      this.needs.onGone(each);
    };
    unlist(shown);
    (shown instanceof ShownElement ? shown.scene : shown).forgetElements();
    this.comings.go(shown, plays, { lingers });
  }

  #remove(shown: Shown): void {
    if (shown instanceof ShownElement) shown.holder.children.delete(shown.key);
    else this.scenes.delete(shown.id);
    shown.destroy();
  }
}

/** The outermost element that a change to this one may move. */
function outermostMoved(branch: Branch): Branch {
  return branch.parent && placesTogether(branch.parent.element) ? outermostMoved(branch.parent) : branch;
}

/** `end` is where the last thing in it ends. */
function fitScroller({ scroller, element, place }: ShownElement, end: number): void {
  const axis = mainAxis(element);
  const { start, length: room } = spanOf(place, axis);
  scroller?.fit(axis, room, Math.max(end - start + element.padding * place.scale, room));
}
