import { CircularProgressBar } from '@pixi/ui';
import { Color, Container, Graphics } from 'pixi.js';
import type { HudElement } from '../kind';
import { fractionOf } from '../state/values';
import { plate, surface } from './surface';
import { type Box, type MakeWidget, type Resources, theme } from './widget';

interface Gauge {
  readonly view: Container;
  show(fraction: number): void;
}

const isRadial = ({ direction }: HudElement) => direction.endsWith('clockwise');

/** A track, and a fill that is uncovered without being squashed. */
export function gauge(element: HudElement, box: Box, resources: Resources): Gauge {
  const { texture, radius, slice, direction, color = theme.accent } = element;
  const track = surface({ ...element, texture: undefined, color: theme.track, ...element.track }, box, resources);
  const shape = new Graphics();
  const view = new Container({ children: [track, shape] });
  if (texture) view.addChild(surface({ texture, slice }, box, resources)).mask = shape;

  return {
    view,
    show(fraction) {
      shape.clear();
      const { width, height } = box;
      if (isRadial(element)) {
        const x = width / 2;
        const y = height / 2;
        const turn = (direction === 'clockwise' ? 2 : -2) * Math.PI * fraction;
        shape
          .moveTo(x, y)
          .arc(x, y, Math.hypot(x, y), -Math.PI / 2, turn - Math.PI / 2, turn < 0)
          .fill(color);
        return;
      }
      const filled =
        direction === 'up' || direction === 'down' ? { height: height * fraction } : { width: width * fraction };
      plate(shape, { color: texture ? '#ffffff' : color, radius }, { ...box, ...filled });
      shape.position.set(
        direction === 'left' ? width * (1 - fraction) : 0,
        direction === 'up' ? height * (1 - fraction) : 0,
      );
    },
  };
}

function ring({ color = theme.accent, track, direction }: HudElement, { width, height }: Box): Gauge {
  const lineWidth = Math.min(width, height) / 8;
  const fill = new Color(color);
  const background = new Color(track.color ?? theme.track);
  const view = new CircularProgressBar({
    fillColor: fill.toHex(),
    fillAlpha: fill.alpha,
    // It takes an alpha of 0 for 1.
    ...(background.alpha > 0 && { backgroundColor: background.toHex(), backgroundAlpha: background.alpha }),
    lineWidth,
    radius: lineWidth * 3.5,
    value: 0,
    cap: 'round',
  });
  view.position.set(width / 2, height / 2);
  view.scale.x = direction === 'clockwise' ? 1 : -1;
  return {
    view,
    show(fraction) {
      view.progress = fraction * 100;
    },
  };
}

export const bar: MakeWidget = (element, box, resources) => {
  const { view, show } = isRadial(element) && !element.texture ? ring(element, box) : gauge(element, box, resources);
  let wanted = fractionOf(element, resources.read);
  let shown = wanted;
  show(shown);
  return {
    view,
    refresh() {
      wanted = fractionOf(element, resources.read);
    },
    tick(seconds) {
      if (shown === wanted) return false;
      // No time passes while the game is paused, and a designer's sample value should still show.
      const gap = seconds > 0 ? (shown - wanted) * Math.exp((-3 * seconds) / element.smoothing) : 0;
      shown = Math.abs(gap) < 0.0005 ? wanted : wanted + gap;
      show(shown);
      return shown !== wanted;
    },
  };
};
