import { CubicBezier, CubicBezierApi } from '@tweakpane/plugin-essentials';
import { isEqual } from '../../document/json';
import type { Gesture } from '../../document/types';
import type { Block, Control } from './block';
import type { BoundControlNeeds } from './bound-control';
import { createOriginMark } from './origin-mark';
import type { Binding } from './types';

const numberNames = ['x1', 'y1', 'x2', 'y2'];

/** The cubic-bezier blade of plugin-essentials, which unlike an input is bound to nothing by itself. */
export function createEasing(
  needs: BoundControlNeeds,
  { folder }: Block,
  binding: Pick<Binding<readonly number[]>, 'get' | 'set' | 'places'>,
  label: string,
): Control {
  const options = { view: 'cubicbezier', value: [0, 0, 1, 1], expanded: true, picker: 'inline' };
  const blade = folder.addBlade(options);
  if (!(blade instanceof CubicBezierApi)) throw new Error('Tweakpane has no cubic-bezier blade.');
  const mark = createOriginMark(needs, label, () => binding.places?.() ?? []);
  blade.element.classList.add('easing');
  blade.element.prepend(mark.element);
  for (const [index, field] of blade.element.querySelectorAll('.tp-cbzpv input').entries())
    field.setAttribute('aria-label', `${label} ${numberNames[index]}`);
  blade.element.querySelector('.tp-cbzgv')?.setAttribute('aria-label', label);
  blade.element.querySelector('.tp-cbzgv')?.setAttribute('role', 'application');

  let isShowing = false;
  let gesture: Gesture | undefined;
  function show(...values: (readonly number[])[]): void {
    isShowing = true;
    for (const value of values) if (blade instanceof CubicBezierApi) blade.value = new CubicBezier(...value);
    isShowing = false;
  }
  blade.on('change', ({ value, last }) => {
    if (isShowing) return;
    const rounded = value.toObject().map((number) => Math.round(number * 100) / 100 + 0);
    gesture ??= needs.edits.begin(`Change ${label}`);
    gesture.preview((tx) => binding.set(rounded, tx));
    if (last) gesture.commit();
    if (last) gesture = undefined;
    needs.redraw.invalidate();
  });
  // It draws its curve only when the page's body or its value changes, and neither does as it comes into a shadow root.
  const resizing = new ResizeObserver(() => show([0.5, 0.5, 0.5, 0.5], blade.value.toObject()));
  resizing.observe(blade.element);

  return {
    refresh() {
      const value = binding.get();
      blade.hidden = value === undefined;
      blade.disabled = Boolean(mark.refresh());
      if (value && !gesture && !isEqual(value, blade.value.toObject())) show(value);
    },
    dispose() {
      resizing.disconnect();
      gesture?.commit();
    },
  };
}
