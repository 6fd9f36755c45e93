import { parseHex } from '../color-spaces';
import { paletteSource } from './palette';
import { Fault, linesOf, quote, type Source } from './source';

/** Coolors' own exports have their link in a comment, and the colours again below it. */
const link = /^["'<]?(?:https?:\/\/)?(?:www\.)?coolors\.co\b([^\s?#"'>]*)/i;

export const isCoolors = (text: string): boolean => link.test(text.trimStart());

/** Links to palettes on Coolors, one to a line. Their colours are in the address, so nothing is fetched. */
export function findCoolors(text: string): Source[] {
  return linesOf(text, /^$/).flatMap(({ line, text }) => {
    const listed = text.match(link)?.[1]?.match(/\/((?:[\da-f]{6}-)+[\da-f]{6})\/?$/i)?.[1];
    if (!listed)
      throw new Fault(line, `${quote(text)} lists no colours. Copy a link such as coolors.co/264653-2a9d8f-e9c46a.`);
    if (/[?&](position|opacity)=/.test(text))
      throw new Fault(line, 'this link places its colours, which a palette can’t. Copy the gradient’s CSS instead.');
    const colors = listed.split('-').map((digits) => parseHex(`#${digits}`));
    return paletteSource(colors, line, 'Coolors');
  });
}
