import { Container, Graphics } from 'pixi.js';
import { runOf } from '../kind';
import { fractionOf, isEnabled } from '../state/values';
import { gauge } from './bar';
import type { MakeWidget } from './widget';

/**
 * The knob is as wide as the slider is thick, and stays inside it. @pixi/ui's Slider won't do: it runs only from left
 * to right, its fill moves by whole percents, and its knob hangs over both ends.
 */
export const slider: MakeWidget = (element, box, resources) => {
  const { axis, isReversed } = runOf(element);
  const [length, thickness] = axis ? [box.height, box.width] : [box.width, box.height];
  const [along, across] = axis ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const direction = axis || isReversed ? element.direction : 'right';
  const rail = gauge({ ...element, direction }, { ...box, [axis ? 'width' : 'height']: thickness * 0.3 }, resources);
  rail.view[across] = thickness * 0.35;
  const knob = new Graphics({ [across]: thickness / 2 }).circle(0, 0, thickness * 0.38).fill('#ffffff');
  const view = new Container({ children: [rail.view, knob] });
  let shown: number | undefined;
  return {
    view,
    refresh({ isHovered, isPressed }) {
      const filled = thickness / 2 + (length - thickness) * fractionOf(element, resources.read);
      knob[along] = isReversed ? length - filled : filled;
      knob.scale.set(isHovered || isPressed ? 1.15 : 1);
      if (filled !== shown) rail.show(filled / length);
      shown = filled;
      view.alpha = isEnabled(element, resources.read) ? 1 : 0.45;
    },
  };
};
