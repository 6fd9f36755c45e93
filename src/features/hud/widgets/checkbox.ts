import { CheckBox, RadioGroup } from '@pixi/ui';
import { Container, Graphics, Rectangle } from 'pixi.js';
import type { HudElement } from '../kind';
import { mainAxis } from '../layout/placement';
import { isEnabled } from '../state/values';
import { focusRing } from './button';
import { writeLabel } from './label';
import { surface } from './surface';
import { type Box, type MakeWidget, type Resources, theme } from './widget';

/** A square or a disc, without words. `track` is its look when it is clear. */
function tickBox(element: HudElement, side: number, { scale, resolution }: Box, resources: Resources): CheckBox {
  const box = { width: side, height: side, scale, resolution };
  const isRound = element.type === 'radio';
  const radius = isRound ? side / scale : Math.min(element.radius, side / 4 / scale);
  const { color = theme.accent, borderColor = '#ffffff80' } = element;
  const paint = { ...element, color, borderColor, radius };
  const unchecked = surface({ ...paint, texture: undefined, color: theme.track, ...element.track }, box, resources);
  const checked = new Container({ children: [surface(paint, box, resources)] });
  if (!element.texture) checked.addChild(isRound ? dot(side) : tick(side));
  return new CheckBox({ style: { checked, unchecked } });
}

const dot = (side: number) => new Graphics().circle(side / 2, side / 2, side / 5).fill('#ffffff');

const tick = (side: number) =>
  new Graphics()
    .moveTo(side * 0.26, side * 0.52)
    .lineTo(side * 0.44, side * 0.7)
    .lineTo(side * 0.75, side * 0.32)
    .stroke({ color: '#ffffff', width: side / 9, cap: 'round', join: 'round' });

/** A box at the left. Its words are the element's label, which unlike CheckBox's own can wrap, shrink and hold values. */
export const checkbox: MakeWidget = (element, box, resources) => {
  const view = tickBox(element, box.height, box, resources);
  return {
    view,
    refresh() {
      view.forceCheck(Boolean(element.value && resources.read(element.value)));
      view.alpha = isEnabled(element, resources.read) ? 1 : 0.45;
    },
  };
};

/** Its options share its box equally. */
export const radioGroup: MakeWidget = (element, box, resources) => {
  const { options, font } = element;
  if (options.length === 0) return { view: new Container() };
  const axis = mainAxis(element);
  const length = axis ? 'height' : 'width';
  const cell = { ...box, [length]: box[length] / options.length };
  const side = Math.min(cell.height * 0.8, font.size * box.scale * 1.25);
  const parts = options.map((option) => {
    const item = tickBox(element, side, box, resources);
    const label = writeLabel(element, cell, resources, { words: () => option, left: side * 1.35, across: 0 });
    const ring = focusRing(element, { ...cell, width: cell.width - 12 * box.scale * (1 - axis) }, resources);
    item.innerView.y = (cell.height - side) / 2;
    item.addChild(label.view, ring.view);
    // RadioGroup lines its items up by their bounds.
    item.boundsArea = new Rectangle(0, 0, cell.width, cell.height);
    return { item, label, ring };
  });
  const items = parts.map(({ item }) => item);
  const view = new RadioGroup({ items, type: axis ? 'vertical' : 'horizontal', elementsMargin: 0 });
  return {
    view,
    refresh(touch) {
      const chosen = resources.chosen();
      if (chosen >= 0) view.selectItem(chosen);
      for (const [index, { item, label, ring }] of parts.entries()) {
        const isOn = index === (touch.option ?? Math.max(chosen, 0));
        const own = { ...touch, isHovered: isOn && touch.isHovered, isFocused: isOn && touch.isFocused };
        label.refresh?.(own);
        ring.refresh?.(own);
        if (chosen < 0) item.forceCheck(false);
        item.innerView.alpha = isEnabled(element, resources.read) ? 1 : 0.45;
      }
    },
    overflows: () => parts.some(({ label }) => label.overflows?.()),
  };
};
