import type { Midplay } from 'midplay';
import { exportLevel } from './export-level';
import type { ExportOptions } from './options';

export type { ExportOptions };

/**
 * All that is placed, or a selection of it, as a binary glTF file in the world's space. It waits for the level's assets,
 * and calls `midplay.update(0)` so that the latest edits are in it. It needs a browser.
 */
export async function exportGlb(
  midplay: Pick<Midplay, 'document' | 'update'>,
  options: ExportOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  if (!midplay?.document || typeof midplay.update !== 'function') {
    throw new TypeError('`exportGlb` takes what `createMidplay` resolved to.');
  }
  const { bytes, leftOut } = await exportLevel(midplay.document, options, () => midplay.update(0));
  const { onLeftOut = (sentence) => console.warn(`Midplay’s export: ${sentence}`) } = options;
  for (const sentence of leftOut) onLeftOut(sentence);
  return bytes;
}
