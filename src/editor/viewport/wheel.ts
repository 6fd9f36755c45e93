import { MathUtils } from 'three';
import type { Scope } from '../../plumbing/scope';

export interface Zoom {
  /** Above 1 is closer. */
  readonly factor: number;
  readonly isPinch: boolean;
  readonly at: Pick<MouseEvent, 'clientX' | 'clientY' | 'shiftKey'>;
}

/** Safari's own event for a pinch. `scale` counts from the start of the gesture. */
const isGesture = (event: Event): event is Event & Zoom['at'] & { scale: number } => 'scale' in event;

/** Hears the wheel and a trackpad's pinch over an element, and keeps both from zooming or scrolling the page. */
export function listenForZoom(element: HTMLElement, scope: Scope, onZoom: (zoom: Zoom) => void): void {
  let lastScale: number | undefined;
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const { deltaY, deltaMode, ctrlKey } = event;
    // A pinch comes as a wheel with Ctrl, in hundredths of the scale's logarithm. A real wheel's notch is far larger.
    const isPinch = ctrlKey && deltaMode === 0 && Math.abs(deltaY) < 50;
    if (isPinch && lastScale !== undefined) return;
    const notches = MathUtils.clamp(deltaY / (deltaMode ? 3 : 100), -3, 3);
    onZoom({ factor: isPinch ? Math.exp(-deltaY / 100) : 1.2 ** -notches, isPinch, at: event });
  };
  scope.listen(element, 'wheel', onWheel, { passive: false });

  const onGesture = (event: Event) => {
    event.preventDefault();
    if (!isGesture(event)) return;
    if (event.type === 'gesturechange') onZoom({ factor: event.scale / (lastScale ?? 1), isPinch: true, at: event });
    lastScale = event.type === 'gestureend' ? undefined : event.scale;
  };
  for (const name of ['gesturestart', 'gesturechange', 'gestureend']) {
    element.addEventListener(name, onGesture);
    scope.onDispose(() => element.removeEventListener(name, onGesture));
  }
}
