import { FancyButton } from '@pixi/ui';
import { Container, Graphics } from 'pixi.js';
import type { HudElement, Look } from '../kind';
import { isEnabled } from '../state/values';
import { surface } from './surface';
import { type MakeWidget, type Resources, type Touch, theme } from './widget';

type State = 'plain' | 'hover' | 'focus' | 'pressed' | 'disabled';

/** FancyButton has no state for the focus, so that look takes turns with the pointer's as its hover view. */
const fancyStates = {
  plain: { state: 'default', view: 'defaultView' },
  hover: { state: 'hover', view: 'hoverView' },
  focus: { state: 'hover', view: 'hoverView' },
  pressed: { state: 'pressed', view: 'pressedView' },
  disabled: { state: 'disabled', view: 'disabledView' },
} as const;

const isSet = ({ texture, color, textColor }: Look) => (texture ?? color ?? textColor) !== undefined;

export function stateOf(element: HudElement, { read }: Resources, touch: Touch): State {
  if (!isEnabled(element, read)) return 'disabled';
  if (touch.isHovered) return touch.isPressed ? 'pressed' : 'hover';
  // Without a look of its own, the focus has the pointer's.
  return !touch.isFocused && !touch.isOpen ? 'plain' : isSet(element.focusLook) ? 'focus' : 'hover';
}

export const lookIn = (element: HudElement, state: State): Look => (state === 'plain' ? {} : element[`${state}Look`]);

/** The face of a button, a text field or a dropdown. The HUD says which state it is in, since keys press it too. */
export const button: MakeWidget = (element, box, resources) => {
  const { color = element.type === 'button' ? theme.accent : theme.field, borderColor = theme.edge } = element;
  const paint = { ...element, color, borderColor };
  const faces = new Map<State, Container>();

  /** A look that the designer left alone is the plain one, lighter, darker or fainter. */
  function makeFace(state: State): Container {
    const look = lookIn(element, state);
    const face = new Container({ children: [surface({ ...paint, ...look }, box, resources)] });
    if (state === 'plain' || (look.texture ?? (element.texture ? undefined : look.color))) return face;
    if (state === 'pressed') return Object.assign(face, { tint: '#b8b8b8' });
    if (state === 'disabled') return Object.assign(face, { tint: '#999999', alpha: 0.45 });
    const glow = surface({ ...paint, color: '#ffffff' }, box, resources);
    face.addChild(Object.assign(glow, { alpha: element.type === 'button' ? 0.18 : 0.07, blendMode: 'add' }));
    return face;
  }

  const view = new FancyButton();
  let shown: State | undefined;
  return {
    view,
    refresh(touch) {
      const state = stateOf(element, resources, touch);
      if (state === shown) return;
      const last = shown && faces.get(shown);
      // Made when first needed, since most buttons are never touched.
      const face = faces.get(state) ?? makeFace(state);
      faces.set(state, face);
      shown = state;
      const fancy = fancyStates[state];
      if (view[fancy.view] !== face) view[fancy.view] = face;
      if (last) last.visible = false;
      view.setState(fancy.state, true);
    },
    release() {
      for (const face of faces.values()) if (!face.parent) view.addChild(face);
    },
  };
};

/** Marks the control that the keyboard or the gamepad is on, unless it has a picture of its own for that. */
export const focusRing: MakeWidget = ({ radius, focusLook }, box) => {
  const gap = 4.5 * box.scale;
  const width = box.width + 2 * gap;
  const height = box.height + 2 * gap;
  const view = new Container({ x: -gap, y: -gap });
  return {
    view,
    refresh({ isFocused }) {
      view.visible = isFocused && !(focusLook.texture ?? focusLook.color);
      if (!view.visible || view.children.length > 0) return;
      const line = Math.max(3 * box.scale, 1.5);
      const corner = Math.min((radius + 6) * box.scale, width / 2, height / 2);
      // Light on dark, so that it shows on any backdrop.
      const ring = view.addChild(new Graphics());
      ring.roundRect(0, 0, width, height, corner).stroke({ color: '#000000a6', width: line * 2.2 });
      ring.roundRect(0, 0, width, height, corner).stroke({ color: '#ffffff', width: line });
    },
  };
};
