import { ScrollBox } from '@pixi/ui';
import { Container, Graphics, Point, Rectangle } from 'pixi.js';
import type { Coasting, Scroller } from '../state/scroller';
import { offTicker } from './off-ticker';
import { panel } from './surface';
import { type Box, hasPage, type MakeWidget } from './widget';

/** It scrolls only when it is told to, and leaves it to the HUD what is drawn. */
export const obedient = { globalScroll: false, disableDynamicRendering: true, disableProximityCheck: true };

/** A ScrollBox that is dragged by the HUD's pointer, which unlike PixiJS's can keep a press from the game. */
class HeldScrollBox extends ScrollBox implements Coasting {
  hold(at: number, isFirst: boolean): void {
    const point = this.options.type === 'vertical' ? new Point(0, at) : new Point(at, 0);
    if (isFirst) this._trackpad?.pointerDown(point);
    else this._trackpad?.pointerMove(point);
  }

  letGo(): void {
    // Takes in a move that came after the last frame.
    this._trackpad?.update();
    this._trackpad?.pointerUp();
  }

  stopAt(offset: number): void {
    this[this.options.type === 'vertical' ? 'scrollY' : 'scrollX'] = -offset;
  }

  /** How far it goes is said outright, since a list has only a few of its rows to be measured by. */
  reach(most: number): void {
    const axis = this._trackpad?.[this.options.type === 'vertical' ? 'yAxis' : 'xAxis'];
    if (axis) axis.max = -most;
  }

  protected override setInteractive(): void {}
}

/** The bar that shows how far something is scrolled. */
export function scrollThumb(scroller: Scroller, { width, height, scale }: Box) {
  const view = new Graphics({ eventMode: 'none' });
  const thickness = Math.max(6 * scale, 3);
  const inset = thickness * 0.7;
  let drawn = 0;
  function place(): void {
    const { axis, offset, room, length, most } = scroller;
    const run = room - 4 * inset;
    const own = scroller.overflows ? Math.min(Math.max((run * room) / length, thickness * 5), run) : 0;
    if (own !== drawn) view.clear();
    if (own !== drawn && own > 0)
      view.roundRect(0, 0, axis ? thickness : own, axis ? own : thickness, thickness / 2).fill('#ffffff73');
    drawn = own;
    const along = 2 * inset + (run - own) * Math.min(Math.max(offset / most || 0, 0), 1);
    view.position.set(axis ? width - inset - thickness : along, axis ? along : height - inset - thickness);
  }
  return { view, place };
}

/** Unlike a panel, it has no picture until it is given one. */
export const scrollPlate: MakeWidget = (element, box, resources) =>
  (element.texture ?? element.color ?? element.borderColor)
    ? panel({ ...element, color: element.color ?? '#00000000' }, box, resources)
    : { view: new Container() };

/** The window that a scroll box's children, or a list's rows, move behind. */
export const scrollBox: MakeWidget = (element, box, { scroller, content, isStill }) => {
  const view = new Container();
  const { width, height } = box;
  if (!scroller || !hasPage() || width < 1 || height < 1) return { view };
  const { axis } = scroller;
  const radius = (element.texture ?? element.color) ? element.radius * box.scale : 0;
  const { made: window, step } = offTicker(() => {
    const type = axis ? 'vertical' : 'horizontal';
    return new HeldScrollBox({ ...obedient, width, height, radius, type, disableEasing: isStill() });
  });
  const sheet = new Container({ children: [content], boundsArea: new Rectangle(0, 0, width, height) });
  window.addItem(sheet);
  sheet.eventMode = 'passive';
  const thumb = scrollThumb(scroller, box);
  view.addChild(window, thumb.view);
  scroller.coasting = window;

  let length: number | undefined;
  function tick(seconds: number): boolean {
    if (!scroller) return false;
    if (length !== scroller.length) {
      length = scroller.length;
      window.reach(scroller.most);
      window.stopAt(scroller.offset);
    }
    const before = scroller.offset;
    step(seconds);
    scroller.offset = 0 - (axis ? window.scrollY : window.scrollX);
    thumb.place();
    return scroller.offset !== before;
  }
  tick(0);
  return {
    view,
    tick,
    holdsContent: true,
    release() {
      scroller.coasting = undefined;
      content.removeFromParent();
      sheet.destroy();
    },
  };
};
