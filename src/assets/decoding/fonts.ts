import { newId } from '../../document/id';
import { MidplayError } from '../../document/problem';
import type { Decoder } from './types';

export const decodeFont: Decoder = async ({ bytes }, name) => {
  if (!('FontFace' in globalThis)) return { make: () => ({ decoded: {} }) };
  // A name of our own, so that a mod's font can't take the place of one that the page uses.
  const family = `midplay-${newId()}`;
  const face = await new FontFace(family, bytes).load().catch(() => {
    throw new MidplayError({ code: 'content', message: `${name} is damaged: the browser can’t read the font.` });
  });
  document.fonts.add(face);
  return { make: () => ({ decoded: { font: family } }), dispose: () => document.fonts.delete(face) };
};
