import { Text } from 'pixi.js';
import { anchorPoint } from '../layout/placement';
import { fillText, isEnabled } from '../state/values';
import { type MakeWidget, theme } from './widget';

/** The longest side of a text's texture. Every GPU takes this. */
const maxSide = 4096;

/** An element's text. It is never clipped: it grows away from the side that it is aligned to. */
export const label: MakeWidget = (element, { width, height, scale, resolution }, { assets, read, textShare }) => {
  const { font, type } = element;
  const indent = type === 'checkbox' ? height * 1.35 : 0;
  const automatic = type === 'text' ? anchorPoint(element.anchor)[0] : type === 'checkbox' ? 0 : 0.5;
  const across = { auto: automatic, left: 0, center: 0.5, right: 1 }[font.align];
  const down = { top: 0, middle: 0.5, bottom: 1 }[font.verticalAlign];
  // Drawn at its final size, not scaled to it, so that it stays sharp.
  const fontSize = Math.max(font.size * scale, 1);
  const outline = font.outline * scale;
  const wordWrapWidth = Math.max(width - indent, fontSize);

  const view = new Text({
    style: {
      fontFamily: assets.font(font.family) ?? assets.font() ?? theme.font,
      fontSize,
      fontWeight: font.bold ? 'bold' : 'normal',
      fill: font.color,
      ...(outline > 0 && { stroke: { color: font.outlineColor, width: outline * 2, join: 'round' } }),
      align: across === 0 ? 'left' : across === 1 ? 'right' : 'center',
      wordWrap: font.wrap,
      breakWords: true,
      wordWrapWidth,
    },
    anchor: { x: across, y: down },
    x: indent + across * (width - indent),
    y: down * height,
    roundPixels: true,
  });

  /** Lower only for a text that would outgrow a texture, or its share of the memory. */
  function sharpest(): number {
    // Measuring takes a canvas, and Node has none.
    if (!('document' in globalThis)) return resolution;
    const size = view.getSize();
    return Math.min(
      resolution,
      maxSide / Math.max(size.width, size.height),
      Math.sqrt(textShare() / (size.width * size.height)),
    );
  }

  return {
    view,
    refresh() {
      view.alpha = isEnabled(element, read) ? 1 : 0.45;
      const text = fillText(element.text, read).slice(0, 4000);
      if (text === view.text) return;
      view.text = text;
      view.resolution = sharpest();
    },
  };
};
