import { Container, Graphics, Matrix, Sprite } from 'pixi.js';
import { markerLayer } from './marker-layer';
import { planLayer } from './plan-layer';
import { placeholder } from './surface';
import { type MakeWidget, theme } from './widget';

export const minimap: MakeWidget = (element, box, resources) => {
  const { width, height, scale } = box;
  const { bounds, follow, turn, round, zoom } = element.map;
  const [west, north, east, south] = bounds;
  const pixelsPerUnit = Math.min(width / (east - west), height / (south - north)) * zoom;
  const outline = () =>
    round
      ? new Graphics().ellipse(width / 2, height / 2, width / 2, height / 2)
      : new Graphics().roundRect(0, 0, width, height, Math.min(element.radius * scale, width / 2, height / 2));

  const own = element.texture ? resources.assets.texture(element.texture) : undefined;
  const ownBackground = own && { texture: own, bounds };
  const picture = new Sprite();
  const plan = planLayer(element, scale / pixelsPerUnit, resources.markers);
  const world = new Container({ children: [picture, plan.view], x: width / 2, y: height / 2, scale: pixelsPerUnit });
  const mask = outline().fill('#ffffff');
  const markers = markerLayer(element, box, resources);
  world.mask = mask;
  const view = new Container({
    children: [
      element.texture && !own ? placeholder(box) : outline().fill(element.color ?? theme.plate),
      world,
      mask,
      outline().stroke({ color: element.borderColor ?? theme.edge, width: 4 * scale, alignment: 1 }),
      markers.view,
    ],
  });

  const toMap = new Matrix();
  return {
    view,
    tick() {
      const { target } = resources.markers.minimap;
      const { x, z } = (follow && target) || { x: (west + east) / 2, z: (north + south) / 2 };
      const angle = turn ? -(target?.heading ?? 0) : 0;
      markers.place(toMap.identity().translate(-x, -z).rotate(angle).scale(pixelsPerUnit, pixelsPerUnit), angle);

      const background = ownBackground ?? resources.markers.minimap.background;
      picture.visible = background?.texture.destroyed === false;
      world.visible = mask.visible = plan.update() || picture.visible;
      world.pivot.set(x, z);
      world.rotation = angle;
      if (!background || !picture.visible) return false;
      const [left, top, right, bottom] = background.bounds;
      picture.texture = background.texture;
      picture.position.set(left, top);
      picture.setSize(right - left, bottom - top);
      return false;
    },
  };
};
