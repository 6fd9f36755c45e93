import { isAse } from './ase';
import { isCoolors } from './coolors';
import { isCpt } from './cpt';
import { isGgr } from './ggr';
import { isGodot } from './godot';
import { isGpl } from './gpl';
import { isHexList } from './hex-list';
import { describeUnread } from './unread';

/** In characters or bytes. */
export const maxLength = 2_000_000;

export const formatNames =
  'GIMP .ggr or .gpl, Adobe .ase, GMT .cpt, Godot .tres, SVG, CSS, a Coolors link or hex colours';

// These two are told here, so that the editor needn't load their parsers to look at a file.
const isCss = (text: string) => /(linear|radial|conic)-gradient\s*\(/i.test(text);
/** A page may have both sorts of gradient, and is read for its CSS. */
const isSvg = (text: string) =>
  /<(\w+:)?(linear|radial)Gradient[\s>/]/i.test(text) && (!isCss(text) || /^\s*<(\?xml|svg)/i.test(text));

/** Each goes by its usual extension. */
const formats = [
  ['ggr', isGgr],
  ['gpl', isGpl],
  ['tres', isGodot],
  ['svg', isSvg],
  ['css', isCss],
  ['coolors', isCoolors],
  ['cpt', isCpt],
  ['hex', isHexList],
] as const;

export const tidy = (text: string) => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
export const extensionOf = (fileName: string) => fileName.match(/\.(\w+)$/)?.[1]?.toLowerCase() ?? '';

/** The content decides. Failing that the name does, so that a damaged file gets its own format's message. */
export function formatOf(text: string, fileName: string) {
  const named = formats.find(([extension]) => extension === extensionOf(fileName))?.[0];
  const found = formats.find(([, recognises]) => recognises(text))?.[0];
  return found === 'hex' ? (named ?? found) : (found ?? named);
}

/** Whether a file is meant as gradients. JSON objects are other tools' files, whatever colours they hold. */
export function holdsGradients(whole: string, fileName: string): boolean {
  const text = tidy(whole.slice(0, maxLength));
  if (isAse(text) || describeUnread(text, extensionOf(fileName))) return true;
  // A drawing with no gradient is meant as art.
  if (extensionOf(fileName) === 'svg') return isSvg(text);
  return !/^\s*(\[\s*)?\{/.test(text) && formatOf(text, fileName) !== undefined;
}
