import { Scope } from '../../plumbing/scope';

type Position = Pick<MouseEvent, 'clientX' | 'clientY' | 'shiftKey'>;

export interface Zoom {
  /** Above 1 is closer. */
  readonly factor: number;
  readonly isPinch: boolean;
  readonly at: Position;
}

/** Two fingers on a trackpad. */
export interface Swipe {
  /** How far they pull the picture, in CSS pixels. */
  readonly x: number;
  readonly y: number;
  /** Whether they have just come down. */
  readonly isFirst: boolean;
  readonly at: Position;
}

export interface WheelListener {
  /** Whether scrolling comes from a trackpad, if the user has said. */
  isTrackpad(): boolean | undefined;
  zoom(zoom: Zoom): void;
  swipe(swipe: Swipe): void;
}

/** A longer pause, in milliseconds, ends a stroke of the fingers. */
const strokeGap = 200;
/** What macOS sends for each slow notch of a wheel. */
const macNotch = 4.000244140625;

/** Safari's own event for a pinch. `scale` counts from the start of the gesture. */
const isGesture = (event: Event): event is Event & Position & { scale: number } => 'scale' in event;

/** No browser names the device. A wheel goes by large steps along one axis, and fingers start gently. */
function looksLikeFingers({ deltaMode, deltaX, deltaY }: WheelEvent): boolean {
  const size = Math.abs(deltaX + deltaY);
  return deltaMode === 0 && ((deltaX !== 0 && deltaY !== 0) || (size < 50 && (size === 0 || size % macNotch !== 0)));
}

/** Hears the wheel and a trackpad over an element, and keeps both from zooming or scrolling the page. */
export function listenToWheel(element: HTMLElement, scope: Scope, listener: WheelListener): void {
  let lastScale: number | undefined;
  let lastSwipe = -Infinity;
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    // Firefox reports a wheel in lines only if the mode is read first.
    const { deltaMode, deltaX, deltaY, ctrlKey, timeStamp } = event;
    const isFirst = timeStamp - lastSwipe > strokeGap;
    if (!ctrlKey && (listener.isTrackpad() ?? (!isFirst || looksLikeFingers(event)))) {
      lastSwipe = timeStamp;
      const pixels = deltaMode ? -16 : -1;
      return listener.swipe({ x: deltaX * pixels, y: deltaY * pixels, isFirst, at: event });
    }
    // A pinch comes as a wheel with Ctrl, in hundredths of the scale's logarithm. A real wheel's notch is far larger.
    const isPinch = ctrlKey && deltaMode === 0 && Math.abs(deltaY) < 50;
    if (isPinch && lastScale !== undefined) return;
    const notches = Math.max(-3, Math.min(deltaY / (deltaMode ? 3 : 100), 3));
    listener.zoom({ factor: isPinch ? Math.exp(-deltaY / 100) : 1.2 ** -notches, isPinch, at: event });
  };
  scope.listen(element, 'wheel', onWheel, { passive: false });

  const onGesture = (event: Event) => {
    event.preventDefault();
    if (!isGesture(event)) return;
    if (event.type === 'gesturechange') {
      listener.zoom({ factor: event.scale / (lastScale ?? 1), isPinch: true, at: event });
    }
    lastScale = event.type === 'gestureend' ? undefined : event.scale;
  };
  for (const name of ['gesturestart', 'gesturechange', 'gestureend']) {
    element.addEventListener(name, onGesture);
    scope.onDispose(() => element.removeEventListener(name, onGesture));
  }
}

export interface WheelMoves {
  /** Above 1 is closer. */
  zoom(factor: number, at: Pick<MouseEvent, 'clientX' | 'clientY'>): void;
  /** How far two fingers pull the picture, in CSS pixels. */
  pan(x: number, y: number): void;
}

/** Zooms by the wheel or a pinch over an element, and pans by two fingers, in place of the viewport and the page. */
export function followWheel(element: HTMLElement, { zoom, pan }: WheelMoves): void {
  // The listeners go with the element.
  listenToWheel(element, new Scope(), {
    isTrackpad: () => undefined,
    zoom: ({ factor, at }) => zoom(factor, at),
    swipe: ({ x, y }) => pan(x, y),
  });
  for (const name of ['wheel', 'gesturechange']) element.addEventListener(name, (event) => event.stopPropagation());
}
