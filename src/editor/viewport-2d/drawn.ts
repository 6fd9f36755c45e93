import type { Container, Graphics, PointData, Sprite, TilingSprite } from 'pixi.js';
import { alphaAt } from './pixels';
import { apply, globalTransformOf, invert } from './transforms';
import type { Vec2 } from './types';

/** Anything fainter, such as a glow's edge or a clear sheet that catches clicks, is clicked through. */
const leastAlpha = 0.06;

const isSprite = (object: Container): object is Sprite => object.renderPipeId === 'sprite';
const isTiling = (object: Container): object is TilingSprite => object.renderPipeId === 'tilingSprite';
const isGraphics = (object: Container): object is Graphics => object.renderPipeId === 'graphics';
const hasShape = (object: Container): object is Container & { containsPoint(point: PointData): boolean } =>
  'containsPoint' in object;

/** A mask is kept out of the picture by one of the last two. */
const isShown = (object: Container) => object.visible && object.renderable && object.includeInBuild;

/** How solidly an object itself, without its children, covers a point of its own. */
function coverAt(object: Container, [x, y]: Vec2): number {
  if (isSprite(object)) {
    const { texture, anchor } = object;
    return alphaAt(texture, [x + anchor.x * texture.orig.width, y + anchor.y * texture.orig.height]);
  }
  if (!hasShape(object) || !object.containsPoint({ x, y })) return 0;
  if (isTiling(object)) {
    const { texture, anchor, width, height, tileTransform } = object;
    const fromCorner: Vec2 = object.applyAnchorToTexture ? [x, y] : [x + anchor.x * width, y + anchor.y * height];
    const [inX, inY] = apply(invert(tileTransform.matrix), fromCorner);
    const wrap = (value: number, side: number) => value - Math.floor(value / side) * side;
    return alphaAt(texture, [wrap(inX, texture.orig.width), wrap(inY, texture.orig.height)]);
  }
  if (!isGraphics(object)) return 1;
  return object.context.instructions.reduce(
    (most, { action, data }) => Math.max(most, action === 'texture' ? data.alpha : data.style.alpha),
    0,
  );
}

function inside(object: Container, point: Vec2): Vec2 {
  object.updateLocalTransform();
  return apply(invert(object.localTransform), point);
}

/** A shape masks however clear its paint is, and a sprite by its pixels. */
function masksIn(mask: Container, point: Vec2): boolean {
  const [x, y] = point;
  const covers = isSprite(mask) ? coverAt(mask, point) >= leastAlpha : hasShape(mask) && mask.containsPoint({ x, y });
  return covers || mask.children.some((child) => child.visible && masksIn(child, inside(child, point)));
}

function passesMask({ mask, _maskOptions }: Container, global: Vec2): boolean {
  if (!mask || typeof mask === 'number' || mask.destroyed) return true;
  return masksIn(mask, apply(invert(globalTransformOf(mask)), global)) !== Boolean(_maskOptions?.inverse);
}

/** The topmost object that is drawn at a point of the renderer's coordinates, of a container and all that it holds. */
export function drawnAt(
  global: Vec2,
  within: Container,
  accepts: (object: Container) => boolean = () => true,
): Container | undefined {
  function search(object: Container, inParent: Vec2, parentAlpha: number): Container | undefined {
    const alpha = parentAlpha * object.localAlpha;
    if (!isShown(object) || alpha < leastAlpha || !accepts(object) || !passesMask(object, global)) return undefined;
    const point = inside(object, inParent);
    for (let index = object.children.length - 1; index >= 0; index--) {
      const child = object.children[index];
      const found = child && search(child, point, alpha);
      if (found) return found;
    }
    return coverAt(object, point) * alpha >= leastAlpha ? object : undefined;
  }

  const above = lineTo(within).slice(0, -1);
  if (within.destroyed || !above.every((each) => isShown(each) && passesMask(each, global))) return undefined;
  const alpha = above.reduce((product, each) => product * each.localAlpha, 1);
  return search(within, apply(invert(globalTransformOf(within.parent)), global), alpha);
}

const lineTo = (object: Container | null): Container[] => (object ? [...lineTo(object.parent), object] : []);

/** Above 0 if the first is drawn after the second, and so over it. */
export function compareDepth(first: Container, second: Container): number {
  const [one, other] = [lineTo(first), lineTo(second)];
  const fork = one.findIndex((each, depth) => each !== other[depth]);
  const placeIn = (line: Container[]) => {
    const branch = line[fork];
    return branch?.parent?.children.indexOf(branch) ?? -1;
  };
  return fork < 0 ? one.length - other.length : placeIn(one) - placeIn(other);
}
