import type { Redraw } from '../redraw';
import type { Block, Control } from './block';

interface GraphOptions {
  readonly label: string;
  readonly min?: number;
  readonly max?: number;
  read(): number;
  isShown(): boolean;
}

/** A number, and its line over the last frames. */
export function createGraph({ folder }: Block, redraw: Redraw, options: GraphOptions): Control {
  const { label, min = 0, max = 1, read, isShown } = options;
  const scratch = { value: read() };
  const common = { readonly: true, interval: 0 } as const;
  const blades = [
    folder.addBinding(scratch, 'value', { ...common, label }),
    folder.addBinding(scratch, 'value', { ...common, label: '', view: 'graph', min, max, rows: 2 }),
  ];
  blades[0]?.element.querySelector('input')?.setAttribute('aria-label', label);
  let frame = -1;
  return {
    refresh() {
      for (const blade of blades) blade.hidden = !isShown();
      if (frame === redraw.frame) return;
      frame = redraw.frame;
      scratch.value = read();
      for (const blade of blades) blade.refresh();
    },
  };
}
