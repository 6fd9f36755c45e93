import type { HudElement } from '../kind';

export type Borders = NonNullable<HudElement['borders']>;

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The border of a panel that has none of its own. */
export const panelSlice = ({ width, height }: Size) => Math.min(width, height) / 3;

/** A texture's borders that don't stretch, if it has any. Opposite ones never overlap. */
export function bordersOf(
  { slice, borders }: Partial<Pick<HudElement, 'slice' | 'borders'>>,
  { width, height }: Size,
): Borders | undefined {
  const even = Math.min(slice ?? 0, width / 2, height / 2);
  const [left, top, right, bottom] = borders ?? [even, even, even, even];
  if (left + top + right + bottom === 0) return undefined;
  const across = Math.min(width / (left + right), 1);
  const down = Math.min(height / (top + bottom), 1);
  return [left * across, top * down, right * across, bottom * down];
}
