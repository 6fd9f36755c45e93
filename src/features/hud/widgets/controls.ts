import { Switcher } from '@pixi/ui';
import { Container, Graphics } from 'pixi.js';
import { runOf } from '../kind';
import { fractionOf, isEnabled } from '../state/values';
import { gauge } from './bar';
import { plate, surface } from './surface';
import { type MakeWidget, theme } from './widget';

export const button: MakeWidget = (element, box, resources) => {
  const paint = { color: theme.accent, borderColor: theme.edge, ...element };
  /** A look that the designer left alone is the plain one, lighter, darker or fainter. */
  function face(look: typeof element.hoverLook, shade: (face: Container) => void) {
    const isOwn = look.texture ?? (element.texture ? undefined : look.color);
    const view = new Container({ children: [surface({ ...paint, ...look }, box, resources)] });
    if (!isOwn) shade(view);
    return view;
  }
  const glow = () =>
    Object.assign(surface({ ...paint, color: '#ffffff' }, box, resources), { alpha: 0.18, blendMode: 'add' });
  const view = new Switcher([
    face({}, () => {}),
    face(element.hoverLook, (view) => view.addChild(glow())),
    face(element.pressedLook, (view) => Object.assign(view, { tint: '#b8b8b8' })),
    face(element.disabledLook, (view) => Object.assign(view, { tint: '#999999', alpha: 0.45 })),
  ]);
  return {
    view,
    refresh({ isHovered, isPressed, isFocused }) {
      view.forceSwitch(
        !isEnabled(element, resources.read) ? 3 : isPressed && isHovered ? 2 : Number(isHovered || isFocused),
      );
    },
  };
};

/** The knob is as wide as the slider is thick, and stays inside it. */
export const slider: MakeWidget = (element, box, resources) => {
  const { axis, isReversed } = runOf(element);
  const [length, thickness] = axis ? [box.height, box.width] : [box.width, box.height];
  const [along, across] = axis ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const direction = axis || isReversed ? element.direction : 'right';
  const rail = gauge({ ...element, direction }, { ...box, [axis ? 'width' : 'height']: thickness * 0.3 }, resources);
  rail.view[across] = thickness * 0.35;
  const knob = new Graphics({ [across]: thickness / 2 }).circle(0, 0, thickness * 0.38).fill('#ffffff');
  const view = new Container({ children: [rail.view, knob] });
  return {
    view,
    refresh({ isHovered, isPressed }) {
      const filled = thickness / 2 + (length - thickness) * fractionOf(element, resources.read);
      knob[along] = isReversed ? length - filled : filled;
      knob.scale.set(isHovered || isPressed ? 1.15 : 1);
      rail.show(filled / length);
      view.alpha = isEnabled(element, resources.read) ? 1 : 0.45;
    },
  };
};

/** A square box at the left. `track` is its look when it is clear. */
export const checkbox: MakeWidget = (element, { height: side, ...rest }, resources) => {
  const box = { ...rest, width: side, height: side };
  const paint = { borderColor: '#ffffff80', ...element, radius: Math.min(element.radius, side / 4 / box.scale) };
  const clear = surface({ ...paint, texture: undefined, color: theme.track, ...element.track }, box, resources);
  const ticked = new Container({ children: [surface({ color: theme.accent, ...paint }, box, resources)] });
  if (!element.texture) {
    const tick = ticked.addChild(new Graphics());
    tick
      .moveTo(side * 0.26, side * 0.52)
      .lineTo(side * 0.44, side * 0.7)
      .lineTo(side * 0.75, side * 0.32);
    tick.stroke({ color: '#ffffff', width: side / 9, cap: 'round', join: 'round' });
  }
  const view = new Switcher([clear, ticked]);
  return {
    view,
    refresh() {
      view.forceSwitch(element.value && resources.read(element.value) ? 1 : 0);
      view.alpha = isEnabled(element, resources.read) ? 1 : 0.45;
    },
  };
};

/** Marks the control that the keyboard or the gamepad is on. */
export const focusRing: MakeWidget = ({ radius }, box) => {
  const gap = 6 * box.scale;
  const ring = { ...box, width: box.width + 2 * gap, height: box.height + 2 * gap, scale: box.scale * 1.5 };
  const view = plate(new Graphics({ x: -gap, y: -gap }), { borderColor: '#ffffff', radius: (radius + 6) / 1.5 }, ring);
  return {
    view,
    refresh({ isFocused }) {
      view.visible = isFocused;
    },
  };
};
