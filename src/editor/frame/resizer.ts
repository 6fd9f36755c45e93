import { el, followDrag, setAttributes, zoomOf } from '../dom';
import type { Preferences } from '../preferences';

interface Resizing {
  /** What it is remembered by. */
  readonly name: string;
  readonly label: string;
  readonly size: 'width' | 'height';
  /** In CSS pixels. */
  readonly least: number;
  /** By how much a movement of the pointer grows it. */
  grow(by: readonly [x: number, y: number]): number;
}

const arrows: Record<string, readonly [number, number]> = {
  ArrowLeft: [-24, 0],
  ArrowRight: [24, 0],
  ArrowUp: [0, -24],
  ArrowDown: [0, 24],
};

/**
 * An edge that sets the `--width` or `--height` of `target` by pointer or by arrow key, and remembers it. Until then,
 * and after a double click, the size is the style sheet's, which follows the screen.
 */
export function createResizer(preferences: Preferences, target: HTMLElement, resizing: Resizing): HTMLElement {
  const { name, label, size, least, grow } = resizing;
  const edge = setAttributes(el('div', 'resizer'), {
    role: 'separator',
    tabindex: 0,
    title: `${label}\nDouble-click for the usual size`,
    'aria-label': label,
    'aria-orientation': size === 'width' ? 'vertical' : 'horizontal',
    'aria-valuemin': least,
    'aria-valuemax': screen[size],
  });
  const current = () => (size === 'width' ? target.offsetWidth : target.offsetHeight);

  function show(pixels: number) {
    target.style.setProperty(`--${size}`, pixels >= least ? `${pixels}px` : null);
    setAttributes(edge, { 'aria-valuenow': Math.max(pixels, least) });
  }
  function keep(pixels: number) {
    show(pixels);
    preferences.set(name, pixels);
  }
  const resize = (pixels: number) => keep(Math.round(Math.max(least, pixels)));
  show(Number(preferences.get(name)) || 0);

  edge.addEventListener('pointerdown', (press) => {
    const start = current();
    followDrag(edge, press, { move: (_, by) => resize(start + grow(by) / zoomOf(target)) });
  });
  edge.addEventListener('dblclick', () => keep(0));
  edge.addEventListener('focus', () => setAttributes(edge, { 'aria-valuenow': current() }));
  edge.addEventListener('keydown', (event) => {
    const by = arrows[event.key];
    if (!by) return;
    event.preventDefault();
    resize(current() + grow(by));
  });
  return edge;
}
