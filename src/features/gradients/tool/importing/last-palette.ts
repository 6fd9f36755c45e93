import type { Document } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import { el, setAttributes, type Widget } from 'midplay/editor/widgets';
import type { ChosenKeys } from '../chosen-keys';
import { withAlphaOf } from '../colors';

/** The palette that came in last, which stays at hand until the page is left. */
export const lastPalettes = new WeakMap<Document, readonly string[]>();

export interface SwatchesOptions {
  readonly label: string;
  colors(): readonly string[] | undefined;
  isOn?(index: number): boolean;
  choose(color: string, index: number): void;
}

export function createSwatches({ label, colors, isOn, choose }: SwatchesOptions): Widget {
  const element = setAttributes(el('div', 'swatches'), { role: 'group', 'aria-label': label, hidden: true });
  let shown: readonly string[] | undefined;
  function createSwatch(color: string, index: number) {
    const button = setAttributes(el('button'), { 'aria-label': color, title: color });
    button.style.background = color;
    button.addEventListener('click', () => choose(color, index));
    return button;
  }
  return {
    element,
    refresh() {
      const now = colors();
      if (now !== shown) element.replaceChildren(...(now ?? []).map(createSwatch));
      shown = now;
      element.hidden = !now;
      if (isOn)
        for (const [index, button] of [...element.children].entries())
          setAttributes(button, { 'aria-pressed': isOn(index) });
    },
  };
}

/** A click on one of the last palette's colours gives it to the chosen keys. */
export const createPaletteRow = (tool: ToolContext, chosen: ChosenKeys): Widget =>
  createSwatches({
    label: 'Palette',
    colors: () => lastPalettes.get(tool.document),
    choose: (color) => chosen.recolour('Take colour from palette', (own) => withAlphaOf(own, color)),
  });
