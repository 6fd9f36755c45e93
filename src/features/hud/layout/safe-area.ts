import type { Insets } from './placement';

/** How far a notch or a home bar reaches into a canvas. The page needs `viewport-fit=cover` to have any. */
export function readSafeArea(canvas: HTMLElement): Insets {
  const page = canvas.ownerDocument;
  const probe = page.documentElement.appendChild(page.createElement('div'));
  probe.style.position = 'fixed';
  probe.style.inset = ['top', 'right', 'bottom', 'left'].map((edge) => `env(safe-area-inset-${edge}, 0px)`).join(' ');
  const safe = probe.getBoundingClientRect();
  probe.style.inset = '0';
  const whole = probe.getBoundingClientRect();
  probe.remove();

  const box = canvas.getBoundingClientRect();
  const reach = (edge: keyof Insets, inwards: number) =>
    Math.max(Math.min((safe[edge] - box[edge]) * inwards, (safe[edge] - whole[edge]) * inwards), 0);
  return { left: reach('left', 1), top: reach('top', 1), right: reach('right', -1), bottom: reach('bottom', -1) };
}
