import { newId, type Transaction } from 'midplay';
import { gradientKind } from 'midplay/gradients';
import { type NoisePresetName, noiseKind, noisePresets } from 'midplay/noise';
import { plainGradients } from '../ramps';

export interface Template {
  readonly label: string;
  readonly hint: string;
  readonly graph?: NoisePresetName;
  readonly featureSize?: number;
  readonly height: number;
  readonly water?: { readonly level: number; readonly depth: number };
  readonly heightRange?: readonly [number, number];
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
    height: 50,
    heightRange: [-60, 60],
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

/** Adds an editable copy of a gradient that a terrain shows by default, and gives its id. */
export function addGradient(tx: Transaction, terrainName: string, use: keyof typeof plainGradients): string {
  const id = newId();
  tx.add(gradientKind, id, { ...plainGradients[use], name: `${gradientNames[use]} of ${terrainName.slice(0, 100)}` });
  return id;
}

/** A new terrain's fields. Its gradients and its noise graph are added on the way. */
export function terrainFrom(
  tx: Transaction,
  name: string,
  { label, graph: preset, featureSize, height, water, heightRange }: Template,
) {
  const graph = preset && newId();
  if (graph) tx.add(noiseKind, graph, { ...noisePresets[preset], name: `${label} of ${name}` });
  return {
    name,
    height,
    ...(graph && { graph, featureSize }),
    ...(heightRange && { heightRange }),
    grain: 0.4,
    heightGradient: addGradient(tx, name, 'height'),
    slopeGradient: addGradient(tx, name, 'slope'),
    ...(water && { water: { ...water, gradient: addGradient(tx, name, 'depth') } }),
  };
}
