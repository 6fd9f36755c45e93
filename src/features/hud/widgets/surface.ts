import { type Container, Graphics, NineSliceSprite, Sprite } from 'pixi.js';
import type { HudElement } from '../kind';
import { bordersOf, panelSlice } from './nine-slice';
import { type Box, type MakeWidget, type Resources, theme } from './widget';

export type Paint = Partial<
  Pick<HudElement, 'texture' | 'slice' | 'borders' | 'borderScale' | 'color' | 'borderColor' | 'radius'>
>;

/** An atlas may give a frame an anchor of its own, which is for the game's sprites. */
const corner = { x: 0, y: 0 };

/** Fills a box with a texture, or without one with a rounded colour. */
export function surface(paint: Paint, box: Box, { assets }: Resources): Container {
  const { width, height } = box;
  if (!paint.texture) return plate(new Graphics(), paint, box);
  const texture = assets.texture(paint.texture);
  if (!texture) return placeholder(box);
  const borders = bordersOf(paint, texture);
  if (!borders) return new Sprite({ texture, width, height, anchor: corner });

  const [leftWidth, topHeight, rightWidth, bottomHeight] = borders;
  const scale = box.scale * (paint.borderScale ?? 1);
  const sides = { leftWidth, topHeight, rightWidth, bottomHeight };
  return new NineSliceSprite({
    texture,
    ...sides,
    width: width / scale,
    height: height / scale,
    scale,
    anchor: corner,
  });
}

export function plate(graphics: Graphics, { color, borderColor, radius = 0 }: Paint, box: Box): Graphics {
  const { width, height, scale } = box;
  if (!(width > 0 && height > 0)) return graphics;
  graphics.roundRect(0, 0, width, height, Math.min(radius * scale, width / 2, height / 2));
  if (color) graphics.fill(color);
  return borderColor ? graphics.stroke({ color: borderColor, width: Math.max(2 * scale, 1), alignment: 1 }) : graphics;
}

/** A crossed-out box, in place of what is missing. */
export function placeholder({ width, height }: Box): Graphics {
  const box = new Graphics().rect(0, 0, width, height).fill('#ff00ff38');
  box.rect(0, 0, width, height).moveTo(0, 0).lineTo(width, height).moveTo(width, 0).lineTo(0, height);
  return box.stroke({ color: '#ff4dff', width: 1.5 });
}

export const image: MakeWidget = (element, box, resources) => ({
  view: surface({ ...element, color: element.color ?? theme.image }, box, resources),
});

export const panel: MakeWidget = (element, box, resources) => {
  const texture = element.texture ? resources.assets.texture(element.texture) : undefined;
  const { slice = texture && panelSlice(texture), color = theme.plate } = element;
  const plain = element.stretch === 'screen' ? { radius: 0 } : { borderColor: element.borderColor ?? theme.edge };
  return { view: surface({ ...element, slice, color, ...plain }, box, resources) };
};
