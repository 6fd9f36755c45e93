import type { Binding, Panel } from 'midplay/editor/shell';
import { hudStyleKind, type StyleUse } from '../../styles';
import type { EditedHud } from '../edited-hud';
import { type Styled, stylesOf } from '../edits/styling';
import { nameIn, type Records } from './fields';
import { addStyleChoice, commonStyle } from './styles';

interface ColorOptions {
  readonly use: Exclude<StyleUse, 'panel' | 'font'>;
  readonly label: string;
  /** What it shows while it is absent. */
  fallback?(): string;
  when?(subject: Styled): boolean;
}

/** A colour, with the style that it may come from. Where it does, the control changes that. */
export function addColor(hud: EditedHud, panel: Panel<Styled>, records: Records, options: ColorOptions): void {
  const { use, label, fallback, when = () => true } = options;
  const own = nameIn(hud, records, ...(use === 'textColor' ? ['font', 'color'] : [use]));
  function source(): Binding<string> {
    const style = commonStyle(hud, records, use);
    return style ? nameIn(hud, { kind: hudStyleKind, ids: () => [style] }, 'color') : own;
  }
  const binding: Binding<string> = {
    get: () => source().get() || fallback?.() || '#ffffff',
    all: () => source().all?.() ?? [],
    places: () => source().places?.() ?? [],
    set: (color, tx) => source().set(color, tx),
  };
  panel.color(binding, { label, alpha: use !== 'tint', when });
  // The rarer colours offer styles only once there are some.
  const isOffered = (subject: Styled) =>
    when(subject) && (use === 'color' || use === 'textColor' || stylesOf(hud, 'color').length > 0);
  addStyleChoice(hud, panel, records, use, `${label} style`, isOffered);
}
