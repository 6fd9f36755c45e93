import type { AbstractText, TextStyle } from 'pixi.js';
import type { Aspect } from './borrow';
import type { StageEdit, StyleEdit } from './kind';

/** `style.font` is a CSS family here. */
export type WordsEdit = Pick<StageEdit, 'text' | 'style'>;

function restyled(own: TextStyle, edit: StyleEdit): TextStyle {
  const { font, size, color, bold, italic, align, letterSpacing, wrap, outlineColor, outlineWidth } = edit;
  const style = own.clone();
  if (font !== undefined) style.fontFamily = font;
  if (size !== undefined) Object.assign(style, { fontSize: own.fontSize * size, lineHeight: own.lineHeight * size });
  if (color !== undefined) style.fill = color;
  if (bold !== undefined) style.fontWeight = bold ? 'bold' : 'normal';
  if (italic !== undefined) style.fontStyle = italic ? 'italic' : 'normal';
  if (align !== undefined) style.align = align;
  if (letterSpacing !== undefined) style.letterSpacing = letterSpacing;
  if (wrap !== undefined) Object.assign(style, { wordWrap: wrap > 0, wordWrapWidth: wrap });
  if (outlineColor !== undefined || outlineWidth !== undefined) {
    const { color: ownColor = 0, width = 0, join = 'round' } = own._stroke ?? {};
    style.stroke = { color: outlineColor ?? ownColor, width: outlineWidth ?? width, join };
  }
  return style;
}

/** About how many pixels a text comes to with an edit. */
export function pixelsOf(
  { text: own, style, resolution }: AbstractText,
  { text = own, style: edit }: WordsEdit,
): number {
  const { size = 1, letterSpacing = 0, outlineWidth = 0 } = edit ?? {};
  const height = style.fontSize * size + outlineWidth;
  const lines = text.split('\n');
  const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);
  return Math.ceil(lines.length * height * longest * (height + Math.abs(letterSpacing)) * (resolution ?? 1) ** 2);
}

/**
 * A text's other words and style. PixiJS reads them just as a game does, so they are in place only while it draws. A
 * game that shortens or shrinks a text until it fits would otherwise never finish.
 */
export class Words implements Aspect<WordsEdit> {
  #made?: { readonly from: TextStyle; readonly key: string; readonly style: TextStyle };

  constructor(
    private readonly object: AbstractText,
    private edit: WordsEdit,
  ) {
    this.#redraw();
  }

  show(edit: WordsEdit): void {
    const isSame = JSON.stringify(edit) === JSON.stringify(this.edit);
    this.edit = edit;
    if (isSame) return;
    this.#made = undefined;
    this.#redraw();
  }

  release(): void {
    this.#redraw();
  }

  /** Returns what puts the game's own back. */
  putIn(): () => void {
    const { object } = this;
    const { text: ownText, style: ownStyle } = object;
    const text = this.edit.text ?? ownText;
    const style = this.#styleOver(ownStyle);
    this.#swap(text, style);
    // The game may have set either meanwhile, in an `onRender`.
    return () =>
      object.destroyed ||
      this.#swap(object.text === text ? ownText : object.text, object.style === style ? ownStyle : object.style);
  }

  #styleOver(from: TextStyle): TextStyle {
    const { style } = this.edit;
    if (!style) return from;
    const key = from.styleKey;
    if (this.#made?.from !== from || this.#made.key !== key) this.#made = { from, key, style: restyled(from, style) };
    return this.#made.style;
  }

  /** Past the setters, which would have it drawn afresh in every frame. Only its bounds are worked out again. */
  #swap(_text: string, _style: TextStyle): void {
    Object.assign(this.object, { _text, _style, _boundsDirty: true });
    this.object._didViewChangeTick++;
  }

  #redraw(): void {
    this.object.onViewUpdate();
  }
}
