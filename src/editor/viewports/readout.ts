import { el, setAttributes, setText } from '../dom';
import type { Overlay } from '../overlay';
import { round } from '../tidy';

export const spell = (value: number, decimals = 2) => String(round(value, decimals)).replace('-', '−');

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
