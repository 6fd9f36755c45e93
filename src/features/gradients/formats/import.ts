import { spaces } from '../color-spaces';
import { withConstantSteps } from '../keys';
import { type Gradient, gradientKind, maxKeys, maxNameLength } from '../kind';
import { blend } from '../sample';
import { findCpt, isCpt } from './cpt';
import { findCss, isCss } from './css';
import { fitKeys } from './fit';
import { findGgr, isGgr } from './ggr';
import { findHexList, isHexList } from './hex-list';
import { Fault, type Source } from './source';

const maxCharacters = 2_000_000;
/** Stops, segments or slices in one file. */
const maxSpans = 10_000;
/** A straight span takes 65 samples to follow, and a sharply curved one thousands. */
const maxSamples = 700_000;
const maxFaults = 100;

const formats = [
  { extension: 'ggr', recognises: isGgr, find: findGgr },
  { extension: 'css', recognises: isCss, find: findCss },
  { extension: 'cpt', recognises: isCpt, find: findCpt },
  { extension: 'hex', recognises: isHexList, find: findHexList },
];

const tidy = (text: string) => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

/** The content decides. Failing that the name does, so that a damaged file gets its own format's message. */
function formatOf(text: string, fileName: string) {
  const named = formats.find(({ extension }) => fileName.toLowerCase().endsWith(`.${extension}`));
  const found = formats.find(({ recognises }) => recognises(text));
  return found?.extension === 'hex' ? (named ?? found) : (found ?? named);
}

/** Whether a file is meant as gradients. JSON objects are other tools' files, whatever colours they hold. */
export const holdsGradients = (text: string, fileName: string): boolean =>
  !/^\s*(\[\s*)?\{/.test(text) && formatOf(tidy(text.slice(0, maxCharacters)), fileName) !== undefined;

/** The gradients that can be read, and a message for each that can't. */
export function readGradients(content: string, fileName: string): { gradients: Gradient[]; faults: string[] } {
  const file = fileName.replace(/^.*[\\/]/, '');
  const gradients: Gradient[] = [];
  const faults: string[] = [];
  function attempt(read: () => void) {
    try {
      read();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      faults.push(`${file ? `${file}, line` : 'Line'} ${error.line}: ${error.message}`);
    }
  }

  let [spanCount, sampleCount] = [0, 0];
  const names = new Map<string, number>();
  function add({ name: given, line, read }: Source) {
    const { spans, space = 'srgb' } = read();
    spanCount += spans.length;
    if (spanCount > maxSpans) throw new Fault(line, `the file has over ${maxSpans} stops. Split it up.`);
    const counted = spans.map((span) => ({
      ...span,
      colorAt(amount: number) {
        if (++sampleCount > maxSamples) throw new Fault(line, 'the file has too many curved blends. Split it up.');
        return span.colorAt(amount);
      },
    }));
    const keys = withConstantSteps(fitKeys(counted, (from, to, amount) => blend(from, to, amount, spaces[space])));
    if (keys.length === 0) throw new Fault(line, 'this gradient has no length.');
    if (keys.length > maxKeys) throw new Fault(line, `this needs ${keys.length} keys, and ${maxKeys} is the most.`);
    const name = (given || file.replace(/\.\w+$/, '') || 'Gradient').slice(0, maxNameLength - 6);
    const count = (names.get(name) ?? 0) + 1;
    names.set(name, count);
    gradients.push(gradientKind.parse({ name: count > 1 ? `${name} ${count}` : name, space, keys }));
  }

  attempt(() => {
    if (content.length > maxCharacters) throw new Fault(1, `the file is over ${maxCharacters / 1e6} MB.`);
    if (content.includes('\0')) throw new Fault(1, 'this isn’t text in UTF-8. Save it again as UTF-8.');
    const text = tidy(content);
    const sources = formatOf(text, file)?.find(text) ?? [];
    if (sources.length === 0)
      throw new Fault(1, 'no gradient was found. Use GIMP .ggr, GMT .cpt, CSS or a list of hex colours.');
    for (const source of sources) {
      if (spanCount > maxSpans || sampleCount > maxSamples || faults.length >= maxFaults) break;
      attempt(() => add(source));
    }
  });
  return { gradients, faults };
}

/**
 * Reads a GIMP `.ggr`, a GMT `.cpt`, CSS with any number of gradients, or a list of hex colours. `fileName` names a
 * gradient that has no name of its own. Throws, with the line, at the first thing that can't be read.
 */
export function importGradients(text: string, fileName = ''): Gradient[] {
  const { gradients, faults } = readGradients(text, fileName);
  if (faults[0]) throw new Error(faults[0]);
  return gradients;
}
