import type { Rgba } from '../color-spaces';
import { paletteSource } from './palette';
import { Fault, limitStops, linesOf, quote, type Source } from './source';

const heading = /^(name|columns|channels)\s*:(.*)/is;

export const isGpl = (text: string): boolean => /^[ \t]*gimp[ \t]+palette[ \t]*$/im.test(text);

/** A GIMP palette, as Lospec, Krita, Inkscape and Aseprite also write it: a line for each colour, with its name last. */
export function findGpl(text: string): Source[] {
  const [first, ...lines] = linesOf(text, /^\s*#.*/s);
  const line = first?.line ?? 1;
  if (!first || !isGpl(first.text)) throw new Fault(line, 'a .gpl file starts with "GIMP Palette".');
  limitStops(lines.length, line);
  const headings = new Map(
    lines.map((each) => each.text.match(heading)).map((found) => [found?.[1]?.toLowerCase(), found?.[2]?.trim()]),
  );
  // Aseprite adds alpha, and says so.
  const count = /rgba/i.test(headings.get('channels') ?? '') ? 4 : 3;
  const colors = lines
    .filter((each) => !heading.test(each.text))
    .map(({ line, text }): Rgba => {
      const words = text.split(/[\s,;]+/, count);
      if (words.length < count || words.some((word) => !/^\d+(\.0*)?$/.test(word) || Number(word) > 255))
        throw new Fault(line, `${quote(text)} isn’t a colour. It needs ${count} whole numbers from 0 to 255.`);
      const [r = 0, g = 0, b = 0, a = 1] = words.map((word) => Number(word) / 255);
      return [r, g, b, a];
    });
  if (colors.length === 0) throw new Fault(line, 'this palette has no colours.');
  // Lospec has the name in a comment.
  const name = headings.get('name') ?? text.match(/^[ \t]*#[ \t]*Palette[ \t]+Name:(.*)/im)?.[1]?.trim();
  return paletteSource(colors, line, name);
}
