const asAse = 'Save the swatches for exchange, as .ase, and import that.';
const asGpl = 'Open it in GIMP or Krita, export it as .gpl, and import that.';
const asPicture = 'Export a picture of it, and draw a line on that in the editor.';

/** Formats that people will try. They are told by how they start, or failing that by their names. */
const unread: readonly { what: string; advice: string; extensions: readonly string[]; start?: RegExp }[] = [
  { what: 'a Photoshop gradient (.grd)', advice: asPicture, extensions: ['grd'], start: /^8BGR/ },
  { what: 'a Photoshop swatch file (.aco)', advice: asAse, extensions: ['aco'] },
  { what: 'a Photoshop colour table (.act)', advice: asGpl, extensions: ['act'] },
  { what: 'an Adobe colour book (.acb)', advice: asAse, extensions: ['acb'], start: /^8BCB/ },
  { what: 'a Procreate palette (.swatches)', advice: asPicture, extensions: ['swatches'] },
  { what: 'an Affinity palette (.afpalette)', advice: asPicture, extensions: ['afpalette'] },
  { what: 'a Krita palette (.kpl)', advice: 'Export it from Krita as .gpl, and import that.', extensions: ['kpl'] },
  {
    what: 'a Paint Shop Pro or RIFF palette (.pal)',
    advice: asGpl,
    extensions: ['pal', 'psppalette'],
    start: /^JASC-PAL/,
  },
  { what: 'a macOS colour list (.clr)', advice: asPicture, extensions: ['clr'] },
  { what: 'a Clip Studio set (.cls, .cgs)', advice: asPicture, extensions: ['cls', 'cgs'] },
  { what: 'a Unity preset library', advice: asPicture, extensions: ['gradients', 'colors'] },
  {
    what: 'a binary Godot resource (.res)',
    advice: 'Save it as .tres, and import that.',
    extensions: ['res'],
    start: /^RS(RC|CC)/,
  },
  { what: 'a compressed SVG (.svgz)', advice: 'Save it as a plain .svg, and import that.', extensions: ['svgz'] },
  {
    what: 'an Aseprite sprite, and not Adobe’s swatches',
    advice: 'Save its palette as .gpl, and import that.',
    extensions: ['ase', 'aseprite'],
  },
  {
    what: 'a link to Lospec',
    advice: 'Nothing is fetched: download the palette as .gpl, and import that.',
    extensions: [],
    start: /^\s*(https?:\/\/)?(www\.)?lospec\.com\//i,
  },
];

export const unreadExtensions = (): string[] => unread.flatMap(({ extensions }) => extensions);

/** What a file is and what to do instead, if it is of a format that isn't read. */
export function describeUnread(text: string, extension: string): string | undefined {
  const format =
    unread.find(({ start }) => start?.test(text)) ?? unread.find((each) => each.extensions.includes(extension));
  return format && `this is ${format.what}, which can’t be read here. ${format.advice}`;
}
