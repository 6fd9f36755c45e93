import { newId, type Transaction } from 'midplay';
import { type GradientInput, gradientKind } from 'midplay/gradients';
import { type NoisePresetName, noiseKind, noisePresets } from 'midplay/noise';
import { gradientOf, plainGradients } from '../ramps';

export interface Template {
  readonly label: string;
  readonly hint: string;
  readonly graph?: NoisePresetName;
  readonly featureSize?: number;
  readonly height: number;
  readonly water?: { readonly level: number; readonly depth: number };
  readonly heightRange?: readonly [number, number];
  /** In place of the plain gradient by height. */
  readonly colors?: GradientInput;
}

export const templates = {
  hills: {
    label: 'Hills',
    hint: 'Rolling hills with a few lakes',
    graph: 'hills',
    featureSize: 100,
    height: 16,
    water: { level: -7.5, depth: 4 },
  },
  mountains: {
    label: 'Mountains',
    hint: 'Ridges and valleys',
    graph: 'mountains',
    featureSize: 260,
    height: 70,
    heightRange: [-70, 70],
    colors: /* @__PURE__ */ gradientOf({
      0: '#6fa64c',
      30: '#4c7f3e',
      48: '#6c7a4a',
      62: '#7d756b',
      76: '#8e8b88',
      84: '#f4f7fb',
    }),
  },
  islands: {
    label: 'Islands',
    hint: 'Islands in a sea',
    graph: 'islands',
    featureSize: 260,
    height: 30,
    water: { level: -4, depth: 10 },
    heightRange: [-14, 26],
  },
  flat: { label: 'Flat', hint: 'Level ground to sculpt, or to give a height map', height: 30 },
} as const satisfies Readonly<Record<string, Template>>;

const gradientNames = { height: 'Heights', slope: 'Slopes', depth: 'Water' } as const;

/** Adds a gradient of a terrain's own, by default the one that it would show anyway, and gives its id. */
export function addGradient(
  tx: Transaction,
  terrainName: string,
  use: keyof typeof plainGradients,
  gradient = plainGradients[use],
): string {
  const id = newId();
  tx.add(gradientKind, id, { ...gradient, name: `${gradientNames[use]} of ${terrainName.slice(0, 100)}` });
  return id;
}

/** A new terrain's fields. Its gradients and its noise graph are added on the way. */
export function terrainFrom(
  tx: Transaction,
  name: string,
  { label, graph: preset, featureSize, height, water, heightRange, colors }: Template,
) {
  const graph = preset && newId();
  if (graph) tx.add(noiseKind, graph, { ...noisePresets[preset], name: `${label} of ${name}` });
  return {
    name,
    height,
    ...(graph && { graph, featureSize }),
    ...(heightRange && { heightRange }),
    grain: 0.4,
    heightGradient: addGradient(tx, name, 'height', colors),
    slopeGradient: addGradient(tx, name, 'slope'),
    ...(water && { water: { ...water, gradient: addGradient(tx, name, 'depth') } }),
  };
}
