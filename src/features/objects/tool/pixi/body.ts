import { type Item, round } from 'midplay/editor/shell';
import type { Body, Move, Pointer, Vec2, Viewport2d } from 'midplay/editor/viewport-2d';
import type { Container } from 'pixi.js';
import { stageObjectKind } from '../../pixi/kind';
import { pivotOf } from '../../pixi/pivot';
import { isMidplays } from '../../pixi/sorts';
import { chooseFor, isLarge, isOneThing, isWrapper } from './groups';
import { type Items, lineOf, outermost } from './items';

/** Steps from the pointer in CSS pixels, the nearest first. */
const nearby = [3, 7].flatMap((radius) =>
  Array.from({ length: 8 }, (_, eighth) => [Math.cos, Math.sin].map((wave) => radius * wave((eighth * Math.PI) / 4))),
);

/** The game's own object that is drawn under the pointer. Between the letters of a logo, that isn't the backdrop. */
export function objectAt(viewport: Viewport2d, items: Items, pointer: Pointer): Container | undefined {
  const accepts = (object: Container) => object === items.stage || !(isMidplays(object) || items.isLocked(object));
  const at = ([x = 0, y = 0]: readonly number[]) =>
    viewport.drawnAt({ ...pointer, x: pointer.x + x, y: pointer.y + y }, items.stage, accepts);
  const isSmall = (object: Container | undefined) => object && !isLarge(items, object);
  return items.view.asDrawn(() => {
    const exact = at([0, 0]);
    const step = isSmall(exact) ? undefined : nearby.find((each) => isSmall(at(each)));
    return step ? at(step) : exact;
  });
}

/** A pair, or nothing where it is the one that changes nothing. */
const unless = (neutral: number, [x, y]: Vec2) =>
  round(x, 3) === neutral && round(y, 3) === neutral ? undefined : [round(x, 3), round(y, 3)];

/** How the stage's objects are picked and dragged. */
export function createBody(viewport: Viewport2d, items: Items): Body {
  const { stage, view } = items;

  /** What turns a step on the stage into one in an object's parent, unless that has no size just now. */
  function stepsOf({ parent }: Container): ((step: Vec2) => Vec2) | undefined {
    if (!parent) return undefined;
    const origin = parent.toLocal({ x: 0, y: 0 }, stage);
    const across = parent.toLocal({ x: 1, y: 0 }, stage);
    const down = parent.toLocal({ x: 0, y: 1 }, stage);
    const along = (axis: 'x' | 'y', [x, y]: Vec2) =>
      (across[axis] - origin[axis]) * x + (down[axis] - origin[axis]) * y;
    return Number.isFinite(origin.x + origin.y) ? (step) => [along('x', step), along('y', step)] : undefined;
  }

  /** −1 in a mirrored parent, where clockwise is the other way. */
  function senseOf(inParent: (step: Vec2) => Vec2): number {
    const [[a, b], [c, d]] = [inParent([1, 0]), inParent([0, 1])];
    return Math.sign(a * d - b * c);
  }

  function* inBox(holder: Container, isInBox: (item: Item) => boolean): Iterable<Item> {
    for (const object of holder.children) {
      if (!object.visible || !object.renderable || !object.includeInBuild || object.alpha === 0) continue;
      if (!view.index.entries.has(object) || items.isLocked(object)) continue;
      const item = isOneThing(items, object) && !isWrapper(object) && items.of(object);
      if (item && isInBox(item)) yield item;
      else if (!item) yield* inBox(object, isInBox);
    }
  }

  return {
    pick(pointer) {
      const object = objectAt(viewport, items, pointer);
      // A player may be allowed a group, and not its parts.
      const item = lineOf(object ?? null).reduce<Item | undefined>((found, each) => found ?? items.of(each), undefined);
      return item && { id: item.id, object };
    },
    choose(hit, how) {
      const object = items.objectOf(hit);
      return (object && items.of(chooseFor(items, object, how))) ?? hit;
    },
    bounds(item) {
      const object = items.objectOf(item);
      return object && view.asDrawn(() => viewport.measure(object));
    },
    items: (isInBox) => inBox(stage, isInBox),
    pose(item) {
      const object = items.objectOf(item);
      const inParent = object && !lineOf(object).some((each) => items.isLocked(each)) && stepsOf(object);
      if (!object || !inParent) return undefined;
      const { x, y } = stage.toLocal(pivotOf(object), object);
      const angle = (object.angle + (items.recordOf(item.id).angle ?? 0)) * senseOf(inParent);
      return { position: [x, y], angle, scale: [1, 1] };
    },
    drag(dragged) {
      // What is inside another of them goes along with that.
      const carried = new Set(outermost(items.objectsOf(dragged)));
      const starts = new Map(
        dragged.flatMap(({ id }) => {
          const object = items.objectOf({ id });
          const inParent = object && carried.has(object) && stepsOf(object);
          return inParent ? [[id, { inParent, record: items.recordOf(id) }] as const] : [];
        }),
      );
      function fieldsFor({ item, from, to }: Move) {
        const start = starts.get(item.id);
        if (!start) return {};
        const { offset = [0, 0], angle = 0, scale = [1, 1] } = start.record;
        const [x, y] = start.inParent([to.position[0] - from.position[0], to.position[1] - from.position[1]]);
        const turn = (to.angle - (from.angle ?? 0)) * senseOf(start.inParent);
        return {
          offset: unless(0, [offset[0] + x, offset[1] + y]),
          angle: round((angle + turn) % 360, 2) || undefined,
          scale: unless(1, [scale[0] * to.scale[0], scale[1] * to.scale[1]]),
        };
      }
      return (tx, moves) => {
        for (const move of moves) {
          for (const [key, value] of Object.entries(fieldsFor(move)))
            tx.set(stageObjectKind, move.item.id, [key], value);
        }
      };
    },
  };
}
