import { Quaternion, Vector3 } from 'three';
import { el, followDrag, setAttributes, setText } from '../../dom';
import type { Redraw } from '../../redraw';
import type { LiveWidget } from '../../widget';
import type { GameView } from '../game-view';
import { axisColorOf, axisOf } from '../gizmo-controls';
import { type AxisView, axisViews, opposites, turnFor } from './axis-views';
import type { Navigation } from './navigation';
import type { Steering } from './steering';

/** From the middle to the centre of a tip, in CSS pixels. */
const reach = 29;

export interface AxisWidgetNeeds {
  readonly redraw: Redraw;
  readonly view: GameView;
  readonly navigation: Navigation;
  readonly steering: Steering;
}

/** The world's axes as the camera sees them. A click on a tip looks from there, and a drag orbits. */
export function createAxisWidget({ redraw, view, navigation, steering }: AxisWidgetNeeds): LiveWidget {
  const tips = axisViews.map((name) => ({
    name,
    stem: el('div', 'stem'),
    button: setAttributes(el('button', 'tip'), { 'aria-label': `${name} view`, title: `${name} view` }),
  }));
  const element = el('div', 'axes', ...tips.map(({ stem }) => stem), ...tips.map(({ button }) => button));

  // The tip that faces the camera covers its opposite, so a second click goes there.
  const choose = (name: AxisView) => navigation.lookFrom(navigation.fly?.axisView === name ? opposites[name] : name);
  // The pointer is captured for the drag, so only the keyboard's clicks reach a button.
  for (const { name, button } of tips) button.addEventListener('click', ({ detail }) => detail === 0 && choose(name));
  element.addEventListener('pointerdown', (press) => {
    if (press.button !== 0) return;
    press.preventDefault();
    const tip = tips.find(({ button }) => button === press.target);
    const click = () => {
      if (tip) choose(tip.name);
      redraw.invalidate();
    };
    followDrag(element, press, { ...steering.orbit(press), click });
  });

  let shown = '';
  return {
    element,
    refresh() {
      const toScreen = view.camera.getWorldQuaternion(new Quaternion()).invert();
      const key = [...toScreen, ...view.up].join();
      if (key === shown) return;
      shown = key;
      for (const { name, stem, button } of tips) {
        const axis = new Vector3(0, 0, 1).applyQuaternion(turnFor(name, view.up));
        const isPositive = axis[axisOf(axis)] > 0;
        const { x, y, z } = axis.clone().applyQuaternion(toScreen);
        setText(button, isPositive ? axisOf(axis).toUpperCase() : '');
        for (const { style } of [stem, button]) style.setProperty('--axis', axisColorOf(axis));
        button.style.translate = `${x * reach}px ${-y * reach}px`;
        button.style.zIndex = String(Math.round(z * 10) + 11);
        stem.hidden = !isPositive;
        stem.style.transform = `rotate(${Math.atan2(-y, x)}rad) scaleX(${Math.hypot(x, y)})`;
      }
    },
  };
}

export const axisWidgetStyles = /* css */ `
  .axes {
    position: relative; isolation: isolate; width: 84px; height: 84px; border-radius: 50%;
    background: #1b1e2980; pointer-events: auto; touch-action: none; cursor: grab;
  }
  .axes:is(:hover, :focus-within) { background: #1b1e29d9; }
  .axes .stem {
    position: absolute; top: 41px; left: 42px; width: ${reach}px; height: 2px;
    background: var(--axis); transform-origin: 0 50%;
  }
  .axes .tip {
    position: absolute; top: 32px; left: 32px; width: 20px; height: 20px; border: 1.5px solid var(--axis);
    border-radius: 50%; background: var(--axis); color: #0b0d14; font-size: 11px; font-weight: 700; line-height: 1;
  }
  .axes .tip:empty { background: color-mix(in srgb, var(--axis) 22%, #1b1e29); }
  .axes .tip:hover { border-color: #fff; }
  .axes .tip:focus-visible { outline-offset: 2px; }
`;
