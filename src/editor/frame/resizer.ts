import { el, followDrag, setAttributes } from '../dom';
import type { Preferences } from '../preferences';

interface Resizing {
  readonly name: string;
  readonly size: 'width' | 'height';
  /** In CSS pixels. */
  readonly initial: number;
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

/** An edge that resizes `target` by pointer or by arrow key, and remembers the size. */
export function createResizer(preferences: Preferences, target: HTMLElement, resizing: Resizing): HTMLElement {
  const { name, size, initial, least, grow } = resizing;
  const label = `Resize the ${name}`;
  const edge = setAttributes(el('div', 'resizer'), {
    role: 'separator',
    tabindex: 0,
    title: label,
    'aria-label': label,
  });
  const current = () => target.getBoundingClientRect()[size];
  const resize = (pixels: number) => {
    target.style[size] = `${Math.max(least, pixels)}px`;
    preferences.set(name, Math.max(least, pixels));
  };
  target.style[size] = `${Number(preferences.get(name)) || initial}px`;

  edge.addEventListener('pointerdown', (press) => {
    const start = current();
    followDrag(edge, press, { move: (_, by) => resize(start + grow(by)) });
  });
  edge.addEventListener('keydown', (event) => {
    const by = arrows[event.key];
    if (!by) return;
    event.preventDefault();
    resize(current() + grow(by));
  });
  return edge;
}
