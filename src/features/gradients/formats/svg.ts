import { Cascade } from './css/cascade';
import { cssColor } from './css/colors';
import { parseValues } from './css/sheet';
import { expand } from './css/variables';
import { lineageOf, readMarkup, stylesIn, type Tag } from './markup';
import { clamp, Fault, limitStops, numberAt, quote, type Source, toRgba } from './source';
import { mixStraightIn, type Stop, spansThrough } from './stops';

const maxLinks = 64;

const isGradient = ({ name }: Tag) => name === 'lineargradient' || name === 'radialgradient';
const stopsOf = ({ children }: Tag) => children.filter(({ name }) => name === 'stop');

/** A number, or a percentage of 1. */
const fractionAt = (line: number, text: string) =>
  clamp(text.endsWith('%') ? numberAt(line, text.slice(0, -1)) / 100 : numberAt(line, text));

/** The colour stops of an SVG file's gradients. Their direction, shape and spread are passed over. */
export function findSvg(text: string): Source[] {
  const elements = readMarkup(text, 'svg');
  const gradients = elements.filter(isGradient);
  const byLink = new Map(gradients.toReversed().map((tag) => [`#${tag.attributes.get('id')}`, tag]));
  let stopsRead = 0;
  limitStops(gradients.flatMap(stopsOf).length, 1);
  // A shape's style can't reach a stop.
  const styled = elements.filter(({ name, children }) => name === 'style' || name === 'stop' || children.length > 0);
  const cascade = new Cascade(stylesIn(styled));

  /** The first word of a property, since an ICC colour may follow the plain one. CSS outweighs an attribute. */
  function styleOf(tag: Tag | undefined, property: string, isInherited = false): string | undefined {
    if (!tag) return undefined;
    const { line, attributes, parent } = tag;
    if (/^&\w+;$/.test(attributes.get('style') ?? ''))
      throw new Fault(line, 'its style is an entity. Export the SVG with presentation attributes.');
    const subject = { lineage: [[':root'], ...lineageOf(tag)], conditions: [] };
    // JSX spells `stop-color` as `stopColor`.
    const attribute = attributes.get(property) ?? attributes.get(property.replaceAll('-', '')) ?? '';
    const value = cascade.winner(property, subject, line)?.value ?? parseValues(attribute, line);
    const own = expand(cascade, { value, lineOf: () => line }, subject).words[0]?.text;
    return own === 'inherit' || (isInherited && !own) ? styleOf(parent, property, isInherited) : own;
  }

  function readStop(tag: Tag): Stop {
    const given = styleOf(tag, 'stop-color') ?? 'black';
    const paint = /^currentcolor$/i.test(given) ? (styleOf(tag, 'color', true) ?? 'black') : given;
    const color = cssColor(paint);
    if (!color) throw new Fault(tag.line, `${quote(paint)} isn’t a colour.`);
    const alpha = (color.alpha ?? 1) * fractionAt(tag.line, styleOf(tag, 'stop-opacity') ?? '1');
    const time = fractionAt(tag.line, tag.attributes.get('offset')?.trim() || '0');
    return { time, color: toRgba({ ...color, alpha }) };
  }

  /** A gradient with no stops has those of the one that it links to. */
  function stopsFor(tag: Tag, links = 0): Tag[] {
    const own = stopsOf(tag);
    const link = tag.attributes.get('href');
    if (own.length > 0 || !link) return own;
    const next = byLink.get(link);
    if (!next) throw new Fault(tag.line, `this takes its stops from ${quote(link)}, which isn’t in the file.`);
    if (links > maxLinks) throw new Fault(tag.line, 'these gradients take their stops from each other.');
    return stopsFor(next, links + 1);
  }

  // Inkscape gives each shape a numbered gradient of its own, which only places the one with the stops.
  const isWanted = (tag: Tag) => {
    const link = tag.attributes.get('href');
    const isNumbered = /^((linear|radial)Gradient[-\d]+|)$/.test(tag.attributes.get('id') ?? '');
    return stopsOf(tag).length > 0 || (link !== undefined && !(isNumbered && byLink.has(link)));
  };
  const wanted = gradients.filter(isWanted);
  limitStops(wanted.length, 1);
  return wanted.map((tag) => ({
    name: tag.attributes.get('label') ?? tag.attributes.get('id'),
    line: tag.line,
    read() {
      let reached = 0;
      const stops = stopsFor(tag).map((each) => {
        limitStops(++stopsRead, tag.line);
        const { time, color } = readStop(each);
        reached = Math.max(reached, time);
        return { time: reached, color };
      });
      const space = /^linearrgb$/i.test(styleOf(tag, 'color-interpolation', true) ?? '') ? 'linear' : 'srgb';
      return { spans: spansThrough(stops, mixStraightIn(space)), space };
    },
  }));
}
