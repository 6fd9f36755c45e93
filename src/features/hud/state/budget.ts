import type { HudElement } from '../kind';
import type { HudScreen, Place } from '../layout/placement';

export const maxElements = 2000;

/** The device pixels that the texts on screen share. A scene's scale is unknown to the budgets below. */
export const textPixels = 64e6;

/** How many times over the elements on show may cover the screen. */
export const maxLayers = 32;

/** The share of the screen that an element paints, wherever it stands. */
export function coverOf({ type, text, font }: HudElement, place: Place, { width, height }: HudScreen): number {
  const isPainted = type !== 'group' && type !== 'text';
  const box = isPainted ? Math.min(place.width, width) * Math.min(place.height, height) : 0;
  const letters = text.length * ((font.size + 2 * font.outline) * place.scale) ** 2;
  return Math.min(Math.max(box, letters) / (width * height), 1) || 0;
}

/** What all the elements together may take, so that no mod can exhaust the game's memory. */
const budgets = [
  { limit: maxElements, of: `${maxElements} elements`, cost: () => 1 },
  { limit: 8, of: '8 minimaps', cost: ({ type }: HudElement) => Number(type === 'minimap') },
  {
    limit: 50e6,
    of: '50 million pixels of text',
    cost: ({ text, font }: HudElement) => text.length * (font.size + 2 * font.outline) ** 2,
  },
];

/** Takes the elements that don't fit out of the map, and returns their ids by the budget that they would break. */
export function keepToBudget(elements: Map<string, HudElement>): Map<string, string[]> {
  return new Map(
    budgets.map(({ limit, of, cost }) => {
      let left = limit;
      const over: string[] = [];
      for (const [id, element] of elements) {
        if (cost(element) <= left) left -= cost(element);
        else over.push(id);
      }
      for (const id of over) elements.delete(id);
      return [of, over];
    }),
  );
}
