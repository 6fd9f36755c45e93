import { follows, type HudElement, type HudScene, scrolls } from '../kind';
import {
  anchorPoint,
  flowAxis,
  frameOf,
  type HudScreen,
  hugAxis,
  type Measure,
  mainAxis,
  measure,
  middleOf,
  type Place,
  type Rect,
  type Span,
  shrink,
  spanOf,
  stretches,
} from './placement';
import { RowGrid } from './row-grid';
import type { Branch } from './tree';

/** One that isn't shown takes no room in a row or column. */
export type IsShown = (branch: Branch) => boolean;

const shares = { start: 0, center: 0.5, end: 1 };

function anchoredSpan(element: HudElement, axis: 0 | 1, box: Rect, { unit }: Measure, length: number): Span {
  const { start, length: room } = spanOf(box, axis);
  const offset = element.offset[axis] * unit[axis];
  if (stretches(element, axis)) {
    return { start: start + offset, length: Math.max(room - offset - element.farOffset[axis] * unit[axis], 0) };
  }
  const anchor = anchorPoint(element.anchor)[axis];
  return { start: start + anchor * (room - length) + (anchor === 1 ? -offset : offset), length };
}

/** Whether an element's children are placed together, so that a change to one may move the others or itself. */
export const placesTogether = (element: HudElement) => flowAxis(element) !== undefined || scrolls(element);

/** Places a scene's elements on one screen, a generation at a time. Nothing is turned, scaled or scrolled yet. */
export class Placer {
  /** The box that the scene's top elements are placed in. */
  readonly frame: Rect;
  readonly #kept: Measure;
  readonly #stretched: Measure;

  constructor(
    scene: HudScene,
    readonly screen: HudScreen,
  ) {
    this.frame = frameOf(scene, screen);
    this.#kept = measure(true, scene, screen);
    this.#stretched = measure(false, scene, screen);
  }

  /** Places an element in a box. `inLine` is its span along its parent's row or column. */
  place(branch: Branch, box: Rect, isShown: IsShown, inLine?: Span): Place {
    const { element } = branch;
    const { screen, frame } = this;
    const own = this.#measureOf(element);
    const isFull = element.stretch === 'screen';
    // It is placed about the middle of the screen, and shifted from there to wherever its point is.
    const outer = follows(element) ? { x: middleOf(frame, 0), y: middleOf(frame, 1), width: 0, height: 0 } : box;
    const span = (axis: 0 | 1): Span => {
      if (isFull) return { start: element.offset[axis] * own.unit[axis], length: axis ? screen.height : screen.width };
      if (inLine && outer === box && flowAxis(branch.parent?.element) === axis) return inLine;
      return anchoredSpan(element, axis, outer, own, this.#lengthOf(branch, axis, isShown));
    };
    const { start: x, length: width } = span(0);
    const { start: y, length: height } = span(1);
    // A backdrop goes under a notch, but what stands on it shouldn't.
    const inner = shrink(isFull ? frame : { x, y, width, height }, element.padding * own.scale);
    return { x, y, width, height, ...own, outer, inner };
  }

  /** The places of an element's children, in their order. In a list, each has the first row's. */
  children(branch: Branch, place: Place, isShown: IsShown): Place[] {
    const axis = flowAxis(branch.element);
    if (branch.element.type === 'list')
      return branch.children.map((child) => this.row(child, this.grid(branch, place, 1, isShown), 0, isShown));
    const line = axis === undefined ? [] : this.#lineUp(branch, axis, place.inner, isShown);
    return branch.children.map((child, index) => this.place(child, place.inner, isShown, line[index]));
  }

  /** The cells of a list of so many items. Its first child gives their length. */
  grid({ element, children: [row] }: Branch, place: Place, count: number, isShown: IsShown): RowGrid {
    const axis = mainAxis(element);
    const { lanes, justify } = element;
    const length = Math.max(row ? this.#lengthOf(row, axis, isShown) : 0, 1);
    const gap = element.gap * place.scale;
    return new RowGrid({ box: place.inner, axis, length, gap, lanes, count, share: shares[justify] });
  }

  row(branch: Branch, grid: RowGrid, index: number, isShown: IsShown): Place {
    const cell = grid.cell(index);
    return this.place(branch, cell, isShown, spanOf(cell, grid.axis));
  }

  #measureOf({ keepShape }: HudElement): Measure {
    return keepShape ? this.#kept : this.#stretched;
  }

  /** Its length before any stretching. */
  #lengthOf({ element, children }: Branch, axis: 0 | 1, isShown: IsShown): number {
    const { unit, scale } = this.#measureOf(element);
    if (hugAxis(element) !== axis) return element.size[axis] * unit[axis];
    const shown = children.filter((child) => takesRoom(child, isShown));
    const spaces = (2 * element.padding + Math.max(shown.length - 1, 0) * element.gap) * scale;
    return shown.reduce((sum, child) => sum + this.#lengthOf(child, axis, isShown), spaces);
  }

  /** Each child's span along a row or column. Those that stretch along it share the room that is left. */
  #lineUp({ element, children }: Branch, axis: 0 | 1, box: Rect, isShown: IsShown): Span[] {
    const { start, length: room } = spanOf(box, axis);
    const gap = element.gap * this.#measureOf(element).scale;
    const ownLength = (child: Branch) => (stretches(child.element, axis) ? 0 : this.#lengthOf(child, axis, isShown));
    const shown = children.filter((child) => takesRoom(child, isShown));
    const spare = shown.reduce((left, child) => left - ownLength(child) - gap, room + gap);
    const sharers = shown.filter((child) => stretches(child.element, axis)).length;
    // What came before a scroll box's start could never be scrolled to.
    const lead = scrolls(element) ? Math.max(spare, 0) : spare;
    let next = start + (sharers ? 0 : lead * shares[element.justify]);
    return children.map((child) => {
      const length = stretches(child.element, axis) ? Math.max(spare, 0) / (sharers || 1) : ownLength(child);
      const span = { start: next, length };
      if (takesRoom(child, isShown)) next += length + gap;
      return span;
    });
  }
}

const takesRoom = (branch: Branch, isShown: IsShown) => !follows(branch.element) && isShown(branch);

/** Works out the places of elements as they are asked for, with those of their parents and no others. */
export class Places {
  readonly #known = new Map<Branch, Place>();

  constructor(
    private readonly placer: Placer,
    private readonly isShown: IsShown,
  ) {}

  of(branch: Branch): Place {
    const { placer, isShown } = this;
    const { parent } = branch;
    if (parent && placesTogether(parent.element) && !this.#known.has(branch)) {
      const places = placer.children(parent, this.of(parent), isShown);
      for (const child of parent.children) {
        const place = places[child.index];
        if (place) this.#known.set(child, place);
      }
    }
    const place =
      this.#known.get(branch) ?? placer.place(branch, parent ? this.of(parent).inner : placer.frame, isShown);
    this.#known.set(branch, place);
    return place;
  }
}
