import { setAttributes } from '../dom';

/** Tweakpane's parts that have no text, by their class. */
const partNames = {
  'tp-colswv_b': 'Pick',
  'tp-p2dv_b': 'Pick',
  'tp-colv_p select': 'Colour notation of',
};

/** The parts that take arrow keys. Each has a text field beside it, which does the same for a screen reader. */
const pointerParts = '.tp-sldv_t, .tp-rslv_t, .tp-svpv, .tp-hplv, .tp-aplv, .tp-p2dpv_p';

/** Gives the controls in a blade their names for screen readers, which Tweakpane doesn't. */
export function nameControls(row: HTMLElement, label: string): void {
  const name = (selector: string, nameAt: (index: number, count: number) => string) => {
    const found = row.querySelectorAll(selector);
    for (const [index, control] of found.entries()) control.setAttribute('aria-label', nameAt(index, found.length));
  };
  const fields = ':is(input:not([type=radio]), select):not(.tp-colv_p *)';
  name(fields, (index, count) => (count > 1 ? `${label} ${'xyz'[index]}` : label));
  name('.tp-colv_p input', (index) => `Channel ${index + 1} of ${label}`);
  for (const [part, words] of Object.entries(partNames)) name(`.${part}`, () => `${words} ${label}`);
  for (const part of row.querySelectorAll(pointerParts)) {
    setAttributes(part, { role: 'group', 'aria-label': `Slide ${label}` });
  }
  const radios = row.querySelector('.tp-radgridv');
  if (radios) setAttributes(radios, { role: 'radiogroup', 'aria-label': `Choose ${label}` });
}
