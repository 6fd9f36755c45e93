import { CircularProgressBar } from '@pixi/ui';
import { Color, Container, Graphics, type PointData } from 'pixi.js';
import type { HudElement } from '../kind';
import { fractionOf } from '../state/values';
import { plate, surface } from './surface';
import { type Box, type MakeWidget, type Resources, theme } from './widget';

interface Gauge {
  readonly view: Container;
  show(fraction: number): void;
}

const isRadial = ({ direction }: HudElement) => direction.endsWith('clockwise');

/** A fill too short for its track's corners: the part of the track's end that it covers, rounded alike on both sides. */
function sliver(length: number, breadth: number, corner: number, isUpright: boolean): PointData[] {
  const steps = 12;
  const edge = Array.from({ length: steps + 1 }, (_, step) => {
    const along = (length * step) / steps;
    return { along, across: corner - Math.sqrt(corner ** 2 - (corner - Math.min(along, length - along)) ** 2) || 0 };
  });
  const outline = [...edge, ...edge.toReversed().map(({ along, across }) => ({ along, across: breadth - across }))];
  return outline.map(({ along, across }) => (isUpright ? { x: across, y: along } : { x: along, y: across }));
}

/**
 * A track, and a fill that is uncovered without being squashed. @pixi/ui's ProgressBar fills only from left to right,
 * and by whole percents.
 */
export function gauge(element: HudElement, box: Box, resources: Resources): Gauge {
  const { texture, radius, direction, color = theme.accent } = element;
  const track = surface({ ...element, texture: undefined, color: theme.track, ...element.track }, box, resources);
  const shape = new Graphics();
  const view = new Container({ children: [track, shape] });
  if (texture) view.addChild(surface(element, box, resources)).mask = shape;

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
      const isUpright = direction === 'up' || direction === 'down';
      const filled = isUpright ? { height: height * fraction } : { width: width * fraction };
      const corner = Math.min(radius * box.scale, width / 2, height / 2);
      const length = (isUpright ? height : width) * fraction;
      const fill = texture ? '#ffffff' : color;
      if (length >= 2 * corner) plate(shape, { color: fill, radius }, { ...box, ...filled });
      else if (length > 0) shape.poly(sliver(length, isUpright ? width : height, corner, isUpright)).fill(fill);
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
      const gap =
        seconds > 0 && !resources.isStill() ? (shown - wanted) * Math.exp((-3 * seconds) / element.smoothing) : 0;
      shown = Math.abs(gap) < 0.0005 ? wanted : wanted + gap;
      show(shown);
      return shown !== wanted;
    },
  };
};
