import { contains, spanOf } from '../layout/placement';
import type { RowGrid } from '../layout/row-grid';
import type { Row } from '../state/lists';
import type { ScreenPoint } from '../state/points';
import type { ShownElement } from './shown';

/** Of a list whose rows follow their items: how many of those are looked at, and how many get a row. */
export const mostSearched = 10_000;
const mostFollowers = 200;

export function scrolledRows({ place, scroller }: ShownElement, grid: RowGrid): number[] {
  const { start, length } = spanOf(place, grid.axis);
  const { first, end } = grid.within(start + (scroller?.offset ?? 0), length);
  return Array.from({ length: Math.max(end - first, 0) }, (_, step) => first + step);
}

/** The items whose tags would show. `probe` is moved from item to item, and `locate` finds what it follows. */
export function followingRows(
  list: ShownElement,
  grid: RowGrid,
  probe: Row,
  locate: (row: Row) => ScreenPoint | undefined | false,
): number[] {
  const { width, height } = list.scene.placer.screen;
  // A tag may reach in from a point that is off the screen.
  const around = { x: -width / 4, y: -height / 4, width: width * 1.5, height: height * 1.5 };
  const sticks = list.branch.children[0]?.element.follow.stick;
  const found: number[] = [];
  for (let index = 0; index < Math.min(grid.count, mostSearched) && found.length < mostFollowers; index++) {
    const point = locate(probe.moveTo(index));
    // In the editor the first shows even with no point in view, so that it can be designed.
    const shows =
      point === false ? index === 0 : point && (sticks || (!point.isBehind && contains(around, point.x, point.y)));
    if (shows) found.push(index);
  }
  return found;
}
