import { Text, type TextStyleOptions } from 'pixi.js';
import { type HudElement, isControl } from '../kind';
import { anchorPoint, clamp } from '../layout/placement';
import { fillText } from '../state/values';
import { lookIn, stateOf } from './button';
import { type Box, hasPage, type MakeWidget, type Resources, theme, type Widget } from './widget';

/** The longest side of a text's texture. Every GPU takes this. */
const maxSide = 4096;
const leastShrunk = 0.5;

/** At its final size, not scaled to it, so that it stays sharp. `largest` is in CSS pixels. */
export function lettering({ font }: HudElement, { scale }: Box, { assets }: Resources, largest = Infinity) {
  const outline = Math.min(font.outline * scale, largest / 4);
  return {
    fontFamily: assets.font(font.family) ?? assets.font() ?? theme.font,
    fontSize: clamp(font.size * scale, 1, largest),
    fontWeight: font.bold ? 'bold' : 'normal',
    fill: font.color,
    ...(outline > 0 && { stroke: { color: font.outlineColor, width: outline * 2, join: 'round' } }),
  } satisfies TextStyleOptions;
}

interface LabelOptions {
  words(): string;
  /** What it keeps clear at either side of the box. */
  readonly left?: number;
  readonly right?: number;
  /** Where it stands between them, from 0 to 1, unless its font says. */
  readonly across: number;
}

/** Words in a box. They are never clipped: they grow away from the side that they are aligned to. */
export function writeLabel(element: HudElement, box: Box, resources: Resources, options: LabelOptions): Widget {
  const { font } = element;
  const { left = 0, right = 0 } = options;
  const room = Math.max(box.width - left - right, 0);
  const across = { auto: options.across, left: 0, center: 0.5, right: 1 }[font.align];
  const down = { top: 0, middle: 0.5, bottom: 1 }[font.verticalAlign];
  const letters = lettering(element, box, resources);
  const view = new Text({
    style: {
      ...letters,
      align: across === 0 ? 'left' : across === 1 ? 'right' : 'center',
      wordWrap: font.wrap,
      breakWords: true,
      wordWrapWidth: Math.max(room, letters.fontSize),
    },
    anchor: { x: across, y: down },
    x: left + across * room,
    y: down * box.height,
    roundPixels: true,
  });

  /** A line has room above and below its letters, which may reach past the box unseen. */
  function overflows(): boolean {
    const { width, height } = view.getSize();
    return view.text !== '' && (width > room + 1 || height > box.height + view.style.fontSize * 0.4);
  }

  function shrink(): void {
    const fitsAt = (share: number) => {
      view.style.fontSize = letters.fontSize * share;
      return !overflows();
    };
    if (fitsAt(1)) return;
    // By halving, since a smaller size breaks the lines elsewhere.
    let fitting = leastShrunk;
    for (let step = leastShrunk / 2; step > 0.01; step /= 2) if (fitsAt(fitting + step)) fitting += step;
    fitsAt(fitting);
  }

  /** Lower only for a text that would outgrow a texture, or its share of the memory. */
  function sharpest(): number {
    const { width, height } = view.getSize();
    const share = Math.sqrt(resources.textShare() / (width * height));
    return Math.min(box.resolution, maxSide / Math.max(width, height), share);
  }

  let color = font.color;
  return {
    view,
    overflows: () => hasPage() && overflows(),
    refresh(touch) {
      const state = stateOf(element, resources, touch);
      const { textColor } = isControl(element) ? lookIn(element, state) : {};
      view.alpha = state === 'disabled' && !textColor ? 0.45 : 1;
      if ((textColor ?? font.color) !== color) view.style.fill = color = textColor ?? font.color;
      const text = options.words().slice(0, 4000);
      if (text === view.text) return;
      view.text = text;
      if (font.shrink && hasPage()) shrink();
      view.resolution = hasPage() ? sharpest() : box.resolution;
    },
  };
}

/** An element's own text. */
export const label: MakeWidget = (element, box, resources) => {
  const { type, font } = element;
  // Words that are made to fit a button keep off its edges.
  const margin = type === 'button' && font.shrink ? Math.min(box.height, box.width) / 5 : 0;
  return writeLabel(element, box, resources, {
    words: () => fillText(element.text, resources.read),
    left: type === 'checkbox' ? box.height * 1.35 : margin,
    right: margin,
    across: type === 'text' ? anchorPoint(element.anchor)[0] : type === 'checkbox' ? 0 : 0.5,
  });
};
