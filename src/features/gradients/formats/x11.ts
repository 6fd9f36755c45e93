import type { Color } from 'culori';
import { parseColor, toRgba } from './source';

/** Where X11 disagrees with CSS, or has a name that CSS lacks. A name that ends in 1 is the brightest of four. */
const ownColors: Readonly<Record<string, string>> = {
  gray: 'bebebe',
  grey: 'bebebe',
  navyblue: '000080',
  lightslateblue: '8470ff',
  green: '00ff00',
  lightgoldenrod: 'eedd82',
  maroon: 'b03060',
  violetred: 'd02090',
  purple: 'a020f0',
  antiquewhite1: 'ffefdb',
  slateblue1: '836fff',
  royalblue1: '4876ff',
  steelblue1: '63b8ff',
  skyblue1: '87ceff',
  lightskyblue1: 'b0e2ff',
  slategray1: 'c6e2ff',
  lightsteelblue1: 'cae1ff',
  lightblue1: 'bfefff',
  paleturquoise1: 'bbffff',
  cadetblue1: '98f5ff',
  turquoise1: '00f5ff',
  darkslategray1: '97ffff',
  darkseagreen1: 'c1ffc1',
  seagreen1: '54ff9f',
  palegreen1: '9aff9a',
  green1: '00ff00',
  olivedrab1: 'c0ff3e',
  darkolivegreen1: 'caff70',
  khaki1: 'fff68f',
  lightgoldenrod1: 'ffec8b',
  goldenrod1: 'ffc125',
  darkgoldenrod1: 'ffb90f',
  rosybrown1: 'ffc1c1',
  indianred1: 'ff6a6a',
  sienna1: 'ff8247',
  burlywood1: 'ffd39b',
  wheat1: 'ffe7ba',
  tan1: 'ffa54f',
  chocolate1: 'ff7f24',
  firebrick1: 'ff3030',
  brown1: 'ff4040',
  salmon1: 'ff8c69',
  darkorange1: 'ff7f00',
  coral1: 'ff7256',
  hotpink2: 'ee6aa7',
  hotpink3: 'cd6090',
  hotpink4: '8b3a62',
  hotpink1: 'ff6eb4',
  pink1: 'ffb5c5',
  lightpink1: 'ffaeb9',
  palevioletred1: 'ff82ab',
  maroon1: 'ff34b3',
  violetred1: 'ff3e96',
  orchid1: 'ff83fa',
  plum1: 'ffbbff',
  mediumorchid1: 'e066ff',
  darkorchid1: 'bf3eff',
  purple1: '9b30ff',
  mediumpurple1: 'ab82ff',
  thistle1: 'ffe1ff',
};

/** How bright the shades 1 to 4 are. */
const shades = [1, 0.932, 0.804, 0.548];

/** A colour by its name in X11, where GMT takes its names from. */
export function x11Color(name: string): Color | undefined {
  const level = Number(name.match(/^gr[ae]y(\d\d?|100)$/)?.[1]) / 100;
  if (level >= 0) return { mode: 'rgb', r: level, g: level, b: level };
  if (Object.hasOwn(ownColors, name)) return parseColor(`#${ownColors[name]}`);
  const [, base, shade] = name.match(/^([a-z]+)([1-4])$/) ?? [];
  if (!base) return parseColor(name);
  const color = shade === '1' ? parseColor(base) : x11Color(`${base}1`);
  if (!color) return undefined;
  const [r = 0, g = 0, b = 0] = toRgba(color).map((channel) => channel * (shades[Number(shade) - 1] ?? 1));
  return { mode: 'rgb', r, g, b };
}
