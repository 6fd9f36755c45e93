import { MathUtils, Vector3 } from 'three';
import { el, setAttributes, setText } from '../../dom';
import type { Overlay } from '../../overlay';
import { round } from '../../tidy';
import type { Placed } from './carry';

const spell = (value: number, decimals = 2) => String(round(value, decimals)).replace('-', '−');

export function describeMove(start: Placed, now: Placed): string {
  const by = now.position.clone().sub(start.position);
  const parts = (['x', 'y', 'z'] as const).flatMap((axis) => (round(by[axis], 2) ? `Δ${axis} ${spell(by[axis])}` : []));
  return parts.length > 1 ? `${spell(by.length())} (${parts.join(', ')})` : (parts[0] ?? '0');
}

export function describeTurn(start: Placed, now: Placed, axis: Vector3): string {
  const { x, y, z, w } = now.quaternion.clone().multiply(start.quaternion.clone().invert());
  return `${spell(MathUtils.radToDeg(2 * Math.atan2(new Vector3(x, y, z).dot(axis), w)), 1)}°`;
}

export function describeScale({ scale }: Placed): string {
  const factors = new Set(scale.toArray().flatMap((factor) => (factor === 1 ? [] : `×${spell(factor)}`)));
  return [...factors].join(' ') || '×1';
}

/** A tag beside the pointer that says how far a drag has gone. */
export class Readout {
  readonly #text = el('div', 'card scaled');
  readonly #element = setAttributes(el('div', 'drag-readout', this.#text), { role: 'status', 'aria-label': 'Drag' });

  constructor(overlay: Overlay) {
    this.hide();
    overlay.addStyle(styles);
    overlay.mount({ element: this.#element });
  }

  show(text: string, { clientX, clientY }: MouseEvent): void {
    setText(this.#text, text);
    this.#element.hidden = false;
    this.#element.style.translate = `${clientX + 18}px ${clientY + 16}px`;
  }

  hide(): void {
    this.#element.hidden = true;
  }
}

const styles = /* css */ `
  .drag-readout { position: absolute; z-index: 2; top: 0; left: 0; }
  .drag-readout > .card { padding: 3px 8px; border-radius: 6px; font-weight: 650; white-space: nowrap; pointer-events: none; }
`;
