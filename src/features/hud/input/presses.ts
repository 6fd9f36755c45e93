import { runOf } from '../kind';
import { endOf, otherAxis, spanOf } from '../layout/placement';
import type { ScreenPoint } from '../state/points';
import { valueAtFraction } from '../state/values';
import type { ShownElement } from '../view/shown';
import type { Controls } from './controls';
import type { Hit } from './hit';
import type { InputTarget } from './target';

/** One press of a pointer, from where it went down until it ends. */
export interface Press {
  move(at: ScreenPoint): void;
  /** `under` is what it came up on, unless the browser took the pointer away. */
  end(at: ScreenPoint, under?: Hit): void;
}

/** How far a press in a scroll box may stray before it scrolls, in CSS pixels. */
const slack = 8;
/** How much of a scroll box's edge is its bar's, to a mouse, in reference pixels. */
const barBreadth = 20;

const along = ({ x, y }: ScreenPoint, axis: 0 | 1) => (axis ? y : x);
const inside = (shown: ShownElement | undefined, at: ScreenPoint) => shown?.warp.applyInverse(at) ?? at;

function slide(hud: InputTarget, control: ShownElement, at: ScreenPoint): void {
  const { element, place } = control;
  const { axis, isReversed } = runOf(element);
  const { start, length } = spanOf(place, axis);
  const knob = axis ? place.width : place.height;
  const fraction = (along(inside(control, at), axis) - start - knob / 2) / Math.max(length - knob, 1);
  hud.change(control, valueAtFraction(element, isReversed ? 1 - fraction : fraction));
}

function pressControl(hud: InputTarget, controls: Controls, hit: Hit, from: ScreenPoint): Press {
  const { control } = hit;
  const isSlider = control?.element.type === 'slider';
  const wasOpen = hud.touched.open === control;
  if (isSlider) slide(hud, control, from);
  control?.node.point(from.x, from.y, 'press');
  return {
    move(at) {
      if (isSlider) slide(hud, control, at);
      control?.node.point(at.x, at.y, 'move');
    },
    end(at, under) {
      if (!control || control.isLeaving) return;
      control.node.point(at.x, at.y, 'release');
      if (!under || (!isSlider && under.control !== control)) return;
      if (under.option !== undefined) controls.highlight(control, under.option);
      if (wasOpen && control.optionList && under.option === undefined) controls.close();
      else controls.activate(control);
    },
  };
}

/** Takes the scroll box to wherever on its bar the pointer is. */
function pressBar(hud: InputTarget, { box, scroller }: Hit, from: ScreenPoint): Press | undefined {
  if (!box || !scroller) return undefined;
  const { axis } = scroller;
  const edge = endOf(box.place, otherAxis(axis)) - barBreadth * box.place.scale;
  if (along(inside(box, from), otherAxis(axis)) < edge) return undefined;
  const move = (at: ScreenPoint) => {
    const share = (along(inside(box, at), axis) - spanOf(box.place, axis).start) / scroller.room;
    scroller.scrollTo(share * scroller.length - scroller.room / 2);
    hud.scrolled();
  };
  move(from);
  return { move, end() {} };
}

/** Starts a press. In a scroll box it is the control's until it strays along the box, and from then on it scrolls. */
export function startPress(hud: InputTarget, controls: Controls, hit: Hit, from: ScreenPoint, isMouse: boolean): Press {
  const { control, scroller, box } = hit;
  const onBar = isMouse && !control && pressBar(hud, hit, from);
  if (onBar) return onBar;
  const type = control?.element.type;
  hud.touch({ pressed: control });
  const dragsItself = type === 'slider' || (type === 'input' && hud.touched.open === control);
  const runsAlong = type === 'slider' && control && runOf(control.element).axis === scroller?.axis;
  if (!scroller?.overflows || (dragsItself && isMouse) || runsAlong) return pressControl(hud, controls, hit, from);

  // A press stops a list that is coasting.
  scroller.scrollTo(scroller.offset);
  const start = inside(box, from);
  let own: Press | undefined;
  let isScrolling = false;
  return {
    move(at) {
      const now = inside(box, at);
      const strayed = (axis: 0 | 1) => Math.abs(along(now, axis) - along(start, axis)) > slack;
      if (!own && !isScrolling && strayed(scroller.axis)) {
        isScrolling = true;
        hud.touch({ pressed: undefined });
        scroller.hold(along(start, scroller.axis));
      }
      if (!isScrolling && dragsItself && strayed(otherAxis(scroller.axis)))
        own ??= pressControl(hud, controls, hit, from);
      own?.move(at);
      if (!isScrolling) return;
      scroller.hold(along(now, scroller.axis));
      hud.scrolled();
    },
    end(at, under) {
      if (isScrolling) scroller.letGo();
      else if (under) (own ?? pressControl(hud, controls, hit, from)).end(at, under);
      hud.scrolled();
    },
  };
}
