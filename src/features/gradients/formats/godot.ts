import { type Rgba, spaces } from '../color-spaces';
import { gradientSpaces } from '../kind';
import { clamp, Fault, type Line, limitStops, lineFinder, numberAt, quote, type Source } from './source';
import { spansThrough } from './stops';

const string = /"[^"\\]*(?:\\[\s\S]?[^"\\]*)*"?/.source;
const heading = /\[(\w+)(.*)/.source;
const property = `([\\w/]+)[ \\t]*=[ \\t]*(${string}|\\w+[ \\t]*\\([^()]*\\)|[^"\\n]*)`;
/** A comment and any other string, which may run over lines, are matched so as to be passed over. */
const part = new RegExp(`^[ \\t]*(?:${heading}|${property}|;.*)|${string}`, 'gm');

interface Section {
  readonly line: number;
  readonly heading: string;
  readonly type?: string;
  readonly attributes: string;
  readonly properties: Map<string, Line>;
}

export const isGodot = (text: string): boolean => /^[ \t]*\[(gd_resource|gd_scene|sub_resource)\s/m.test(text);

const attributeOf = (attributes: string, name: string) =>
  attributes.match(new RegExp(`\\b${name}\\s*=\\s*"?([^"\\]]*)`))?.[1];

function sectionsOf(text: string): Section[] {
  const lineAt = lineFinder(text);
  const sections: Section[] = [];
  for (const { 1: heading, 2: attributes = '', 3: property, 4: value = '', index } of text.matchAll(part)) {
    const line = lineAt(index);
    // The file's own resource has its type in the first heading.
    const type = heading === 'resource' ? sections[0]?.type : heading && attributeOf(attributes, 'type');
    if (heading) sections.push({ line, heading, type, attributes, properties: new Map() });
    else if (property) sections.at(-1)?.properties.set(property, { line, text: value.trim() });
  }
  return sections;
}

/** `PackedFloat32Array(0, 1)` in Godot 4, and `PoolRealArray( 0, 1 )` in Godot 3. */
function numbersOf({ line, text }: Line): number[] {
  const listed = text.match(/^\w+Array\s*\(([^()]*)\)$/)?.[1]?.trim();
  if (listed === undefined) throw new Fault(line, `${quote(text)} isn’t a list of numbers.`);
  return listed ? listed.split(',').map((word) => numberAt(line, word.trim())) : [];
}

/** Catmull and Rom's curve, between `from` and `to`. */
const cubic = (before: number, from: number, to: number, after: number, amount: number) =>
  from +
  (amount * (to - before) +
    amount ** 2 * (2 * before - 5 * from + 4 * to - after) +
    amount ** 3 * (3 * (from - to) + after - before)) /
    2;

/** By the number that a file gives: linear, constant and cubic. */
const modes: readonly (typeof cubic)[] = [
  (_, from, to, __, amount) => from + (to - from) * amount,
  (_, from) => from,
  cubic,
];

function readGradient({ line, properties }: Section): ReturnType<Source['read']> {
  function choice<Option>(name: string, options: readonly Option[]): Option {
    const given = properties.get(name) ?? { line, text: '0' };
    const option = options[numberAt(given.line, given.text)];
    if (!option) throw new Fault(given.line, `${name} is ${given.text}; Godot has 0 to ${options.length - 1}.`);
    return option;
  }
  const mode = choice('interpolation_mode', modes);
  const space = choice('interpolation_color_space', gradientSpaces);
  // Godot leaves out whatever is as in a new gradient, which runs from black to white.
  const listed = (name: string) => [properties.get(name)].flatMap((given) => (given ? [numbersOf(given)] : []))[0];
  const offsets = listed('offsets') ?? [0, 1];
  limitStops(offsets.length, line);
  const channels = listed('colors') ?? [0, 0, 0, 1, 1, 1, 1, 1];
  if (channels.length !== offsets.length * 4 || offsets.length === 0)
    throw new Fault(
      properties.get('colors')?.line ?? line,
      `${offsets.length} offsets need ${offsets.length * 4} numbers for their colours, and there are ${channels.length}.`,
    );

  const { enter, leave } = spaces[space];
  const stops = offsets
    .map((time, index) => {
      const [r = 0, g = 0, b = 0, a = 1] = channels.slice(index * 4, index * 4 + 4);
      const color: Rgba = [clamp(r), clamp(g), clamp(b), clamp(a)];
      // A colour brighter than white is clipped only after blending.
      return { time, color, entered: [...enter([r, g, b]), a] };
    })
    .sort((a, b) => a.time - b.time);
  const spans = spansThrough(stops, (_, __, amount, index) => {
    const around = [-1, 0, 1, 2].map((by) => stops[Math.min(Math.max(index + by, 0), stops.length - 1)]?.entered);
    const mix = (channel: number) => {
      const [before = 0, from = 0, to = 0, after = 0] = around.map((each) => each?.[channel]);
      return mode(before, from, to, after, amount);
    };
    const [r, g, b] = leave([mix(0), mix(1), mix(2)]);
    return [clamp(r), clamp(g), clamp(b), clamp(mix(3))];
  });
  return { spans, space };
}

/** Each Gradient in a resource or a scene of Godot 3 or 4, be it the file's own or a part of a texture. */
export function findGodot(text: string): Source[] {
  const sections = sectionsOf(text);
  const typed = (...headings: string[]) =>
    sections.filter(({ heading, type }) => headings.includes(heading) && type === 'Gradient');
  const found = typed('resource', 'sub_resource');
  const [linked] = typed('ext_resource');
  if (found.length === 0 && linked)
    throw new Fault(linked.line, `its gradient is in ${attributeOf(linked.attributes, 'path')}. Import that file.`);
  if (found.length === 0) throw new Fault(1, 'this Godot file holds no Gradient.');
  return found.map((section) => ({
    name: section.properties.get('resource_name')?.text.replace(/^"|"$|\\(.)/g, '$1'),
    line: section.line,
    read: () => readGradient(section),
  }));
}
