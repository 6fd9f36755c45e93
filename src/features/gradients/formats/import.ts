import { spaces } from '../color-spaces';
import { withConstantSteps } from '../keys';
import { type Gradient, gradientKind, maxKeys, maxNameLength } from '../kind';
import { blend } from '../sample';
import { findCpt, isCpt } from './cpt';
import { findCss, isCss } from './css';
import { fitKeys, type Span, traceSpans } from './fit';
import { findGgr, isGgr } from './ggr';
import { findHexList, isHexList } from './hex-list';
import { Fault } from './source';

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

function findSources(content: string, file: string) {
  if (content.length > maxCharacters) throw new Fault(1, `the file is over ${maxCharacters / 1e6} MB.`);
  if (content.includes('\0')) throw new Fault(1, 'this isn’t text in UTF-8. Save it again as UTF-8.');
  const text = tidy(content);
  const sources = formatOf(text, file)?.find(text) ?? [];
  if (sources.length === 0)
    throw new Fault(1, 'no gradient was found. Use GIMP .ggr, GMT .cpt, CSS or a list of hex colours.');
  return sources;
}

/** Traces a file's gradients, and throws as soon as they pass its limits. */
function traceAll<Read extends { line: number; spans: Span[] }>(all: readonly Read[]) {
  let samples = 0;
  return all.map((read) => {
    const counted = read.spans.map((span) => ({
      ...span,
      colorAt(amount: number) {
        if (++samples > maxSamples) throw new Fault(read.line, 'the file has too many curved blends. Split it up.');
        return span.colorAt(amount);
      },
    }));
    return { ...read, traces: traceSpans(counted) };
  });
}

/** The gradients that can be read, and a message for each that can't. A file past a limit gives none. */
export function readGradients(content: string, fileName: string): { gradients: Gradient[]; faults: string[] } {
  const file = fileName.replace(/^.*[\\/]/, '');
  const faults: Fault[] = [];
  /** A list of what `read` gives, which is empty after a fault. */
  function attempt<Result>(read: () => Result): Result[] {
    try {
      return [read()];
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      faults.push(error);
      return [];
    }
  }

  // Every limit is checked before any keys are fitted, which is the slow part.
  const traced = attempt(() => {
    let spanCount = 0;
    const all = findSources(content, file).flatMap((source) =>
      (faults.length < maxFaults ? attempt(source.read) : []).map((read) => {
        spanCount += read.spans.length;
        if (spanCount > maxSpans) throw new Fault(source.line, `the file has over ${maxSpans} stops. Split it up.`);
        return { ...source, ...read };
      }),
    );
    return traceAll(all);
  }).flat();

  const names = new Map<string, number>();
  function fit({ name: given, line, traces, space = 'srgb' }: (typeof traced)[number]): Gradient {
    const keys = withConstantSteps(fitKeys(traces, (from, to, amount) => blend(from, to, amount, spaces[space])));
    if (keys.length === 0) throw new Fault(line, 'this gradient has no length.');
    if (keys.length > maxKeys) throw new Fault(line, `this needs ${keys.length} keys, and ${maxKeys} is the most.`);
    const name = (given || file.replace(/\.\w+$/, '') || 'Gradient').slice(0, maxNameLength - 6);
    const count = (names.get(name) ?? 0) + 1;
    names.set(name, count);
    return gradientKind.parse({ name: count > 1 ? `${name} ${count}` : name, space, keys });
  }
  const gradients = traced.flatMap((each) => attempt(() => fit(each)));
  return {
    gradients,
    faults: faults.map(({ line, message }) => `${file ? `${file}, line` : 'Line'} ${line}: ${message}`),
  };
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
