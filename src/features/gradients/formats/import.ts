import { spaces } from '../color-spaces';
import { withConstantSteps } from '../keys';
import { type Gradient, gradientKind, maxKeys, maxNameLength } from '../kind';
import { blend } from '../sample';
import { type Content, findSources } from './find';
import { fitKeys, type Span, traceSpans } from './fit';
import { type PaletteStyle, paletteKeys } from './palette';
import { Fault, limitStops } from './source';

/** A straight span takes 65 samples to follow, and a sharply curved one thousands. */
const maxSamples = 700_000;
const maxFaults = 100;

export interface ImportOptions {
  /** Whether the colours of a palette fade into each other, as they do by default, or each has a flat band. */
  readonly palette?: 'blended' | 'steps';
}

export interface Imported {
  readonly gradient: Gradient;
  /** The colours that it was made from, if they came with no places of their own. */
  readonly palette?: readonly string[];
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
export function readGradients(
  content: Content,
  fileName: string,
  style: PaletteStyle = 'blended',
): { found: Imported[]; faults: string[] } {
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
        limitStops(spanCount, source.line);
        return { ...source, ...read };
      }),
    );
    return traceAll(all);
  }).flat();

  const names = new Map<string, number>();
  function fit({ name: given, line, traces, space = 'srgb', palette }: (typeof traced)[number]): Imported {
    const keys =
      palette && style === 'steps'
        ? paletteKeys(palette, style)
        : withConstantSteps(fitKeys(traces, (from, to, amount) => blend(from, to, amount, spaces[space])));
    if (keys.length === 0) throw new Fault(line, 'this gradient has no length.');
    if (keys.length > maxKeys) throw new Fault(line, `this needs ${keys.length} keys, and ${maxKeys} is the most.`);
    const name = (given || file.replace(/\.\w+$/, '') || 'Gradient').slice(0, maxNameLength - 6);
    const count = (names.get(name) ?? 0) + 1;
    names.set(name, count);
    return { gradient: gradientKind.parse({ name: count > 1 ? `${name} ${count}` : name, space, keys }), palette };
  }
  const found = traced.flatMap((each) => attempt(() => fit(each)));
  const placeOf = (line: number) => (line === 0 ? file || 'The file' : `${file ? `${file}, line` : 'Line'} ${line}`);
  return { found, faults: faults.map(({ line, message }) => `${placeOf(line)}: ${message}`) };
}

/**
 * Reads the text or the bytes of a GIMP `.ggr` or `.gpl`, an Adobe `.ase`, a GMT `.cpt`, a Godot `.tres`, an SVG, CSS,
 * a Coolors link or a list of hex colours. `fileName` names a gradient that has no name of its own. Throws, with the
 * line, at the first thing that can't be read.
 */
export function importGradients(
  content: string | Uint8Array | ArrayBuffer,
  fileName = '',
  { palette = 'blended' }: ImportOptions = {},
): Gradient[] {
  if (palette !== 'blended' && palette !== 'steps')
    throw new Error(`importGradients’ \`palette\` is "${palette}"; use "blended" or "steps".`);
  const { found, faults } = readGradients(
    typeof content === 'string' ? content : new Uint8Array(content),
    fileName,
    palette,
  );
  if (faults[0]) throw new Error(faults[0]);
  return found.map(({ gradient }) => gradient);
}
